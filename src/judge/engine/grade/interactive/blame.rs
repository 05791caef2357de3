//! Which side of an interactive run is to blame: the one that failed first.

/// The side that ended first. With `Neither`, the conversation came to a standstill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum First {
    Solution,
    Interactor,
    Neither,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionEnd {
    Clean,
    Crashed,
    /// It was stopped at its time limit.
    OutOfTime,
    /// It passed another limit, or ended by itself after passing its time limit.
    OverLimit,
    /// The referee stopped it.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InteractorEnd {
    Accepted,
    Rejected,
    /// It rejected because the solution, which was still running, had closed its stdout.
    CutOff,
    /// It crashed, or its reply makes no sense.
    Broke,
    /// It ran out of its own ample time, while the solution was still talking.
    Exhausted,
    /// It was waiting for more from a solution that had already failed.
    WantedMore,
    /// The referee stopped it. It `was_stuck` if it was asleep or blocked by its own output, and not
    /// merely confused by the end of its input.
    Stopped {
        was_stuck: bool,
    },
}

/// What counts towards the verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blame {
    /// How the solution ended, and what the interactor said.
    Both,
    /// Only what the interactor said.
    InteractorAlone,
    /// Only how the solution ended.
    SolutionAlone,
    /// The solution kept the interactor waiting, which is TLE.
    SolutionStalled,
    /// The interactor kept the solution waiting, which is JE.
    InteractorHangs,
}

pub fn blame(first: First, solution: SolutionEnd, interactor: InteractorEnd) -> Blame {
    use InteractorEnd::*;
    match (first, solution, interactor) {
        (First::Neither, _, Stopped { was_stuck: true }) => Blame::InteractorHangs,
        (First::Neither, ..) | (First::Interactor, _, Exhausted) => Blame::SolutionStalled,
        (First::Interactor, SolutionEnd::Stopped, Accepted | CutOff) => Blame::SolutionStalled,
        (First::Interactor, _, Accepted | CutOff) => Blame::Both,
        (First::Interactor, ..) => Blame::InteractorAlone,
        (First::Solution, SolutionEnd::Clean, Stopped { .. }) => Blame::InteractorHangs,
        (First::Solution, SolutionEnd::Clean, _) => Blame::Both,
        // The interactor has seen no end of file, so it would have said the same had the solution lived.
        (First::Solution, SolutionEnd::Crashed, Rejected | Broke) => Blame::InteractorAlone,
        (First::Solution, SolutionEnd::OutOfTime, Rejected) => Blame::InteractorAlone,
        (First::Solution, ..) => Blame::SolutionAlone,
    }
}

#[cfg(test)]
mod tests {
    use super::{blame, Blame::*, First::*, InteractorEnd as I, SolutionEnd as S};

    #[test]
    fn the_side_that_fails_first_is_blamed() {
        let stuck = I::Stopped { was_stuck: true };
        let confused = I::Stopped { was_stuck: false };
        for (story, first, solution, interactor, expected) in [
            ("all is well", Solution, S::Clean, I::Accepted, Both),
            ("a wrong last word", Solution, S::Clean, I::Rejected, Both),
            ("it crashes after being accepted", Interactor, S::Crashed, I::Accepted, Both),
            (
                "it sleeps after being accepted",
                Interactor,
                S::Stopped,
                I::Accepted,
                SolutionStalled,
            ),
            ("it loops after a bad query", Interactor, S::Stopped, I::Rejected, InteractorAlone),
            ("it crashes on being rejected", Solution, S::Crashed, I::Rejected, InteractorAlone),
            ("it crashes as the interactor does", Solution, S::Crashed, I::Broke, InteractorAlone),
            ("it crashes by itself", Solution, S::Crashed, I::WantedMore, SolutionAlone),
            ("it closes stdout, and later crashes", Interactor, S::Crashed, I::CutOff, Both),
            ("it spins", Solution, S::OutOfTime, I::WantedMore, SolutionAlone),
            ("it spins on being rejected", Solution, S::OutOfTime, I::Rejected, InteractorAlone),
            ("it takes too much memory", Solution, S::OverLimit, stuck, SolutionAlone),
            ("it talks for ever", Interactor, S::Stopped, I::Exhausted, SolutionStalled),
            ("it never flushes", Neither, S::Stopped, I::Rejected, SolutionStalled),
            ("the end of file then loops it", Neither, S::Stopped, confused, SolutionStalled),
            ("the interactor sleeps", Neither, S::Stopped, stuck, InteractorHangs),
            ("the interactor never ends", Solution, S::Clean, confused, InteractorHangs),
            ("the interactor crashes", Interactor, S::Stopped, I::Broke, InteractorAlone),
        ] {
            assert_eq!(blame(first, solution, interactor), expected, "{story}");
        }
    }
}

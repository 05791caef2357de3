//! Which side of an interactive run is to blame: the one that failed first.

/// The side that ended first. With `Neither`, the conversation came to a standstill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FirstToEnd {
    Solution,
    Interactor,
    Neither,
}

/// How the solution ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionEnd {
    /// It exited with status 0, within its limits.
    Clean,
    Crashed,
    /// It was stopped at its time limit.
    OutOfTime,
    /// It exceeded another limit, or ended by itself after exceeding its time limit.
    OverLimit,
    /// The referee stopped it.
    Stopped,
}

/// How the interactor ended.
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

/// The first row that applies wins. The test below gives an example of each row.
pub fn blame(first: FirstToEnd, solution: SolutionEnd, interactor: InteractorEnd) -> Blame {
    use InteractorEnd::*;
    match (first, solution, interactor) {
        (FirstToEnd::Neither, _, Stopped { was_stuck: true }) => Blame::InteractorHangs,
        (FirstToEnd::Neither, ..) | (FirstToEnd::Interactor, _, Exhausted) => {
            Blame::SolutionStalled
        }
        (FirstToEnd::Interactor, SolutionEnd::Stopped, Accepted | CutOff) => Blame::SolutionStalled,
        (FirstToEnd::Interactor, _, Accepted | CutOff) => Blame::Both,
        (FirstToEnd::Interactor, ..) => Blame::InteractorAlone,
        (FirstToEnd::Solution, SolutionEnd::Clean, Stopped { .. }) => Blame::InteractorHangs,
        (FirstToEnd::Solution, SolutionEnd::Clean, _) => Blame::Both,
        // The interactor has seen no end of file, so it would have said the same had the solution lived.
        (FirstToEnd::Solution, SolutionEnd::Crashed, Rejected | Broke) => Blame::InteractorAlone,
        (FirstToEnd::Solution, SolutionEnd::OutOfTime, Rejected) => Blame::InteractorAlone,
        (FirstToEnd::Solution, ..) => Blame::SolutionAlone,
    }
}

#[cfg(test)]
mod tests {
    use super::{blame, Blame::*, FirstToEnd::*, InteractorEnd as I, SolutionEnd as S};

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

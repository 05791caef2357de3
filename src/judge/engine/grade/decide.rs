//! Gives one run its verdict, from how the run ended and from what was found in its output.

use crate::engine::build::last_words;
use crate::engine::verdict::Verdict;
use crate::support::limits::Limit;
use crate::support::process::{Exit, Run};

/// What the comparison, the checker or the interactor made of the solution's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A checker, an interactor or the reference failed.
    JudgeFailed,
    Wrong,
    /// The output is wrong only in its layout.
    Misformatted,
    /// The output earns a part of the points.
    Partial,
    Right,
    /// The output was not judged, as when the case has no answer.
    Unchecked,
}

/// Whether the way in which the solution ended bears on its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitRule {
    Counts,
    /// The interactor had already rejected the solution, which may then crash or loop for ever.
    IgnoredAfterRejection,
}

/// The verdict table is the `match` at the end. The first row that applies wins.
pub fn decide(run: &Run, exit_rule: ExitRule, finding: Finding) -> Verdict {
    let limit = match exit_rule {
        ExitRule::Counts => broken_limit(run),
        // A rejected solution that loops until the CPU limit stops it is WA, and not TLE.
        ExitRule::IgnoredAfterRejection if run.stopped_by == Some(Limit::Cpu) => None,
        ExitRule::IgnoredAfterRejection => run.broken_limit(),
    };
    let crashed = run.exit != Exit::SUCCESS && exit_rule == ExitRule::Counts;
    match (finding, limit) {
        (Finding::JudgeFailed, _) => Verdict::JudgeError,
        (_, Some(Limit::Output | Limit::Disk)) => Verdict::OutputLimit,
        (_, Some(Limit::Memory)) => Verdict::MemoryLimit,
        (_, Some(Limit::Cpu | Limit::Wall)) => Verdict::TimeLimit,
        (_, Some(Limit::Tasks)) => Verdict::RuntimeError,
        (_, None) if crashed => Verdict::RuntimeError,
        (Finding::Wrong, None) => Verdict::WrongAnswer,
        (Finding::Misformatted, None) => Verdict::PresentationError,
        (Finding::Partial, None) => Verdict::PartlyCorrect,
        (Finding::Right, None) => Verdict::Accepted,
        (Finding::Unchecked, None) => Verdict::Ran,
    }
}

/// The limit that a run broke, if any.
///
/// A JVM's heap is sized to fit the memory limit, so a full heap counts as exceeding that limit.
fn broken_limit(run: &Run) -> Option<Limit> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    if run.stopped_by.is_some() {
        run.stopped_by
    } else if last_words::shows_full_heap(&stderr, run.exit == Exit::SUCCESS) {
        Some(Limit::Memory)
    } else {
        run.broken_limit()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::support::limits::{Limits, Size, Usage};

    /// A run with 10 seconds, 10 bytes of memory and 10 of output allowed.
    fn run(code: i32, [cpu, memory, output]: [u64; 3], stopped_by: Option<Limit>) -> Run {
        Run {
            denial: None,
            exit: Exit::Code(code),
            usage: Usage {
                cpu: Duration::from_secs(cpu),
                wall: Duration::from_secs(99),
                memory: Size(memory),
                output: Size(output),
            },
            limits: Limits::new(Duration::from_secs(10), Size(10), Size(10)),
            stopped_by,
            stderr: Vec::new(),
        }
    }

    #[test]
    fn the_first_row_that_applies_wins() {
        use Finding::*;
        let heap_full =
            Run { stderr: b"java.lang.OutOfMemoryError".to_vec(), ..run(1, [1, 1, 1], None) };
        for (run, finding, verdict) in [
            (run(1, [11, 11, 11], Some(Limit::Cpu)), JudgeFailed, "JE"),
            (run(1, [11, 11, 11], Some(Limit::Cpu)), Wrong, "TLE"),
            (run(1, [1, 11, 11], Some(Limit::Wall)), Wrong, "TLE"),
            (run(1, [11, 11, 11], Some(Limit::Memory)), Wrong, "MLE"),
            (run(1, [11, 11, 11], None), Wrong, "OLE"),
            (run(1, [11, 11, 10], None), Wrong, "MLE"),
            (run(0, [11, 10, 10], None), Right, "TLE"),
            (heap_full, Wrong, "MLE"),
            (run(1, [10, 10, 10], None), Right, "RE"),
            (run(0, [10, 10, 10], None), Wrong, "WA"),
            (run(0, [10, 10, 10], None), Misformatted, "PE"),
            (run(0, [10, 10, 10], None), Partial, "PC"),
            (run(0, [10, 10, 10], None), Right, "AC"),
            (run(0, [10, 10, 10], None), Unchecked, "RAN"),
        ] {
            assert_eq!(decide(&run, ExitRule::Counts, finding).code(), verdict, "{run:?}");
        }
    }

    #[test]
    fn after_a_rejection_neither_a_crash_nor_an_endless_loop_counts() {
        for (run, verdict) in [
            (run(1, [1, 1, 1], None), "WA"),
            (run(1, [11, 1, 1], Some(Limit::Cpu)), "WA"),
            (run(1, [1, 11, 1], None), "MLE"),
        ] {
            assert_eq!(
                decide(&run, ExitRule::IgnoredAfterRejection, Finding::Wrong).code(),
                verdict,
                "{run:?}"
            );
        }
    }
}

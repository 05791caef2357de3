//! The verdict table.

use crate::engine::verdict::Verdict;
use crate::support::limits::Limit;
use crate::support::process::{Exit, Run};

/// What the comparison, the checker or the interactor made of its output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A checker, an interactor or the reference failed.
    JudgeFailed,
    Wrong,
    Misformatted,
    /// It earns part of the points.
    Partial,
    Right,
    Unchecked,
}

/// The first row that applies wins. A run `was_cut_short` if the interactor rejected it first, and
/// how it then ended says nothing.
pub fn decide(run: &Run, was_cut_short: bool, finding: Finding) -> Verdict {
    let limit = if was_cut_short { run.broken_limit() } else { limit_broken_by(run) };
    let crashed = run.exit != Exit::SUCCESS && !was_cut_short;
    match (finding, limit, crashed) {
        (Finding::JudgeFailed, ..) => Verdict::JudgeError,
        (_, Some(Limit::Output), _) => Verdict::OutputLimit,
        (_, Some(Limit::Memory), _) => Verdict::MemoryLimit,
        (_, Some(Limit::Cpu | Limit::Wall), _) => Verdict::TimeLimit,
        (_, None, true) => Verdict::RuntimeError,
        (Finding::Wrong, ..) => Verdict::WrongAnswer,
        (Finding::Misformatted, ..) => Verdict::PresentationError,
        (Finding::Partial, ..) => Verdict::PartlyCorrect,
        (Finding::Right, ..) => Verdict::Accepted,
        (Finding::Unchecked, ..) => Verdict::Ran,
    }
}

/// Why a run got a verdict that does not depend on its output.
pub fn explain(verdict: Verdict, run: &Run) -> Option<String> {
    match verdict {
        Verdict::MemoryLimit if run.broken_limit().is_none() => {
            Some("the heap is full (OutOfMemoryError)".to_string())
        }
        Verdict::OutputLimit | Verdict::MemoryLimit | Verdict::TimeLimit => {
            Some(run.describe_failure())
        }
        Verdict::RuntimeError => {
            let cause =
                exception(&String::from_utf8_lossy(&run.stderr)).map(|it| format!(": {it:.160}"));
            Some(run.describe_failure() + &cause.unwrap_or_default())
        }
        _ => None,
    }
}

/// The line in which a runtime says why a program died.
fn exception(stderr: &str) -> Option<String> {
    let mut lines = stderr.lines().rev().map(str::trim).filter(|line| !line.is_empty());
    let last =
        lines.clone().next().filter(|_| stderr.contains("Traceback (most recent call last)"));
    let mut below = "";
    let found = lines.find_map(|line| {
        let after = |lead| line.split_once(lead).map(|(_, rest)| rest.trim());
        let next = std::mem::replace(&mut below, line);
        (after("panicked at ").map(|_| next))
            .or(after("Exception in thread \"").and_then(|rest| Some(rest.split_once("\" ")?.1)))
            .or(after("what():"))
            .or(after("runtime error:"))
            .or(line.strip_prefix("panic: "))
            .or(line.find("Assertion").map(|at| &line[at..]))
    });
    last.or(found).map(String::from)
}

/// A JVM's heap is sized to fit the limit, so it reports a full heap instead of growing past that.
fn limit_broken_by(run: &Run) -> Option<Limit> {
    let said = |text| String::from_utf8_lossy(&run.stderr).contains(text);
    let thread_died = run.exit != Exit::SUCCESS || said("Exception in thread");
    let heap_full = (thread_died && said("java.lang.OutOfMemoryError")).then_some(Limit::Memory);
    run.stopped_by.or(heap_full).or(run.broken_limit())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::support::limits::{Limits, Size, Usage};

    /// A run with 10 seconds, 10 bytes of memory and 10 of output allowed.
    fn run(code: i32, [cpu, memory, output]: [u64; 3], stopped_by: Option<Limit>) -> Run {
        Run {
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
            assert_eq!(decide(&run, false, finding).code(), verdict, "{run:?}");
        }
        assert_eq!(decide(&run(1, [1, 1, 1], None), true, Wrong).code(), "WA");
    }
}

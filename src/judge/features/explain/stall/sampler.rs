//! Runs a solution a few times side by side, and interrupts each run to see where it is.

use std::time::{Duration, Instant};

use crate::engine::build::{SourceLine, SourceMap, StackDumps};
use crate::engine::data::CaseFiles;
use crate::engine::grade::{BuiltSolution, Tester};
use crate::engine::problem::Case;
use crate::features::explain::checked::{memory_with_sanitizers, TIME_TO_BUILD};
use crate::features::explain::Explainer;
use crate::support::process::{on_all_cores, Interruption, Worker};

/// When each run is interrupted, as a share of the last moment. The latest comes first.
const MOMENTS: [f64; 3] = [1.0, 0.85, 0.7];
/// A lambda or a comprehension puts its line on the stack twice, with no recursion.
const REPEATS_IN_A_RECURSION: usize = 3;

/// What one run showed.
pub enum StackSample {
    /// The lines of the solution's own file that were on the stack. The innermost comes first.
    At(Vec<SourceLine>),
    /// The run reached its end.
    Finished,
}

/// Samples a solution's stack on one case, as a profiler does.
pub struct StackSampler<'a, 'e> {
    pub explainer: &'a Explainer<'e>,
    pub tester: &'a Tester<'a>,
    pub case: &'a Case,
    pub files: &'a CaseFiles,
    /// Whether the solution waits, so that its CPU time would never reach a moment.
    pub is_waiting: bool,
}

impl StackSampler<'_, '_> {
    /// The latest sample comes first. `None` if the program cannot say where it is.
    pub fn samples(&self, last_moment: Duration) -> Option<Vec<StackSample>> {
        // Windows has no signals.
        if !cfg!(unix) {
            return None;
        }
        let explainer = self.explainer;
        let dumps = explainer.language?.rules.stack_dumps()?;
        let map = explainer.source_map(self.tester.plan)?;
        let solution = self.solution_that_dumps(&dumps)?;
        let session = explainer.judge.builder.session;
        let samples = on_all_cores(&MOMENTS, |share| {
            let mut worker = Worker::new(session).ok()?;
            self.sample_at(&mut worker, solution.clone(), &dumps, map, last_moment.mul_f64(*share))
        });
        if !explainer.is_source_unchanged() {
            return None;
        }
        Some(samples.into_iter().flatten().collect())
    }

    fn solution_that_dumps(&self, dumps: &StackDumps) -> Option<BuiltSolution> {
        let mut solution = self.tester.solution.clone();
        if !dumps.build_flags.is_empty() {
            let Explainer { judge, solution: source, .. } = self.explainer;
            let deadline = Instant::now() + TIME_TO_BUILD;
            let built =
                judge.build_with_flags(self.tester.plan, source, dumps.build_flags, deadline);
            solution.program = built.ok()?.program;
            solution.limits.memory = memory_with_sanitizers(solution.limits.memory);
        }
        solution.program = (dumps.prepare)(solution.program)?;
        Some(solution)
    }

    fn sample_at(
        &self,
        worker: &mut Worker,
        mut solution: BuiltSolution,
        dumps: &StackDumps,
        map: &SourceMap,
        moment: Duration,
    ) -> Option<StackSample> {
        solution.limits.cpu = moment + dumps.time_to_dump;
        solution.limits.wall = solution.limits.cpu + Duration::from_secs(1);
        let tester = Tester { solution, ..self.tester.clone() };
        let interruption =
            Interruption { signal: dumps.signal, after: moment, counts_waiting: self.is_waiting };
        let run = tester.run_interrupted(worker, self.case, self.files, interruption).ok()?;
        if run.succeeded() {
            return Some(StackSample::Finished);
        }
        // The program may have aborted by itself, which is reported in the same way.
        if run.usage.cpu < moment && !self.is_waiting {
            return None;
        }
        for stack in dumps.stacks_in(&String::from_utf8_lossy(&run.stderr)) {
            let lines = stack.iter().filter_map(|frame| map.line_of(frame));
            let own_lines: Vec<SourceLine> =
                lines.filter(|line| map.is_in_solution(line)).collect();
            if !own_lines.is_empty() {
                return Some(StackSample::At(own_lines));
            }
        }
        None
    }
}

impl StackSample {
    /// A recursion that never ended would overflow the stack, so one that runs on is a slow search.
    pub fn speaks_against_a_loop(&self) -> bool {
        match self {
            StackSample::At(lines) => {
                lines.iter().any(|line| occurrences(lines, line) >= REPEATS_IN_A_RECURSION)
            }
            StackSample::Finished => true,
        }
    }
}

/// The innermost line that was seen most often. Of equals it is the latest, which is the least
/// likely to be a part of reading the input.
pub fn commonest_line(samples: &[StackSample]) -> Option<SourceLine> {
    let mut innermost = Vec::new();
    for sample in samples {
        if let StackSample::At(lines) = sample {
            // A function's return is at its closing brace, and the call says more than that.
            let has_code = |line: &&SourceLine| line.text.contains(char::is_alphanumeric);
            innermost.extend(lines.iter().find(has_code).cloned());
        }
    }
    // `max_by_key` takes the last of equals.
    innermost.iter().rev().max_by_key(|line| occurrences(&innermost, line)).cloned()
}

fn occurrences(lines: &[SourceLine], wanted: &SourceLine) -> usize {
    lines.iter().filter(|line| *line == wanted).count()
}

//! Finds the one test that fails, in an input that holds many tests.
//!
//! [`cuts`] guesses where the tests start. A guess may be wrong, so runs must confirm it. The first
//! k tests make an input of their own, and a binary search finds the least k that fails. Test k,
//! the *suspect*, is then run alone. It is reported if it fails alone just as it did after the
//! others. It is also reported if it passes alone, which shows that an earlier test leaves some
//! state behind.

mod answer;
mod cuts;
pub mod kept;

use std::ops::Range;

use super::rerunner::Rerunner;
use crate::engine::data::Answer;
use crate::engine::grade::{agrees, CaseResult, FailingTest, Hint};
use crate::engine::problem::{Comparison, Mode};
use crate::engine::verdict::Verdict;
use crate::support::disk::text;
use crate::support::limits::Size;
use cuts::Cut;

const LARGEST_INPUT: Size = Size::from_mib(16);

/// Adds the failing test to a failure's detail, if one can be found and confirmed.
pub fn isolate_failing_test(rerunner: &mut Rerunner, failure: &mut CaseResult) {
    let Some(test) = find(rerunner, failure) else { return };
    if !test.fails_alone {
        failure.hint = Some(Hint::LeftoverState { test: test.number });
    }
    if let Some(detail) = &mut failure.detail {
        detail.failing_test = Some(test);
    }
}

fn find(rerunner: &mut Rerunner, failure: &CaseResult) -> Option<FailingTest> {
    let crashed = match failure.verdict {
        Verdict::WrongAnswer => false,
        Verdict::RuntimeError => true,
        _ => return None,
    };
    // Where lines may come in any order, only a reference can say which belong to one test.
    let rules = rerunner.tester.comparison(rerunner.case);
    let is_unordered = rules.is_some_and(|rules| rules.mode == Mode::Unordered);
    if is_unordered && rerunner.tester.reference.is_none() {
        return None;
    }
    let texts = &failure.detail.as_ref()?.texts;
    let answer_text = texts.answer.as_ref()?.whole()?;
    let answer = non_blank_lines(answer_text);
    let output = non_blank_lines(texts.output.as_ref()?.whole()?);

    // Every test has an answer of at least one line. With fewer lines, the count is that of a list
    // in a single test. This is checked first, so that a large input is not read for nothing.
    let start_of_input = String::from_utf8_lossy(texts.input.shown());
    let count = cuts::count_of_tests(start_of_input.trim_start().lines().next()?)?;
    if count < 2 || answer.len() < count {
        return None;
    }
    let input = text::read_small(&rerunner.files.input, LARGEST_INPUT).ok()?;
    let lines = non_blank_lines(&input);
    for cut in cuts::find(&lines) {
        let mut search = FailingTestSearch {
            rerunner,
            cut: &cut,
            answer_text,
            answer: &answer,
            output: &output,
            crashed,
        };
        if let Some(test) = search.run() {
            return Some(test);
        }
    }
    None
}

/// The search for the failing test, under one guess of where the tests start. Each method gives
/// `None` to give up on that guess, because the time is up or a run has shown that the guess is
/// wrong.
struct FailingTestSearch<'a, 'r, 's> {
    rerunner: &'a mut Rerunner<'r, 's>,
    cut: &'a Cut<'a>,
    /// The whole case's answer, with its blank lines and trailing spaces.
    answer_text: &'a str,
    /// The lines of the whole case's answer and output, as [`non_blank_lines`] gives them.
    answer: &'a [&'a str],
    output: &'a [&'a str],
    /// Whether the solution crashed on the whole case.
    crashed: bool,
}

/// How the solution did on some of the tests, given as an input of their own.
#[derive(Clone, Default)]
struct PartialRun {
    output: Vec<String>,
    /// The reference's answer, if the problem has a reference.
    answer_text: Option<String>,
    crashed: bool,
    /// Whether the output differs from the reference's answer.
    was_rejected: bool,
}

impl PartialRun {
    fn is_accepted(&self) -> bool {
        !self.crashed && !self.was_rejected
    }

    /// The lines of the reference's answer, or the solution's if there is no reference.
    fn most_trusted_lines(self) -> Vec<String> {
        match &self.answer_text {
            Some(text) => owned_lines(text),
            None => self.output,
        }
    }
}

/// The first test that fails.
struct Suspect {
    /// Counted from 0.
    index: usize,
    /// The run of all the tests before it, which passes.
    before: PartialRun,
    /// The run of those tests and then the suspect, which fails.
    through: PartialRun,
}

impl FailingTestSearch<'_, '_, '_> {
    fn run(&mut self) -> Option<FailingTest> {
        let suspect = self.bisect()?;
        let index = suspect.index;
        let alone = self.run_tests(index..index + 1)?;
        let answer_text = self.answer_to(&suspect, &alone)?;
        let answer = non_blank_lines(&answer_text);
        let mut passes_alone = alone.is_accepted();
        if passes_alone && alone.answer_text.is_none() {
            // With no reference, the run has not checked the output.
            passes_alone = self.agrees(&answer, &alone.output)?;
        }
        if !self.is_confirmed(&suspect, &alone, passes_alone)? {
            return None;
        }

        // A test that passes alone is shown with what it printed after the others.
        let output = if passes_alone {
            suspect.through.output.get(suspect.before.output.len()..).unwrap_or_default()
        } else {
            &alone.output
        };
        let input = self.cut.input_of(index..index + 1);
        // The file may be saved as a case, so its answer keeps the layout that a right output has.
        let files = kept::keep(&input, &answer_text)?;
        Some(FailingTest {
            number: index + 1,
            count: self.cut.count(),
            input,
            answer: joined(&answer),
            output: joined(output),
            fails_alone: !passes_alone,
            files,
        })
    }

    /// Finds the least number of tests, from the first on, that the solution fails on.
    fn bisect(&mut self) -> Option<Suspect> {
        let count = self.cut.count();
        // The first `passing` tests pass together. The first `failing` tests are taken to fail.
        let mut passing = 0;
        let mut failing = count;
        // A run of no tests prints nothing, and its answer is empty.
        let mut passing_run =
            PartialRun { answer_text: Some(String::new()), ..PartialRun::default() };
        let mut failing_run = None;
        let mut guesses = self.guesses().into_iter();
        while passing + 1 < failing || failing_run.is_none() {
            let tried = match guesses.next() {
                Some(guess) if passing < guess && guess < failing => guess,
                _ => (passing + failing).div_ceil(2),
            };
            let run = self.run_tests(0..tried)?;
            if !self.passes(&run)? {
                failing = tried;
                failing_run = Some(run);
            } else if tried < count {
                passing = tried;
                passing_run = run;
            } else {
                // All the tests passed this time.
                return None;
            }
        }
        Some(Suspect { index: passing, before: passing_run, through: failing_run? })
    }

    /// The numbers of tests to try before bisecting. If all the tests have answers of the same
    /// number of lines, the first wrong line shows which test fails, and these two runs confirm it.
    fn guesses(&self) -> [usize; 2] {
        let pairs = self.answer.iter().zip(self.output);
        let equal_lines = pairs.take_while(|(expected, printed)| expected == printed).count();
        let lines_per_test = self.answer.len() / self.cut.count();
        let passing = equal_lines / lines_per_test;
        [passing, passing + 1]
    }

    /// Whether the runs so far, and a few more, all fit the cut.
    fn is_confirmed(
        &mut self,
        suspect: &Suspect,
        alone: &PartialRun,
        passes_alone: bool,
    ) -> Option<bool> {
        let Suspect { index, before, through } = suspect;
        // A crash that the whole case did not cause shows that these parts are not its tests.
        if !self.crashed && (through.crashed || alone.crashed) {
            return Some(false);
        }
        // The first tests must print the same lines as they did in the whole case.
        let starts_as_judged =
            through.output.iter().zip(self.output).all(|(now, then)| now == then);
        if !through.crashed && !starts_as_judged {
            return Some(false);
        }
        // Alone, the test must either fail as it did after the others, or pass where it failed.
        let behaves_the_same = alone.crashed == through.crashed
            && (alone.crashed || through.output == [&before.output[..], &alone.output].concat());
        let fails_the_same = behaves_the_same && !passes_alone;
        let passes_only_alone = !behaves_the_same && passes_alone;
        if !fails_the_same && !passes_only_alone {
            return Some(false);
        }
        if !self.tests_are_independent(*index)? {
            return Some(false);
        }
        // A wrong cut may fit up to the failing test. So the remaining tests are run too, and the
        // two outputs together must be the output of the whole case. That cannot hold after a
        // crash, or where one test changes the next.
        if fails_the_same && !self.crashed && index + 1 < self.cut.count() {
            let rest = self.run_tests(index + 1..self.cut.count())?;
            return Some([&through.output[..], &rest.output].concat() == self.output);
        }
        Some(true)
    }

    /// Whether the parts are tests at all, and not the steps of one test. The second part must give
    /// the same lines alone as after the first. If the second part is the one that fails, it has
    /// been run both ways already.
    fn tests_are_independent(&mut self, failing_index: usize) -> Option<bool> {
        if failing_index == 1 {
            return Some(true);
        }
        let first = self.run_tests(0..1)?;
        let second = self.run_tests(1..2)?;
        let both = self.run_tests(0..2)?;
        if both.crashed && both.answer_text.is_none() {
            // There is nothing to compare, so it is enough that the second part runs by itself.
            return Some(second.crashed || !second.output.is_empty());
        }
        let one_by_one = [first.most_trusted_lines(), second.most_trusted_lines()].concat();
        Some(one_by_one == both.most_trusted_lines())
    }

    /// Runs the solution on an input of only these tests, and the reference too if there is one.
    fn run_tests(&mut self, tests: Range<usize>) -> Option<PartialRun> {
        let input = self.cut.input_of(tests);
        let mut run = PartialRun::default();
        let mut answer = Answer::None;
        if self.rerunner.tester.reference.is_some() {
            let path = self.rerunner.ask_reference(&input)?;
            run.answer_text = Some(text::read_small(&path, LARGEST_INPUT).ok()?);
            answer = Answer::FromReference(path);
        }
        let result = self.rerunner.run(&input, answer)?;
        match result.verdict {
            Verdict::Accepted | Verdict::Ran => {}
            Verdict::WrongAnswer => run.was_rejected = true,
            Verdict::RuntimeError => run.crashed = true,
            _ => return None,
        }
        run.output = owned_lines(result.detail?.texts.output?.whole()?);
        Some(run)
    }

    /// Whether a run of the first few tests is right. With no reference, its output must be the
    /// first lines of the whole case's answer.
    fn passes(&self, run: &PartialRun) -> Option<bool> {
        if run.crashed || run.answer_text.is_some() {
            return Some(run.is_accepted());
        }
        match self.answer.get(..run.output.len()) {
            // The output is longer than the whole answer, or it is empty.
            None | Some([]) => Some(false),
            Some(expected) => self.agrees(expected, &run.output),
        }
    }

    /// Whether an output has the same tokens as an answer. `None` if a checker judges the case,
    /// since a checker cannot judge a part of an output.
    fn agrees(&self, answer: &[impl AsRef<str>], output: &[String]) -> Option<bool> {
        let rules = self.rerunner.tester.comparison(self.rerunner.case)?;
        Some(agrees(&joined(answer), &joined(output), Comparison { mode: Mode::Tokens, ..rules }))
    }
}

/// The lines that are not blank, without their trailing spaces.
fn non_blank_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn owned_lines(text: &str) -> Vec<String> {
    non_blank_lines(text).into_iter().map(String::from).collect()
}

fn joined(lines: &[impl AsRef<str>]) -> String {
    lines.iter().flat_map(|line| [line.as_ref(), "\n"]).collect()
}

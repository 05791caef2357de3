//! Finds the one test that fails, in an input of many.
//!
//! A cut only fits, so runs must confirm it. The first k tests make an input of their own, and a
//! bisection finds the least k that fails. That test is then run alone. It is reported if it fails
//! there just as it did among the others, or if it passes there, which shows state left over.

use std::io;
use std::ops::Range;

use super::cuts::{self, Cut};
use super::probe::Probe;
use crate::engine::data::Answer;
use crate::engine::grade::{agrees, CaseResult, LoneTest};
use crate::engine::problem::{Comparison, Mode};
use crate::engine::verdict::Verdict;
use crate::support::disk::{cache, text};

const LARGEST_INPUT: u64 = 16 << 20;

pub fn find(probe: &mut Probe, result: &mut CaseResult) -> Option<()> {
    let detail = result
        .detail
        .as_mut()
        .filter(|_| matches!(result.verdict, Verdict::WrongAnswer | Verdict::RuntimeError))?;
    let read = |path| io::read_to_string(text::open(path).ok()?).ok();
    let input = read(&probe.files.input).filter(|_| result.input_size <= LARGEST_INPUT)?;
    let (answer, output) =
        (detail.texts.answer.as_ref()?.whole()?, detail.texts.output.as_ref()?.whole()?);
    let (lines, answer, output) =
        (filled_lines(&input), filled_lines(answer), filled_lines(output));
    let (cuts, crashed) = (cuts::of(&lines), result.verdict == Verdict::RuntimeError);
    // Every test has an answer of at least a line. With fewer, this is one test with a list in it.
    let mut plausible = cuts.iter().filter(|cut| cut.count() > 1 && answer.len() >= cut.count());
    let test = plausible
        .find_map(|cut| Search { probe, cut, answer: &answer, output: &output, crashed }.run())?;
    if !test.fails_alone {
        result.hint = Some(format!("test {} is right alone, and fails after the others; clear what an earlier test leaves behind", test.number));
    }
    detail.lone_test = Some(test);
    Some(())
}

struct Search<'a, 'p, 's> {
    probe: &'a mut Probe<'p, 's>,
    cut: &'a Cut<'a>,
    /// Of the whole input.
    answer: &'a [&'a str],
    output: &'a [&'a str],
    crashed: bool,
}

/// How some of the tests went, as an input of their own.
#[derive(Clone, Default)]
struct Part {
    output: Vec<String>,
    /// The reference's, if there is one.
    answer: Option<Vec<String>>,
    crashed: bool,
    /// Only with a reference is this known at once.
    is_rejected: bool,
}

impl Search<'_, '_, '_> {
    fn run(&mut self) -> Option<LoneTest> {
        let count = self.cut.count();
        let (mut good, mut bad) = ((0, Part { answer: Some(Vec::new()), ..Part::default() }), None);
        let (mut guesses, mut high) = (self.guesses(), count);
        while good.0 + 1 < high || bad.is_none() {
            let middle = guesses
                .pop()
                .filter(|it| (good.0 + 1..high).contains(it))
                .unwrap_or((good.0 + high).div_ceil(2));
            let part = self.part(0..middle)?;
            if self.is_right(&part, 0)? {
                good = (middle < count).then_some((middle, part))?;
            } else {
                (high, bad) = (middle, Some(part));
            }
        }
        let ((index, before), with) = (good, bad?);
        let alone = self.part(index..index + 1)?;
        let answer = self.answer_to(index, &before, &with, &alone)?;
        let is_right = !alone.crashed
            && !alone.is_rejected
            && (alone.answer.is_some() || self.agrees(&answer, &alone.output)?);
        let is_alike = alone.crashed == with.crashed
            && (with.crashed || with.output == [&before.output[..], &alone.output].concat());
        // A crash that the whole input did not cause shows that these parts are not its tests.
        let is_as_judged = [&with, &alone].iter().all(|part| self.crashed || !part.crashed)
            && (with.crashed || with.output.iter().zip(self.output).all(|(a, b)| a == b));
        (is_as_judged && (is_alike != is_right) && self.are_independent(index)?).then_some(())?;
        // A wrong cut may agree up to the failing test. What follows that then gives it away.
        if is_alike && !self.crashed && index + 1 < count {
            let rest = self.part(index + 1..count)?.output;
            ([&with.output[..], &rest].concat() == self.output).then_some(())?;
        }

        let keep = |text: &str| cache::keep_text(text.as_bytes()).ok();
        let shown = if is_right {
            with.output.get(before.output.len()..).unwrap_or_default()
        } else {
            &alone.output
        };
        let (input, answer, output) =
            (self.cut.input_of(index..index + 1), joined(&answer), joined(shown));
        Some(LoneTest {
            number: index + 1,
            count,
            files: [keep(&input)?, keep(&answer)?],
            input,
            answer,
            output,
            fails_alone: !is_right,
        })
    }

    /// If every answer has as many lines, the first difference tells the test.
    fn guesses(&self) -> Vec<usize> {
        let same = self.answer.iter().zip(self.output).take_while(|(a, b)| a == b).count();
        let test = same / (self.answer.len() / self.cut.count());
        vec![test + 1, test]
    }

    fn part(&mut self, tests: Range<usize>) -> Option<Part> {
        let input = self.cut.input_of(tests);
        let (answer, file) = match self.probe.tester.reference {
            Some(_) => self.probe.ask_reference(&input).map(|(text, file)| (Some(text), file))?,
            None => (None, Answer::None),
        };
        let result = self.probe.run(&input, file, None)?;
        let owned = |text: &str| Vec::from_iter(filled_lines(text).into_iter().map(String::from));
        matches!(
            result.verdict,
            Verdict::Accepted | Verdict::Ran | Verdict::WrongAnswer | Verdict::RuntimeError
        )
        .then_some(Part {
            output: owned(result.detail.as_ref()?.texts.output.as_ref()?.whole()?),
            answer: answer.as_deref().map(owned),
            crashed: result.verdict == Verdict::RuntimeError,
            is_rejected: result.verdict == Verdict::WrongAnswer,
        })
    }

    /// With no reference, its output must be the next lines of the answer.
    fn is_right(&self, part: &Part, start: usize) -> Option<bool> {
        if part.crashed || part.answer.is_some() {
            return Some(!part.crashed && !part.is_rejected);
        }
        let expected =
            self.answer.get(start..start + part.output.len()).filter(|lines| !lines.is_empty());
        expected.map_or(Some(false), |lines| self.agrees(lines, &part.output))
    }

    /// The answer to one test, if there is no doubt where it lies in the whole.
    fn answer_to(
        &self,
        index: usize,
        before: &Part,
        with: &Part,
        alone: &Part,
    ) -> Option<Vec<String>> {
        if let Some(own) = &alone.answer {
            let follows = with.answer == Some([&before.answer.as_ref()?[..], own].concat());
            return (follows && !own.is_empty()).then(|| own.clone());
        }
        let (start, count) = (before.output.len(), self.cut.count());
        let each = Some(self.answer.len() / count)
            .filter(|each| each * count == self.answer.len() && each * index == start);
        let as_printed = Some(alone.output.len())
            .filter(|_| self.answer.len() == self.output.len() && !alone.crashed);
        let length = match (each, as_printed) {
            _ if index + 1 == count && (each.is_some() || as_printed.is_some()) => {
                self.answer.len() - start
            }
            (Some(1), _) => 1,
            (Some(each), Some(printed)) => (each == printed).then_some(each)?,
            (each, printed) => each.filter(|_| index > 0).or(printed)?,
        };
        // `Case #7:` would be wrong for a test that stands alone.
        let lines = self
            .answer
            .get(start..start + length)
            .filter(|it| it.first().is_some_and(|line| !line.to_lowercase().starts_with("case")))?;
        Some(lines.iter().map(|line| line.to_string()).collect())
    }

    /// Whether the parts are tests at all, and not the steps of one: the second must give alone
    /// what it gives after the first. If that is the one which fails, a reference must vouch.
    fn are_independent(&mut self, failing: usize) -> Option<bool> {
        if failing == 1 {
            return Some(true);
        }
        let [first, second, both] = [self.part(0..1)?, self.part(1..2)?, self.part(0..2)?];
        let lines = |part: Part| part.answer.unwrap_or(part.output);
        let crashed = both.crashed && both.answer.is_none();
        Some(if crashed {
            !second.output.is_empty() || second.crashed
        } else {
            [lines(first), lines(second)].concat() == lines(both)
        })
    }

    fn agrees(&self, answer: &[impl AsRef<str>], output: &[String]) -> Option<bool> {
        let rules = self.probe.tester.comparison(self.probe.case)?;
        Some(agrees(&joined(answer), &joined(output), Comparison { mode: Mode::Tokens, ..rules }))
    }
}

fn filled_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn joined(lines: &[impl AsRef<str>]) -> String {
    lines.iter().flat_map(|line| [line.as_ref(), "\n"]).collect()
}

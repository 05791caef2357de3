//! Reads the reply of a checker or an interactor, by its protocol.

use std::path::MAIN_SEPARATOR;

use super::ruling::{finite_number, Ruling, ROUNDING};
use super::{cms, Credit, FeedbackFolder, Judgement};
use crate::engine::build::last_words;
use crate::engine::data::has_crashed_thread;
use crate::engine::grade::decide::Finding;
use crate::engine::grade::flow::PreparedHelper;
use crate::engine::problem::{Case, Protocol};
use crate::support::disk::files;
use crate::support::process::{Exit, Run};

// The exit statuses of testlib.
const TESTLIB_OK: i32 = 0;
const TESTLIB_WRONG_ANSWER: i32 = 1;
const TESTLIB_PRESENTATION_ERROR: i32 = 2;
const TESTLIB_EXTRA_OUTPUT: i32 = 4;
const TESTLIB_POINTS: i32 = 7;
const TESTLIB_UNEXPECTED_END: i32 = 8;

// The exit statuses of a Kattis validator.
const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_REJECTED: i32 = 43;

/// All that a checker or an interactor has left behind.
pub struct Reply<'a> {
    pub helper: &'a PreparedHelper,
    pub run: &'a Run,
    /// The start of a checker's stdout. An interactor's stdout went to the solution.
    pub stdout: &'a [u8],
    pub feedback: &'a FeedbackFolder,
    pub case: &'a Case,
}

/// What the program itself did wrong, in words that follow its name: "crashed".
type HelperFault = String;

impl Reply<'_> {
    pub fn read(&self) -> Judgement {
        let tool = &self.helper.tool;
        let status = match self.run.exit {
            Exit::Code(status) if self.run.broken_limit().is_none() => status,
            _ => return Judgement::failed(tool, self.run),
        };
        let ruling = match self.helper.protocol {
            Protocol::Testlib | Protocol::TestlibPercent | Protocol::TestlibPoints => {
                self.read_testlib(status)
            }
            Protocol::Kattis => self.read_kattis(status),
            Protocol::Tlx => self.read_tlx(status),
            Protocol::Cms => return cms::read(tool, self.run, self.stdout, self.case.threshold),
        };
        match ruling {
            Ok(ruling) => self.with_message(ruling),
            Err(fault) => Judgement::blame(tool, &fault, self.run.stderr.clone()),
        }
    }

    /// Adds what the program said: its message file under Kattis's protocol, or else its stderr.
    fn with_message(&self, ruling: Ruling) -> Judgement {
        let from_file = match self.helper.protocol {
            Protocol::Kattis => self.feedback.message(),
            _ => None,
        };
        ruling.with_feedback(from_file.unwrap_or_else(|| self.run.stderr.clone()))
    }

    fn read_testlib(&self, status: i32) -> Result<Ruling, HelperFault> {
        let stderr = String::from_utf8_lossy(&self.run.stderr);
        // testlib's `_pc(n)` gives n percent and exits with n, which may be another verdict's status.
        // So its message is looked for before the status is read.
        if let Some(percent) = number_after("partially correct (", &stderr) {
            return Ok(Ruling::share(percent / 100.0));
        }
        if status == TESTLIB_OK {
            // Two kinds of program exit with 0 and have not accepted: one whose working thread died,
            // and a CMS checker, which prints its verdict.
            if has_crashed_thread(self.run) {
                return Err("crashed".into());
            }
            if finite_number(self.stdout).is_some_and(|share| (0.0..1.0).contains(&share)) {
                return Err(
                    "exited with 0 and printed a share, which needs protocol = \"cms\"".into()
                );
            }
            return Ok(Ruling::without_credit(Finding::Right));
        }
        // A runtime that dies often exits with 1 or 2, which would otherwise be read as WA or PE.
        if self.shows_crash(&stderr) {
            return Err("crashed".into());
        }
        match status {
            TESTLIB_WRONG_ANSWER => Ok(Ruling::without_credit(Finding::Wrong)),
            TESTLIB_PRESENTATION_ERROR | TESTLIB_EXTRA_OUTPUT | TESTLIB_UNEXPECTED_END => {
                Ok(Ruling::without_credit(Finding::Misformatted))
            }
            TESTLIB_POINTS => match number_after("points ", &stderr) {
                Some(points) => self.read_testlib_points(points),
                None => Err("exited with 7, and gave no points on stderr".into()),
            },
            KATTIS_ACCEPTED | KATTIS_REJECTED => {
                Err(format!("exited with {status}, which needs protocol = \"kattis\""))
            }
            _ => Err(format!("failed: exit status {status}")),
        }
    }

    fn read_testlib_points(&self, points: f64) -> Result<Ruling, HelperFault> {
        if points < 0.0 {
            return Ok(Ruling::without_credit(Finding::Wrong));
        }
        match (self.helper.protocol, self.case.points) {
            (Protocol::TestlibPercent, _) => Ok(Ruling::share(points / 100.0)),
            (Protocol::TestlibPoints, _) => Ok(Ruling::accepted(Credit::Points(points))),
            (_, Some(worth)) if worth > 0.0 => Ok(Ruling::share(points / worth)),
            // A case that is worth nothing, such as a sample, passes with 0 points.
            (_, Some(_)) => Ok(Ruling::without_credit(Finding::Right)),
            // The case has no stated worth, so points below 1 are read as a share.
            (_, None) if points < 1.0 => Ok(Ruling::share(points)),
            (_, None) => {
                Err(format!("gave {points} points, and no [[groups]] say what the case is worth"))
            }
        }
    }

    /// A case that a Kattis validator accepts is AC, whatever its score.
    fn read_kattis(&self, status: i32) -> Result<Ruling, HelperFault> {
        match status {
            KATTIS_ACCEPTED if self.helper.is_scored => self.read_kattis_score(),
            KATTIS_ACCEPTED => Ok(Ruling::without_credit(Finding::Right)),
            KATTIS_REJECTED if self.feedback.next_input().is_some() => {
                Err("rejected the output, and also asked for another pass".into())
            }
            KATTIS_REJECTED => Ok(Ruling::without_credit(Finding::Wrong)),
            _ => Err(format!("failed: exit status {status}")),
        }
    }

    fn read_kattis_score(&self) -> Result<Ruling, HelperFault> {
        let points = self.number_in_file("score.txt", self.case.points)?;
        let share = self.number_in_file("score_multiplier.txt", Some(1.0))?;
        match (points, share) {
            (Some(_), Some(_)) => Err("wrote both score.txt and score_multiplier.txt".into()),
            (Some(points), None) => Ok(Ruling::accepted(Credit::Points(points))),
            (None, Some(share)) if share < 0.0 => {
                Err("wrote a negative score_multiplier.txt".into())
            }
            (None, Some(share)) => Ok(Ruling::accepted(Credit::Share(share))),
            (None, None) => Ok(Ruling::without_credit(Finding::Right)),
        }
    }

    /// The number in a file of the feedback folder, or `None` if there is no such file.
    /// A number above `maximum` is the program's fault.
    fn number_in_file(&self, name: &str, maximum: Option<f64>) -> Result<Option<f64>, HelperFault> {
        let Some(text) = self.feedback.read(name) else { return Ok(None) };
        match (finite_number(&text), maximum) {
            (Some(number), None) => Ok(Some(number)),
            (Some(number), Some(maximum)) if number <= maximum + ROUNDING => Ok(Some(number)),
            (_, Some(maximum)) => Err(format!("wrote no number up to {maximum} in {name}")),
            (None, None) => Err(format!("wrote no number in {name}")),
        }
    }

    fn read_tlx(&self, status: i32) -> Result<Ruling, HelperFault> {
        if status != 0 {
            return Err(format!("failed: exit status {status}"));
        }
        match String::from_utf8_lossy(self.stdout).split_whitespace().next() {
            Some("AC") => Ok(Ruling::without_credit(Finding::Right)),
            Some("WA") => Ok(Ruling::without_credit(Finding::Wrong)),
            _ => Err("printed neither AC nor WA".into()),
        }
    }

    /// Whether stderr holds a known runtime's crash message, or names the program's own file, as an
    /// interpreter does when it meets an error in a script. An interpreter's warning names the file
    /// too, and is no crash.
    fn shows_crash(&self, stderr: &str) -> bool {
        let script = format!("{MAIN_SEPARATOR}{}", files::name(&self.helper.tool.origin));
        let names_script =
            |line: &str| line.contains(&script) && !line.to_lowercase().contains("warning");
        last_words::shows_crash(stderr) || stderr.lines().any(names_script)
    }
}

/// The number that follows `prefix` at the start of a line, as 2.5 does in `points 2.5 well done`.
fn number_after(prefix: &str, text: &str) -> Option<f64> {
    let rest = text.lines().find_map(|line| line.strip_prefix(prefix))?;
    let word = rest.split([' ', ')']).next()?;
    finite_number(word.as_bytes())
}

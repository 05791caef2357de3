//! How checkers and interactors are called, and what their replies mean.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::verdict::Finding;
use super::Excerpt;
use crate::engine::build::Tool;
use crate::engine::problem::{Case, Protocol};
use crate::support::disk::files;
use crate::support::process::{Exit, Run};

/// What runtimes print as they die. They then exit with 1 or 2, which testlib would read as WA or PE.
const CRASH_SIGNS: [&str; 7] = [
    "Traceback (most recent call last)",
    "Exception in thread \"",
    "\ngoroutine ",
    "Error: Could not find or load main class",
    "Error: Main method",
    "Error: Unable to initialize main class",
    "Error: LinkageError",
];

/// What became of an output, and why.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub finding: Finding,
    pub message: String,
    /// All that the program said, where the message does not cover it.
    pub said: Vec<u8>,
    pub credit: Option<Credit>,
}

/// What a checker gave, in place of all or nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Credit {
    /// Of whatever the case is worth.
    Share(f64),
    Points(f64),
}

impl Judgement {
    pub fn new(finding: Finding, message: impl Into<String>) -> Judgement {
        Judgement { finding, message: message.into(), said: Vec::new(), credit: None }
    }

    /// That a program of the problem, and not the solution, is at fault.
    pub fn blame(tool: &Tool, what_it_did: &str, run: &Run) -> Judgement {
        let message = format!("{} {what_it_did}; mend it, then judge again", tool.name());
        Judgement { said: run.stderr.clone(), ..Judgement::new(Finding::JudgeFailed, message) }
    }

    pub fn failed(tool: &Tool, run: &Run) -> Judgement {
        Judgement::blame(tool, &format!("failed: {}", run.describe_failure()), run)
    }
}

/// The files of one case, as a checker or an interactor is told of them.
pub struct HelperFiles {
    pub input: PathBuf,
    pub output: PathBuf,
    pub answer: PathBuf,
}

impl HelperFiles {
    /// `folder` is where the program runs.
    pub fn arguments(&self, protocol: Protocol, folder: &Path, more: &[String]) -> Vec<OsString> {
        let HelperFiles { input, output, answer } = self;
        let feedback = folder.join("");
        let paths = match protocol {
            Protocol::Testlib | Protocol::TestlibPercent | Protocol::TestlibPoints => {
                [input, output, answer]
            }
            Protocol::Kattis => [input, answer, &feedback],
            Protocol::Cms => [input, answer, output],
        };
        let more = more.iter().map(OsString::from);
        paths.into_iter().map(OsString::from).chain(more).collect()
    }
}

/// The input of another pass, if the program has asked for one.
pub fn next_pass(protocol: Protocol, folder: &Path) -> Option<PathBuf> {
    Some(folder.join("nextpass.in")).filter(|path| protocol == Protocol::Kattis && path.is_file())
}

/// All that a checker or an interactor has left behind.
pub struct Reply<'a> {
    pub tool: &'a Tool,
    pub run: &'a Run,
    /// The start of a checker's.
    pub stdout: &'a [u8],
    pub folder: &'a Path,
    pub case: &'a Case,
    pub is_scored: bool,
}

/// What was found, or else what the program did wrong.
type Reading = Result<(Finding, Option<Credit>), String>;

impl Reply<'_> {
    pub fn read(&self, protocol: Protocol) -> Judgement {
        let code = match self.run.exit {
            Exit::Code(code) if self.run.broken_limit().is_none() => code,
            _ => return Judgement::failed(self.tool, self.run),
        };
        let reading = match protocol {
            Protocol::Testlib => self.testlib(code, &|points| self.out_of_worth(points)),
            Protocol::TestlibPercent => self.testlib(code, &|points| Ok(share(points / 100.0))),
            Protocol::TestlibPoints => self.testlib(code, &|points| Ok(as_score(points))),
            Protocol::Kattis => self.kattis(code),
            Protocol::Cms => self.cms(code),
        };
        let (finding, credit) = match reading {
            Ok(found) => found,
            Err(mistake) => return Judgement::blame(self.tool, &mistake, self.run),
        };
        let feedback = self.feedback("judgemessage.txt").filter(|_| protocol == Protocol::Kattis);
        let said = feedback.unwrap_or_else(|| self.run.stderr.clone());
        let text = String::from_utf8_lossy(&said).trim().to_string();
        let message: String = text.lines().next().unwrap_or("").chars().take(200).collect();
        Judgement {
            finding,
            credit,
            said: if message == text { Vec::new() } else { said },
            message,
        }
    }

    /// `_pc(n)` exits with n, which can be any other verdict's status. So the message comes first.
    fn testlib(&self, code: i32, read_points: &dyn Fn(f64) -> Reading) -> Reading {
        let stderr = String::from_utf8_lossy(&self.run.stderr);
        let after = |lead: &str| {
            let rest = stderr.lines().find_map(|line| line.strip_prefix(lead))?;
            number(rest.split([' ', ')']).next()?.as_bytes())
        };
        if let Some(percent) = after("partially correct (") {
            return Ok(share(percent / 100.0));
        }
        match (code, after("points ")) {
            (0, ..) if number(self.stdout).is_some_and(|it| (0.0..1.0).contains(&it)) => {
                Err("exited with 0 and printed a share, which needs protocol = \"cms\"".into())
            }
            (0, ..) => Ok((Finding::Right, None)),
            _ if self.shows_a_crash(&stderr) => Err("crashed".into()),
            (1, ..) => Ok((Finding::Wrong, None)),
            (2 | 4 | 8, ..) => Ok((Finding::Misformatted, None)),
            (7, Some(points)) => read_points(points),
            (7, None) => Err("exited with 7, and gave no points on stderr".into()),
            (42 | 43, ..) => Err(format!("exited with {code}, which needs protocol = \"kattis\"")),
            _ => Err(format!("failed: exit status {code}")),
        }
    }

    /// Reads a checker's points as a part of what the case is worth.
    fn out_of_worth(&self, points: f64) -> Reading {
        match self.case.points {
            Some(worth) if worth > 0.0 => Ok(share(points / worth)),
            Some(_) if points < 0.0 => Ok((Finding::Wrong, None)),
            // A case that is worth nothing, such as a sample, passes with no points.
            Some(_) => Ok((Finding::Right, None)),
            None if points < 1.0 => Ok(share(points)),
            None => {
                Err(format!("gave {points} points, and no [[groups]] say what the case is worth"))
            }
        }
    }

    /// A case that it accepts is AC whatever its score.
    fn kattis(&self, code: i32) -> Reading {
        match code {
            42 => {}
            43 if next_pass(Protocol::Kattis, self.folder).is_some() => {
                return Err("rejected the output, and also asked for another pass".into())
            }
            43 => return Ok((Finding::Wrong, None)),
            _ => return Err(format!("failed: exit status {code}")),
        }
        let read = |name: &str, most: f64| match self.feedback(name).filter(|_| self.is_scored) {
            Some(text) => match number(&text).filter(|&it| it <= most + 1e-9) {
                None if most.is_finite() => Err(format!("wrote no number up to {most} in {name}")),
                None => Err(format!("wrote no number in {name}")),
                number => Ok(number),
            },
            None => Ok(None),
        };
        let points = read("score.txt", self.case.points.unwrap_or(f64::INFINITY))?;
        match (points, read("score_multiplier.txt", 1.0)?) {
            (Some(_), Some(_)) => Err("wrote both score.txt and score_multiplier.txt".into()),
            (_, Some(share)) if share < 0.0 => Err("wrote a negative score_multiplier.txt".into()),
            (points, share) => {
                Ok((Finding::Right, points.map(Credit::Points).or(share.map(Credit::Share))))
            }
        }
    }

    fn cms(&self, code: i32) -> Reading {
        let first_line = self.stdout.split(|&byte| byte == b'\n').next().unwrap_or_default();
        match number(first_line) {
            _ if code != 0 => Err(format!("failed: exit status {code}")),
            Some(part) if (0.0..=1.0).contains(&part) => Ok(share(part)),
            _ => Err("printed no share from 0 to 1 on stdout".into()),
        }
    }

    fn feedback(&self, name: &str) -> Option<Vec<u8>> {
        File::open(self.folder.join(name)).ok().map(|file| Excerpt::head(file).after)
    }

    /// A shell or any other interpreter names the script in which it met an error.
    fn shows_a_crash(&self, stderr: &str) -> bool {
        let script = format!("{}{}", std::path::MAIN_SEPARATOR, files::name(&self.tool.origin));
        let names_script =
            |line: &str| line.contains(&script) && !line.to_lowercase().contains("warning");
        CRASH_SIGNS.iter().any(|sign| stderr.contains(sign)) || stderr.lines().any(names_script)
    }
}

fn share(share: f64) -> (Finding, Option<Credit>) {
    let finding = match share {
        _ if share <= 0.0 => Finding::Wrong,
        _ if share < 1.0 - 1e-9 => Finding::Partial,
        _ => Finding::Right,
    };
    (finding, Some(Credit::Share(share.clamp(0.0, 1.0))))
}

fn as_score(points: f64) -> (Finding, Option<Credit>) {
    if points < 0.0 {
        (Finding::Wrong, None)
    } else {
        (Finding::Right, Some(Credit::Points(points)))
    }
}

fn number(text: &[u8]) -> Option<f64> {
    String::from_utf8_lossy(text).trim().parse().ok().filter(|number: &f64| number.is_finite())
}

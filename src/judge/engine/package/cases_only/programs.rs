//! Decides what to do about a checker or an interactor that lies near the cases.
//!
//! Nothing states its protocol, and a wrong guess gives wrong verdicts: many checkers exit with 0
//! whatever they find. To compare without it is no better, since right outputs may then get WA. So it
//! is run only if its protocol is known, and otherwise the problem is not judged.

use std::path::{Path, PathBuf};

use super::contents::Contents;
use crate::engine::package::bare::{JudgingProgram, JudgingRole};
use crate::engine::package::lookup::newest_source;
use crate::engine::package::outline::FlowOutline;
use crate::engine::problem::{Protocol, Source, Standard};
use crate::support::disk::files;
use crate::support::disk::text::mentions;
use crate::support::error::{fault, Error};

/// A program that makes one of these calls has testlib's protocol.
const TESTLIB_CALLS: [&str; 2] = ["registerTestlibCmd", "registerInteraction"];
/// TLX gives its programs these names. They print their verdict, even where they use testlib.
const TLX_NAMES: [&str; 2] = ["scorer", "communicator"];

const GO_WITHOUT: &str = "if each case has only one right output, give --compare tokens";
const GO_WITHOUT_GRADER: &str =
    "to judge a solution that reads the input itself, give --compare tokens";

/// `states_protocol` is whether the user has said how the programs are called.
pub fn add(
    contents: &Contents,
    extensions: &[&str],
    states_protocol: bool,
    flow: &mut FlowOutline,
) {
    let (interactors, checkers): (Vec<&JudgingProgram>, Vec<&JudgingProgram>) = contents
        .judging_programs
        .iter()
        .partition(|program| program.role == JudgingRole::Interactor);
    let has_known_protocol =
        |path: &Path| !is_from_tlx(path) && (states_protocol || uses_testlib(path));

    flow.is_interactive = is_interactive(contents);
    flow.interactor = match only_source(&interactors, extensions) {
        Some(path) if has_known_protocol(path) => Some(program(path)),
        _ => None,
    };
    flow.checker = match only_source(&checkers, extensions) {
        Some(path) if has_known_protocol(path) => Some(program(path)),
        Some(path) if is_pass_fail_scorer(path) && !flow.is_interactive => {
            flow.protocol = Some(Protocol::Tlx);
            Some(program(path))
        }
        _ => None,
    };
    if flow.checker.is_none() && !flow.is_interactive {
        flow.absent_checker = match checkers.first() {
            Some(checker) => Some(unknown_checker(&checker.path)),
            None => unknown_grader(contents, extensions),
        };
    }
}

pub fn is_interactive(contents: &Contents) -> bool {
    contents.judging_programs.iter().any(|program| program.role == JudgingRole::Interactor)
        || contents.paths.iter().any(|path| shows_interaction(path))
}

/// `None` unless exactly one of the programs is a source in a known language.
fn only_source<'a>(programs: &[&'a JudgingProgram], extensions: &[&str]) -> Option<&'a PathBuf> {
    let mut sources: Vec<&PathBuf> = programs.iter().map(|program| &program.path).collect();
    sources.retain(|path| extensions.contains(&files::extension(path).as_str()));
    match sources[..] {
        [only] => Some(only),
        _ => None,
    }
}

fn program(path: &Path) -> Source {
    Source { standard: Standard::NewestThatBuilds, ..Source::file(path) }
}

fn is_from_tlx(path: &Path) -> bool {
    TLX_NAMES.contains(&files::stem(path).as_str())
}

/// A scorer of TLX prints `AC` or `WA`. One that may print `OK` gives points, and nothing here says
/// out of how many.
fn is_pass_fail_scorer(source: &Path) -> bool {
    let has_text =
        |text: &str| ['"', '\''].iter().any(|quote| mentions(source, &format!("{quote}{text}")));
    is_from_tlx(source) && has_text("AC") && !has_text("OK")
}

fn uses_testlib(source: &Path) -> bool {
    TESTLIB_CALLS.iter().any(|call| mentions(source, call))
}

/// Contests publish an interactive problem with a transcript, or with a tool to try solutions on.
fn shows_interaction(path: &Path) -> bool {
    files::extension(path) == "interaction" || files::stem(path).ends_with("testing_tool")
}

fn unknown_checker(checker: &Path) -> Error {
    let error = unknown_program(checker, "a checker");
    if is_from_tlx(checker) {
        return error;
    }
    error.next_step(format!(
        "if it follows testlib, kattis or cms, give that as --protocol; {GO_WITHOUT}"
    ))
}

/// `None` if no grader lies near the cases.
fn unknown_grader(contents: &Contents, extensions: &[&str]) -> Option<Error> {
    let grader = newest_source(&contents.paths, "grader", extensions)?;
    Some(unknown_program(&grader, "a grader").next_step(GO_WITHOUT_GRADER))
}

fn unknown_program(path: &Path, role: &str) -> Error {
    fault!(Unsupported, "looks like {role}, and nothing says how to run it")
        .about(path)
        .next_step(GO_WITHOUT)
}

//! `dojang add`: adds a case to a problem, from files, from pasted text or from a failing test.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::context::Context;
use super::subject::Subject;
use super::{load, names_a_file, Call, Target};
use crate::engine::grade::Solution;
use crate::engine::problem::Case;
use crate::engine::verdict::Status;
use crate::engine::workspace::new_case::{self, draft_copy, NewCase};
use crate::engine::workspace::scaffold::Changes;
use crate::engine::workspace::{names, Scope};
use crate::features::explain::kept;
use crate::interface::report::{Event, Reporter};
use crate::support::disk::files::is_plain_file_name;
use crate::support::disk::text::CleanText;
use crate::support::disk::write::Draft;
use crate::support::error::{fault, Error, FileContext, Result};
use crate::support::limits::Size;
use crate::support::process::{UserStdin, END_OF_INPUT};

const LARGEST_PASTE: Size = Size::from_mib(64);

pub struct AddCommand {
    /// The first of `target.problems` names the problem. The second, if given, names the case.
    pub target: Target,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
    /// The ID that a report gave to the one failing test of many.
    pub failed: Option<String>,
}

/// Where the text of an input or an answer comes from.
enum CaseText<'a> {
    File(&'a Path),
    Pasted(String),
}

impl AddCommand {
    pub fn run(mut self, call: &Call) -> Result<Status> {
        self.take_failing_test()?;
        let context = Context::load(call)?;
        let (subject, name) = self.subject_and_case_name(&context)?;
        let about = load::without_cases(&context, &subject)?.about;
        let Some(folder) = about.cases_folder else {
            return Err(fault!(Usage, "is a package, which is never written to")
                .about(&about.folder)
                .next_step(format!(
                    "keep it outside testdata/, `{} import` it, and add the case there",
                    call.dojang
                )));
        };
        // The user may type the name of the case's file: `big.in` for the case `big`.
        let name = name.map(|name| name.strip_suffix(".in").unwrap_or(name));
        if let Some(name) = name {
            check_case_name(&folder, name)?;
        }

        // Everything is pasted before anything is written, so that Ctrl-C leaves nothing behind.
        let input = match &self.input {
            Some(path) => CaseText::File(path),
            None => CaseText::Pasted(paste(call.reporter, "Paste the input")?),
        };
        let answer = self.answer_text(call.reporter)?;
        let pasted_no_input = matches!(&input, CaseText::Pasted(text) if text.is_empty());
        if pasted_no_input && answer.is_none() {
            return Err(fault!(Usage, "there was no input, so no case was added")
                .next_step("paste one, or give --input FILE"));
        }

        let mut new_case = NewCase { input: input.draft_in(&folder)?, answer: None };
        if let Some(answer) = answer {
            new_case.answer = Some(answer.draft_in(&folder)?);
        }
        let case = match name {
            Some(name) => {
                new_case.save_as(&folder, name)?.ok_or_else(|| name_is_taken(&folder, name))?
            }
            None => new_case.save_numbered(&folder, Case::CUSTOM_PREFIX)?,
        };
        let mut changes = Changes { created: vec![case.input], kept: Vec::new() };
        changes.created.extend(case.answer.clone());
        call.reporter.report(Event::Changed(&changes));
        if case.answer.is_none() {
            call.reporter
                .note("It has no answer, so it is judged against the reference, if there is one.");
        }
        Ok(Status::Passed)
    }

    /// Puts the files of the test that `--failed` names in the place of `--input` and `--answer`.
    fn take_failing_test(&mut self) -> Result<()> {
        let Some(id) = &self.failed else { return Ok(()) };
        if self.input.is_some() || self.answer.is_some() {
            return Err(fault!(Usage, "--failed gives both the input and the answer")
                .next_step("leave out --input and --answer"));
        }
        let files = kept::find(id)?;
        self.input = Some(files.input);
        self.answer = Some(files.answer);
        Ok(())
    }

    /// With `--data` the problem may be left out. A single word that names no problem is then the
    /// case's name.
    fn subject_and_case_name(&self, context: &Context) -> Result<(Subject<'_>, Option<&String>)> {
        let words = &self.target.problems;
        if let (None, [file, case]) = (&context.workspace, &words[..]) {
            // With no workspace, the file in `add a.cpp big` cannot stand for a problem.
            if names_a_file(file) {
                let solution = Some(Solution::file(&context.here.join(file)));
                return Ok((Subject { target: &self.target, name: None, solution }, Some(case)));
            }
        }
        match Subject::one(context, &self.target, Scope::WithAttempts) {
            Ok(subject) => Ok((subject, words.get(1))),
            Err(_) if self.target.data.is_some() && words.len() == 1 => {
                Ok((Subject::unnamed(&self.target), words.first()))
            }
            Err(error) => Err(error),
        }
    }

    /// Asks for the answer only if stdin is a terminal, because a pipe can deliver only the input.
    fn answer_text(&self, reporter: &dyn Reporter) -> Result<Option<CaseText<'_>>> {
        if let Some(path) = &self.answer {
            return Ok(Some(CaseText::File(path)));
        }
        if self.input.is_some() || !io::stdin().is_terminal() {
            return Ok(None);
        }
        let text = paste(reporter, "Paste the answer, if you have it")?;
        Ok(if text.is_empty() { None } else { Some(CaseText::Pasted(text)) })
    }
}

impl CaseText<'_> {
    /// Writes the text to a temporary file in `folder`.
    fn draft_in(&self, folder: &Path) -> Result<Draft> {
        match self {
            CaseText::File(path) => draft_copy(path, folder),
            CaseText::Pasted(text) => Draft::of(&folder.join("case"), text.as_bytes()),
        }
    }
}

fn check_case_name(folder: &Path, name: &str) -> Result<()> {
    if !is_plain_file_name(name) {
        let next_step = format!("try \"{}\"", names::tidy(name));
        return Err(
            fault!(Usage, "\"{name}\" cannot name a file on every system").next_step(next_step)
        );
    }
    if new_case::is_taken(folder, name)? {
        return Err(name_is_taken(folder, name));
    }
    Ok(())
}

fn name_is_taken(folder: &Path, name: &str) -> Error {
    fault!(Usage, "already has a case \"{name}\"")
        .about(folder)
        .next_step("choose another name, or give none")
}

/// Reads stdin to its end. Line ends become LF, and a missing final newline is added.
fn paste(reporter: &dyn Reporter, prompt: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        reporter.note(&format!("{prompt}, then press {END_OF_INPUT} on an empty line:"));
    }
    let source = Path::new("the pasted text");
    let stdin = UserStdin::open();
    let mut bytes = Vec::new();
    stdin.clone().take(LARGEST_PASTE.0 + 1).read_to_end(&mut bytes).reading(source)?;
    stdin.check_whole()?;
    if bytes.len() as u64 > LARGEST_PASTE.0 {
        return Err(fault!(Unsupported, "the pasted text is over {LARGEST_PASTE}")
            .next_step("save it in a file, and give that with --input"));
    }
    let mut text = io::read_to_string(CleanText::new(&bytes[..])).reading(source)?;
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

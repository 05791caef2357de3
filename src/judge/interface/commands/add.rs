//! `dojang add`

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::context::Context;
use super::subject::Selection;
use super::{Call, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::new_case::{self, draft_copy, NewCase};
use crate::engine::workspace::scaffold::Changes;
use crate::engine::workspace::{names, Scope};
use crate::interface::report::{Event, Reporter};
use crate::support::disk::files::is_plain_file_name;
use crate::support::disk::text::CleanText;
use crate::support::disk::write::Draft;
use crate::support::error::{fault, shown, FileContext, Result};
use crate::support::limits::Size;
use crate::support::process::{Input, END_OF_INPUT};

const LARGEST_PASTE: Size = Size::from_mib(64);

pub struct Add {
    /// Its second word is the case's name.
    pub target: Target,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
}

impl Add {
    pub fn run(self, call: &Call) -> Result<Status> {
        let (context, reporter, target) = (Context::load(call)?, call.reporter, &self.target);
        // With --data there need be no problem, and then the one word is the case's name.
        let (subject, name) =
            match (&target.problems[..], context.subject(target, Scope::WithAttempts)) {
                ([name], Err(_)) if target.data.is_some() => {
                    (context.subject_named(target, None, Scope::Own)?, Some(name))
                }
                (words, subject) => (subject?, words.get(1)),
            };
        let about = context.load_problem(&subject, Selection::Nothing)?.about;
        let folder = about.cases_folder.ok_or_else(|| {
        let package = shown(&about.folder);
        fault!("{package} is a package, which is never written to; keep it outside testdata/, `{} import` it, and add the case there", call.dojang)
    })?;
        let name = name.map(|name| name.strip_suffix(".in").unwrap_or(name));
        let taken = |name| {
            fault!(
                "{} already has a case \"{name}\"; choose another name, or give none",
                shown(&folder)
            )
        };
        match name {
            Some(name) if !is_plain_file_name(name) => {
                return Err(fault!(
                    "\"{name}\" cannot name a file on every system; try \"{}\"",
                    names::tidy(name)
                ))
            }
            Some(name) if new_case::is_taken(&folder, name)? => return Err(taken(name)),
            _ => {}
        }

        // Everything is typed before anything is written, so that Ctrl-C leaves nothing behind.
        let typed_input =
            self.input.is_none().then(|| paste(reporter, "Paste the input")).transpose()?;
        let asks_answer =
            typed_input.is_some() && self.answer.is_none() && io::stdin().is_terminal();
        let typed_answer = asks_answer
            .then(|| paste(reporter, "Paste the answer, if you have it"))
            .transpose()?
            .filter(|text| !text.is_empty());
        if typed_input.as_deref() == Some("") && typed_answer.is_none() && self.answer.is_none() {
            return Err(fault!(
                "there was no input, so no case was added; paste one, or give --input FILE"
            ));
        }
        let draft = |file: Option<&Path>, typed: Option<String>| match (file, typed) {
            (Some(file), _) => draft_copy(file, &folder).map(Some),
            (None, typed) => {
                typed.map(|text| Draft::of(&folder.join("case"), text.as_bytes())).transpose()
            }
        };
        let input = draft(self.input.as_deref(), typed_input)?
            .ok_or_else(|| fault!("give the input with --input FILE"))?;
        let new_case = NewCase { input, answer: draft(self.answer.as_deref(), typed_answer)? };
        let case = match name {
            Some(name) => new_case.save_as(&folder, name)?.ok_or_else(|| taken(name))?,
            None => new_case.save_numbered(&folder, "custom")?,
        };
        reporter.report(Event::Changed(&Changes {
            created: [case.input].into_iter().chain(case.answer.clone()).collect(),
            kept: Vec::new(),
        }));
        if case.answer.is_none() {
            reporter
                .note("It has no answer, so it is judged against the reference, if there is one.");
        }
        Ok(Status::Passed)
    }
}

fn paste(reporter: &dyn Reporter, prompt: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        reporter.note(&format!("{prompt}, then press {END_OF_INPUT} on an empty line:"));
    }
    let mut bytes = Vec::new();
    let source = Path::new("the pasted text");
    let input = Input::open();
    input.clone().take(LARGEST_PASTE.0 + 1).read_to_end(&mut bytes).reading(source)?;
    input.check_whole()?;
    if bytes.len() as u64 > LARGEST_PASTE.0 {
        return Err(fault!("the pasted text is over {LARGEST_PASTE}; save it in a file, and give that with --input"));
    }
    let text = io::read_to_string(CleanText::new(&bytes[..])).reading(source)?;
    Ok(if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" })
}

//! `dojang add`

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::context::Context;
use super::Options;
use crate::disk::text::CleanText;
use crate::disk::write::Draft;
use crate::error::{fault, shown, FileContext, Result};
use crate::model::{Size, Status};
use crate::process::{Input, END_OF_INPUT};
use crate::report::{problems as report, Console};
use crate::workspace::cases::{self, draft_copy, NewCase};
use crate::workspace::names;
use crate::workspace::scaffold::Changes;

const LARGEST_PASTE: Size = Size::from_mib(64);

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let context = Context::load(options, console)?;
    // With --data there need be no problem, and then the one word is the case's name.
    let (subject, name) = match (&options.arguments[..], context.subject()) {
        ([name], Err(_)) if options.data.is_some() => (None, Some(name)),
        (arguments, subject) => (subject?, arguments.get(1)),
    };
    let folder = context.problem(&subject)?.cases_folder;
    let name = name.map(|name| name.strip_suffix(".in").unwrap_or(name));
    let taken = |name| {
        fault!(
            "{} already has a case \"{name}\"; choose another name, or give none",
            shown(&folder)
        )
    };
    match name {
        Some(name) if !crate::disk::files::is_plain_file_name(name) => {
            return Err(fault!(
                "\"{name}\" cannot name a file on every system; try \"{}\"",
                names::tidy(name)
            ))
        }
        Some(name) if cases::is_taken(&folder, name)? => return Err(taken(name)),
        _ => {}
    }

    // Everything is typed before anything is written, so that Ctrl-C leaves nothing behind.
    let typed_input =
        options.input.is_none().then(|| paste(console, "Paste the input")).transpose()?;
    let asks_answer =
        typed_input.is_some() && options.answer.is_none() && io::stdin().is_terminal();
    let typed_answer = asks_answer
        .then(|| paste(console, "Paste the answer, if you have it"))
        .transpose()?
        .filter(|text| !text.is_empty());
    if typed_input.as_deref() == Some("") && typed_answer.is_none() && options.answer.is_none() {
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
    let input = draft(options.input.as_deref(), typed_input)?
        .ok_or_else(|| fault!("give the input with --input FILE"))?;
    let new_case = NewCase { input, answer: draft(options.answer.as_deref(), typed_answer)? };
    let case = match name {
        Some(name) => new_case.save_as(&folder, name)?.ok_or_else(|| taken(name))?,
        None => new_case.save_numbered(&folder, "custom")?,
    };
    report::changes(
        console,
        &Changes {
            created: [case.input].into_iter().chain(case.answer.clone()).collect(),
            kept: Vec::new(),
        },
    );
    if case.answer.is_none() {
        console.say("It has no answer, so it is judged against the reference, if there is one.");
    }
    Ok(Status::Passed)
}

fn paste(console: &Console, prompt: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        console.say(&format!("{prompt}, then press {END_OF_INPUT} on an empty line:"));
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

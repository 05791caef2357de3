//! The two ways to send a file: through the judge's own client, and through the browser.

use std::path::Path;
use std::process::{Command, ExitStatus};

use super::known_judges::{CODEFORCES, CSES};
use super::problem_id::problem_id;
use super::{Site, Upload};
use crate::engine::build::Language;
use crate::support::browser::extensions::{offer, Server};
use crate::support::error::{fault, Result};
use crate::support::formats::json::Json;
use crate::support::process::find_executable;

/// The port on which the cph-submit extension asks for a file.
pub const PORT: u16 = 27121;

/// Runs the site's `send` command in `folder`. The command shares Dojang's own streams, because a
/// client may ask a question.
pub fn by_command(site: &Site, url: &str, file: &Path, folder: &Path) -> Result<ExitStatus> {
    let id = problem_id(url);
    let needs_id = site.send.iter().any(|word| word.contains("{id}"));
    // A client would take an id that starts with a dash for an option.
    if needs_id && (id.is_empty() || id.starts_with('-')) {
        return Err(fault!(Invalid, "the problem's url {url} gives no id for the send command")
            .next_step("correct it"));
    }

    let name = &site.send[0];
    let Some(program) = find_executable(name.as_ref(), folder) else {
        return Err(fault!(Machine, "the send command `{name}` was not found")
            .next_step("install it, or correct dojang.toml"));
    };
    let file = file.to_string_lossy();
    let values = [("{file}", &*file), ("{id}", &id), ("{url}", url)];
    let arguments = site.send[1..].iter().map(|word| fill_placeholders(word, &values));
    let status = Command::new(program).args(arguments).current_dir(folder).status();
    status.map_err(|error| fault!(Machine, "cannot run the send command `{name}`: {error}"))
}

/// Replaces each placeholder in one pass, so that a value which itself holds `{url}` stays whole.
fn fill_placeholders(word: &str, values: &[(&str, &str)]) -> String {
    let mut filled = String::new();
    let mut rest = word;
    while let Some(character) = rest.chars().next() {
        match values.iter().find(|(placeholder, _)| rest.starts_with(placeholder)) {
            Some((placeholder, value)) => {
                filled.push_str(value);
                rest = &rest[placeholder.len()..];
            }
            None => {
                filled.push(character);
                rest = &rest[character.len_utf8()..];
            }
        }
    }
    filled
}

/// The document from which cph-submit fills in the judge's form. It is `None` if the extension
/// does not know the judge or the language.
pub fn for_browser(site: &Site, url: &str, upload: &Upload, language: &Language) -> Option<Json> {
    let configured_id = site.configured_language_id(language);
    let suits_cses = configured_id.is_some() || language.rules.is_on_cses();
    // For any other judge, the extension would open Codeforces's form.
    let can_be_sent = CODEFORCES.serves(url) || (CSES.serves(url) && suits_cses);
    if !can_be_sent {
        return None;
    }
    // The extension takes Codeforces's ids for CSES too.
    let language_id =
        configured_id.or(language.rules.codeforces_id(language, &upload.bundle.merged))?;
    Some(Json::object([
        ("empty", Json::Flag(false)),
        ("url", url.into()),
        ("problemName", problem_id(url).into()),
        ("sourceCode", upload.text().into()),
        ("languageId", f64::from(language_id).into()),
    ]))
}

/// Offers the document to cph-submit, and tells whether the extension took it.
pub fn by_browser(document: &Json, port: u16) -> Result<bool> {
    // A port that is in use is no error: `dojang listen` may hold it, and hands the offer over too.
    let _server = Server::start(&[port]);
    offer::make(port, &document.to_string())
}

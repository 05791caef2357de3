//! The online judge at an address: what Dojang knows of it, and what the user has set for it
//! under `[judges."HOST"]` in `dojang.toml`.

use std::collections::HashMap;
use std::path::Path;

use super::known_judges::{KnownJudge, ATCODER, BAEKJOON, CODEFORCES};
use crate::engine::build::Language;
use crate::support::disk::config::{self, Checked};
use crate::support::error::Result;
use crate::support::formats::toml::{Entry, Value};
use crate::support::formats::url;
use crate::support::limits::Size;

const KEYS: [&str; 4] = ["send", "provides", "source_limit", "language"];
const SEND_PLACEHOLDERS: [&str; 3] = ["{file}", "{id}", "{url}"];
const LARGEST_SOURCE_LIMIT_KIB: f64 = 16_384.0;

/// Nearly every judge takes a file of this size.
const SIZE_THAT_ALL_TAKE: Size = CODEFORCES.source_limit;
/// Few judges take a file that is larger than this.
const SIZE_THAT_SOME_TAKE: Size = BAEKJOON.source_limit;

#[derive(Default)]
pub struct Site {
    pub host: String,
    /// The command that submits a file. It is empty if the user has set none.
    pub send: Vec<String>,
    pub(super) known: Option<&'static KnownJudge>,
    /// The libraries that the user says the judge has.
    provides: Vec<String>,
    source_limit: Option<Size>,
    /// From `language = 91`: the id that is sent for a solution in any language.
    language_id: Option<u32>,
    /// From `language.cpp = 91`: the id that is sent for a solution with that extension.
    language_id_by_extension: HashMap<String, u32>,
}

/// One line of a `[judges."HOST"]` table.
struct JudgeSetting {
    host: String,
    /// The key, split at its dots.
    key: Vec<String>,
    value: Value,
}

impl Site {
    /// The judge at an address. `folder` holds `dojang.toml`.
    pub fn at(url: &str, folder: &Path) -> Result<Site> {
        let known = KnownJudge::at(url);
        let mut site = Site {
            host: url::host(url).unwrap_or_default(),
            known,
            source_limit: known.map(|judge| judge.source_limit),
            ..Site::default()
        };
        let mut settings = read_settings(folder)?;
        settings.retain(|setting| url::is_on(url, &setting.host));
        // The longest host is applied last, so that `open.kattis.com` wins over `kattis.com`.
        settings.sort_by_key(|setting| setting.host.len());
        for setting in &settings {
            site.apply(setting).expect("every setting was checked when it was read");
        }
        Ok(site)
    }

    fn apply(&mut self, setting: &JudgeSetting) -> Checked<()> {
        let value = &setting.value;
        let name = setting.key.join(".");
        let with_name = |mistake: String| format!("{name} {mistake}");
        let key: Vec<&str> = setting.key.iter().map(String::as_str).collect();
        match key[..] {
            ["send"] => {
                self.send = config::command(value, &SEND_PLACEHOLDERS).map_err(with_name)?
            }
            ["provides"] => self.provides.extend(config::list(value).map_err(with_name)?),
            ["source_limit"] => self.source_limit = Some(size_limit(value).map_err(with_name)?),
            ["language"] => self.language_id = Some(language_id(value).map_err(with_name)?),
            ["language", extension] => {
                let id = language_id(value).map_err(with_name)?;
                self.language_id_by_extension.insert(extension.to_string(), id);
            }
            _ => return Err(config::unknown_key(&name, &KEYS)),
        }
        Ok(())
    }

    /// The largest file that the judge is sure to take.
    pub(super) fn safe_size(&self) -> Size {
        self.source_limit.unwrap_or(SIZE_THAT_ALL_TAKE)
    }

    /// The largest file that the judge may take.
    pub(super) fn largest_size(&self) -> Size {
        self.source_limit.unwrap_or(SIZE_THAT_SOME_TAKE)
    }

    /// Whether a solution is too large to be worth bundling. One that is only past this judge's
    /// limit is still bundled, since the user may insist on having the file.
    pub(super) fn is_far_too_large(&self, size: Size) -> bool {
        size > self.largest_size().max(SIZE_THAT_SOME_TAKE)
    }

    pub(super) fn defines_online_judge(&self) -> bool {
        match self.known {
            Some(judge) => judge.defines_online_judge,
            // Most judges define the macro.
            None => true,
        }
    }

    /// The libraries that the judge has, and that a bundle in this language therefore leaves out.
    pub(super) fn provided_libraries(&self, language: &Language) -> Vec<String> {
        let mut libraries = self.provides.clone();
        if self.known == Some(&ATCODER) {
            let installed = language.rules.atcoder_libraries().split_whitespace();
            libraries.extend(installed.map(String::from));
        }
        libraries
    }

    /// The language id that the user has set, if there is one.
    pub(super) fn configured_language_id(&self, language: &Language) -> Option<u32> {
        let by_extension = &self.language_id_by_extension;
        let for_language =
            by_extension.get(&language.extension).or(by_extension.get(language.family()));
        for_language.copied().or(self.language_id)
    }
}

/// Reads the settings of all judges. A mistake is reported even if it is in another judge's table.
fn read_settings(folder: &Path) -> Result<Vec<JudgeSetting>> {
    let mut settings = Vec::new();
    if let Some(path) = config::find(folder, config::WORKSPACE_FILE) {
        config::read(&path, |entry| {
            if entry.path[0] == "judges" {
                settings.push(checked_setting(entry)?);
            }
            Ok(())
        })?;
    }
    Ok(settings)
}

fn checked_setting(entry: &Entry) -> Checked<JudgeSetting> {
    let (host, key) = match &entry.path[1..] {
        [host, key @ ..] if key.len() == 1 => (host, key),
        [host, key @ ..] if key.len() == 2 && key[0] == "language" => (host, key),
        _ => {
            let example = "[judges.\"open.kattis.com\"]";
            return Err(format!("put this under a line such as {example}, with the quotes"));
        }
    };
    let setting =
        JudgeSetting { host: host.clone(), key: key.to_vec(), value: entry.value.clone() };
    Site::default().apply(&setting)?;
    Ok(setting)
}

fn size_limit(value: &Value) -> Checked<Size> {
    let kib = config::amount_within(value, 1.0, LARGEST_SOURCE_LIMIT_KIB, "KiB")?;
    Ok(Size((kib * 1024.0) as u64))
}

/// Other tools write the id in quotes, so both `91` and `"91"` are taken.
fn language_id(value: &Value) -> Checked<u32> {
    let digits = match value {
        Value::Text(text) => text.clone(),
        other => other.to_string(),
    };
    match digits.parse() {
        Ok(id) if id > 0 => Ok(id),
        _ => Err(format!("cannot be {value}; give Codeforces's id, such as 91 for C++23")),
    }
}

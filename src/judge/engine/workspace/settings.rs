//! The keys of `dojang.toml` that are about the person: their name, and the language that they read.

use std::path::Path;

use super::keys::set_keys_in;
use super::scaffold::Changes;
use crate::support::disk::config::{self, Checked, WORKSPACE_FILE};
use crate::support::error::Result;
use crate::support::formats::toml::{self, Value};
use crate::support::locale::Locale;
use crate::support::words::choose;

pub fn user(folder: &Path) -> Result<Option<String>> {
    read_key(folder, "user", config::text)
}

pub fn locale(folder: &Path) -> Result<Locale> {
    let locale =
        read_key(folder, "locale", |value| choose(&config::text(value)?, &Locale::BY_CODE));
    Ok(locale?.unwrap_or_default())
}

/// A mistake in another key is left for the command that needs that key.
fn read_key<T>(folder: &Path, key: &str, convert: fn(&Value) -> Checked<T>) -> Result<Option<T>> {
    let Some(path) = config::find(folder, WORKSPACE_FILE) else { return Ok(None) };
    let mut found = None;
    config::read(&path, |entry| {
        if entry.path == [key] {
            found = Some(convert(&entry.value).map_err(|mistake| format!("{key} {mistake}"))?);
        }
        Ok(())
    })?;
    Ok(found)
}

/// Sets the key `locale`, and keeps the rest of the file.
pub fn set_locale(folder: &Path, locale: Locale, changes: &mut Changes) -> Result<()> {
    let code = toml::quote(locale.code());
    match config::find(folder, WORKSPACE_FILE) {
        Some(path) => set_keys_in(&path, &[("locale", code)]),
        None => changes.create(folder.join(WORKSPACE_FILE), &format!("locale = {code}\n")),
    }
}

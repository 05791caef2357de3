//! Saves settings, such as the limits that a user gave for one run, in a problem's `problem.toml`.

use std::path::Path;

use crate::engine::package::settings_in;
use crate::engine::workspace::keys;
use crate::support::error::Result;
use crate::support::formats::toml::Value;

/// One top-level key of `problem.toml`, with its value.
#[derive(Clone)]
pub struct Setting {
    pub key: String,
    pub value: Value,
}

impl Setting {
    pub fn new(key: &str, value: Value) -> Setting {
        Setting { key: key.to_string(), value }
    }

    /// The key, and the value as it is written in TOML.
    pub fn as_written(&self) -> (&str, String) {
        (&self.key, self.value.to_string())
    }
}

/// Sets the keys in the folder's `problem.toml`, and leaves the rest of that file as it is. Gives
/// the settings that were written, which may be more than were asked for.
pub fn save(folder: &Path, settings: &[Setting]) -> Result<Vec<Setting>> {
    let mut settings = settings.to_vec();
    // A tolerance has no effect if the file says to compare in another way, so that is changed too.
    let sets_tolerance = settings.iter().any(|setting| setting.key == "tolerance");
    if sets_tolerance && settings_in(folder)?.compare.is_some() {
        settings.retain(|setting| setting.key != "compare");
        settings.push(Setting::new("compare", Value::Text("float".to_string())));
    }
    let keys: Vec<(&str, String)> = settings.iter().map(Setting::as_written).collect();
    keys::set_keys(folder, &keys)?;
    Ok(settings)
}

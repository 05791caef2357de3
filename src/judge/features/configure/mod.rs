//! Keeps the limits and the comparison of one run in the problem's `problem.toml`.

use std::path::Path;

use crate::engine::package::settings_in;
use crate::engine::workspace::scaffold;
use crate::support::error::Result;
use crate::support::formats::toml::Value;

/// One plain key of `problem.toml`, with its value.
#[derive(Clone)]
pub struct Setting {
    pub key: String,
    pub value: Value,
}

/// Sets the keys in the folder's `problem.toml`, and leaves the rest of that file as it is. Gives
/// the settings that were written, which may be more than were asked for.
pub fn save(folder: &Path, settings: &[Setting]) -> Result<Vec<Setting>> {
    let mut settings = settings.to_vec();
    // A `compare` that is already in the file would win over a new tolerance.
    let sets_tolerance = settings.iter().any(|setting| setting.key == "tolerance");
    if sets_tolerance && settings_in(folder)?.compare.is_some() {
        settings
            .push(Setting { key: "compare".to_string(), value: Value::Text("float".to_string()) });
    }
    let keys: Vec<(&str, String)> =
        settings.iter().map(|setting| (setting.key.as_str(), setting.value.to_string())).collect();
    scaffold::set_keys(folder, &keys)?;
    Ok(settings)
}

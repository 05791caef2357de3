//! `problem.toml`. Options on the command line set the same keys, and are checked the same way.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::disk::config::{self, flag, number, text};
use crate::error::Result;
use crate::formats::toml::Value;
use crate::model::{Comparison, Mode, Protocol, Size};
use crate::words::choose;

const KEYS: [&str; 13] = [
    "title",
    "url",
    "time_limit",
    "memory_limit",
    "output_limit",
    "compare",
    "tolerance",
    "ignore_case",
    "protocol",
    "interactive",
    "input_file",
    "output_file",
    "reference",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit: Duration,
    pub memory_limit: Size,
    /// When it is not set, it depends on the answer.
    pub output_limit: Option<Size>,
    pub comparison: Comparison,
    pub protocol: Protocol,
    pub interactive: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// Relative to the problem's folder.
    pub reference: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            title: None,
            url: None,
            time_limit: Duration::from_secs(2),
            memory_limit: Size::from_mib(256),
            output_limit: None,
            comparison: Comparison { mode: Mode::Lines, tolerance: 1e-6, ignore_case: false },
            protocol: Protocol::Testlib,
            interactive: false,
            input_file: None,
            output_file: None,
            reference: None,
        }
    }
}

impl Settings {
    pub fn read(path: &Path) -> Result<Settings> {
        let mut settings = Settings::default();
        let mut chosen_mode = None;
        config::read(path, |entry| {
            let key = match &entry.path[..] {
                [key] if KEYS.contains(&key.as_str()) => key,
                [key] => return Err(config::unknown_key(key, &KEYS)),
                _ => return Err(format!("this file has no tables; remove [{}]", entry.path[0])),
            };
            settings.set(key, &entry.value).map_err(|mistake| format!("{key} {mistake}"))?;
            if key == "compare" {
                chosen_mode = Some(settings.comparison.mode);
            }
            Ok(())
        })?;
        settings.comparison.mode = chosen_mode.unwrap_or(settings.comparison.mode);
        Ok(settings)
    }

    /// A tolerance also chooses the `float` comparison. The error goes on from the key's name.
    pub fn set(&mut self, key: &str, value: &Value) -> std::result::Result<(), String> {
        let within = |least: f64, most: f64, unit: &str| match number(value)? {
            number if (least..=most).contains(&number) => Ok(number),
            number => Err(format!("cannot be {number}; give {least} to {most}{unit}")),
        };
        let size =
            |least| within(least, 65_536.0, " MiB").map(|mib| Size((mib * 1_048_576.0) as u64));
        let file_name = || match text(value)? {
            name if crate::disk::files::is_plain_file_name(&name) => Ok(Some(name)),
            name => {
                Err(format!("cannot be \"{name}\"; give a plain file name, such as \"cow.in\""))
            }
        };
        match key {
            "title" => self.title = Some(text(value)?),
            "url" => self.url = Some(text(value)?),
            "time_limit" => {
                self.time_limit = Duration::from_secs_f64(within(0.001, 900.0, " seconds")?)
            }
            "memory_limit" => self.memory_limit = size(1.0)?,
            "output_limit" => self.output_limit = Some(size(0.001)?),
            "compare" => self.comparison.mode = choose(&text(value)?, &Mode::NAMES)?,
            "tolerance" => {
                self.comparison.tolerance = within(0.0, 1.0, "")?;
                self.comparison.mode = Mode::Float;
            }
            "ignore_case" => self.comparison.ignore_case = flag(value)?,
            "protocol" => self.protocol = choose(&text(value)?, &Protocol::NAMES)?,
            "interactive" => self.interactive = flag(value)?,
            "input_file" => self.input_file = file_name()?,
            "output_file" => self.output_file = file_name()?,
            "reference" => self.reference = Some(text(value)?.into()),
            _ => return Err("is not a setting".into()),
        }
        Ok(())
    }
}

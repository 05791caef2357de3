//! The parsed arguments of a command.
//!
//! The parser fills an [`Args`] and checks each value as it is added. The table of commands then
//! reads typed values from it, and that reading cannot fail.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use super::flags::{self, Flag, ValueKind, COLORS, FLAGS};
use crate::engine::contest::ContestSettings;
use crate::engine::grade::{PlanOptions, Reveal, Solution, StopRule};
use crate::engine::package::Settings;
use crate::engine::shape::Pattern;
use crate::features::configure::Setting;
use crate::interface::commands::{RunOptions, Target, TypedOption};
use crate::interface::report::ColorChoice;
use crate::support::formats::toml::Value;
use crate::support::locale::Locale;
use crate::support::words::choose;

#[derive(Default)]
pub struct Args {
    /// The words that are not options.
    pub words: Vec<String>,
    /// The options that override keys of `problem.toml`, such as `--time-limit`.
    pub settings: Settings,
    /// The same options as a list of keys and values, which `--save` writes to `problem.toml`.
    pub typed_settings: Vec<Setting>,
    /// The options that set keys of `contest.toml`, such as `--minutes`.
    pub contest_settings: Vec<Setting>,
    pub color: ColorChoice,
    pub locale: Option<Locale>,
    pub pattern: Option<Pattern>,
    /// Every option, in the order in which it was typed. A switch has an empty value.
    options: Vec<(&'static Flag, OsString)>,
}

impl Args {
    /// Checks an option's value and stores it. An error is the rest of a sentence that starts with
    /// the option's name: `--data` + `cannot be empty`.
    pub fn add(&mut self, flag: &'static Flag, value: &OsStr) -> Result<(), String> {
        let text = value.to_string_lossy();
        if !flag.is_switch() && text.trim().is_empty() {
            return Err("cannot be empty".into());
        }
        match flag.kind {
            ValueKind::Switch | ValueKind::Text | ValueKind::Folder => {}
            ValueKind::File => check_file(value)?,
            ValueKind::Integer { min, max } => check_range(&text, min, max)?,
            ValueKind::Decimal { min, max } => check_range(&text, min, max)?,
            ValueKind::Color => self.color = choose(&text, &COLORS)?,
            ValueKind::LocaleCode => self.locale = Some(choose(&text, &Locale::BY_CODE)?),
            ValueKind::PatternName => self.pattern = Some(choose(&text, &Pattern::ALL)?),
            ValueKind::SwitchSetting => self.add_setting(flag, Value::Flag(true))?,
            ValueKind::TextSetting => self.add_setting(flag, Value::Text(text.to_string()))?,
            ValueKind::NumberSetting => {
                self.add_setting(flag, Value::Number(parse_number(&text)?))?
            }
            ValueKind::ContestText => {
                self.add_contest_setting(flag, Value::Text(text.to_string()))?
            }
            ValueKind::ContestList => {
                let items = text.split(',').map(|item| item.trim().to_string()).collect();
                self.add_contest_setting(flag, Value::List(items))?
            }
            ValueKind::ContestNumber => {
                self.add_contest_setting(flag, Value::Number(parse_number(&text)?))?
            }
        }
        self.options.push((flag, value.to_os_string()));
        Ok(())
    }

    /// The key is derived from the option's name: `--time-limit` sets `time_limit`.
    fn add_setting(&mut self, flag: &Flag, value: Value) -> Result<(), String> {
        let key = flag.name.trim_start_matches('-').replace('-', "_");
        self.settings.set(&key, &value)?;
        self.typed_settings.push(Setting { key, value });
        Ok(())
    }

    fn add_contest_setting(&mut self, flag: &Flag, value: Value) -> Result<(), String> {
        let key = flag.name.trim_start_matches('-').to_string();
        ContestSettings::default().set(&key, &value)?;
        self.contest_settings.retain(|earlier| earlier.key != key);
        self.contest_settings.push(Setting { key, value });
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.values_of(name).next().is_some()
    }

    /// The option's last value, as an absolute path.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.values_of(name).last().map(absolute)
    }

    /// The option's last value, as text or as a number. [`Args::add`] has already checked that the
    /// value parses.
    pub fn value<T: FromStr>(&self, name: &str) -> Option<T> {
        self.values_of(name).last()?.to_string_lossy().parse().ok()
    }

    /// Every value of an option that may be repeated.
    pub fn texts(&self, name: &str) -> Vec<String> {
        self.values_of(name).map(|value| value.to_string_lossy().into_owned()).collect()
    }

    /// The settings to keep in `problem.toml`. There are none without `--save`.
    pub fn settings_to_save(&self) -> Vec<Setting> {
        if self.has("--save") {
            self.typed_settings.clone()
        } else {
            Vec::new()
        }
    }

    /// Of `--sandbox` and `--no-sandbox` the last one counts, so that an alias can be overridden.
    pub fn wants_sandbox(&self) -> Option<bool> {
        let (last, _) =
            self.options.iter().rfind(|(flag, _)| flags::SANDBOX.contains(&flag.name))?;
        Some(last.name == "--sandbox")
    }

    pub fn first_word(&self) -> Option<String> {
        self.words.first().cloned()
    }

    /// The problems, solutions and cases that the arguments name.
    pub fn target(&self) -> Target {
        let mut solutions = Vec::new();
        for (flag, value) in &self.options {
            match flag.name {
                "--solution" => solutions.push(Solution::file(&absolute(value))),
                "--command" => {
                    let line = value.to_string_lossy().into_owned();
                    solutions.push(Solution::Command { line, folder: current_folder() });
                }
                _ => {}
            }
        }
        let settings = Settings {
            checker: self.path("--checker"),
            interactor: self.path("--interactor"),
            generator: self.path("--generator"),
            reference: self.path("--reference"),
            ..self.settings.clone()
        };
        Target { problems: self.words.clone(), solutions, data: self.path("--data"), settings }
    }

    pub fn run_options(&self) -> RunOptions {
        RunOptions {
            jobs: self.value("--jobs").unwrap_or(1),
            rebuild: self.has("--rebuild"),
            plan: PlanOptions {
                case_names: self.texts("--case"),
                stop_rule: if self.has("--fail-fast") {
                    StopRule::AtFirstFailure
                } else {
                    StopRule::RunAll
                },
                reveal: if self.has("--verbose") { Reveal::EveryCase } else { Reveal::Failures },
                debug: self.has("--debug"),
            },
        }
    }

    /// The options that can change a verdict. After a failure, the report suggests a command that
    /// runs the failed case again, and that command must include these options.
    pub fn options_to_repeat(&self) -> Vec<TypedOption> {
        let mut options = Vec::new();
        for (flag, value) in &self.options {
            if flags::affects_verdict(flag.name) {
                let text = value.to_string_lossy().into_owned();
                let value = if flag.is_switch() { None } else { Some(text) };
                options.push(TypedOption { name: flag.name, value });
            }
        }
        options
    }

    fn values_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a OsStr> {
        debug_assert!(FLAGS.iter().any(|flag| flag.name == name), "{name} is not in the table");
        self.options
            .iter()
            .filter(move |(flag, _)| flag.name == name)
            .map(|(_, value)| value.as_os_str())
    }
}

fn check_file(value: &OsStr) -> Result<(), String> {
    let typed = value.to_string_lossy();
    match absolute(value).metadata() {
        Ok(metadata) if metadata.is_dir() => Err(format!("{typed} is a folder; name a file")),
        Ok(_) => Ok(()),
        Err(error) => Err(format!("{typed}: {error}; check the path")),
    }
}

fn parse_number(text: &str) -> Result<f64, String> {
    text.parse()
        .map_err(|_| format!("cannot be \"{text}\"; give a number such as 2 or 0.5, with no unit"))
}

fn check_range<T: FromStr + PartialOrd + Display>(
    text: &str,
    min: T,
    max: T,
) -> Result<(), String> {
    match text.parse::<T>() {
        Ok(number) if min <= number && number <= max => Ok(()),
        _ => Err(format!("cannot be \"{text}\"; give a number from {min} to {max}")),
    }
}

/// Makes a path absolute. Collecting its components drops each `.` and any trailing separator.
fn absolute(path: &OsStr) -> PathBuf {
    current_folder().join(path).components().collect()
}

fn current_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

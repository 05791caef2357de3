//! The arguments of one call, checked against the tables and ready to be put into a struct.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::flags::{Flag, Kind, FLAGS};
use crate::engine::grade::Solution;
use crate::engine::package::Settings;
use crate::interface::commands::{Judging, Target};
use crate::interface::report::ColorChoice;
use crate::support::formats::toml::Value;
use crate::support::words::choose;

const COLORS: [(&str, ColorChoice); 3] =
    [("auto", ColorChoice::Auto), ("always", ColorChoice::Always), ("never", ColorChoice::Never)];

#[derive(Default)]
pub struct Given {
    /// The words that are not options.
    pub words: Vec<String>,
    /// The options that bear on a verdict, quoted for a shell.
    pub to_repeat: Vec<String>,
    pub settings: Settings,
    /// The same as keys of `problem.toml`, with their values in TOML.
    pub to_save: Vec<(String, String)>,
    pub color: ColorChoice,
    /// In the order in which they were typed. Paths are absolute.
    values: Vec<(&'static str, PathBuf)>,
}

impl Given {
    /// The error goes on from the option's name.
    pub fn take(&mut self, flag: &'static Flag, value: &OsStr) -> Result<(), String> {
        let text = value.to_string_lossy();
        if !flag.value.is_empty() && text.trim().is_empty() {
            return Err("cannot be empty".into());
        }
        let absolute = || here().join(value).components().collect::<PathBuf>();
        let mut set = |value: Value| {
            let key = flag.name[2..].replace('-', "_");
            self.settings.set(&key, &value).map(|()| self.to_save.push((key, value.to_string())))
        };
        let not_within = |least: String, most: String| {
            format!("cannot be \"{text}\"; give a number from {least} to {most}")
        };
        match flag.kind {
            Kind::File => match absolute().metadata() {
                Ok(metadata) if metadata.is_dir() => {
                    return Err(format!("{text} is a folder; name a file"))
                }
                Err(error) => return Err(format!("{text}: {error}; check the path")),
                Ok(_) => {}
            },
            Kind::Whole(least, most)
                if !text.parse().is_ok_and(|it| (least..=most).contains(&it)) =>
            {
                return Err(not_within(least.to_string(), most.to_string()))
            }
            Kind::Decimal(least, most)
                if !text.parse().is_ok_and(|it| (least..=most).contains(&it)) =>
            {
                return Err(not_within(least.to_string(), most.to_string()))
            }
            Kind::NumberSetting => {
                let no_number = |_| {
                    format!("cannot be \"{text}\"; give a number such as 2 or 0.5, with no unit")
                };
                set(Value::Number(text.parse().map_err(no_number)?))?
            }
            Kind::TextSetting => set(Value::Text(text.to_string()))?,
            Kind::SwitchSetting => set(Value::Flag(true))?,
            Kind::Color => self.color = choose(&text, &COLORS)?,
            _ => {}
        }
        let is_path = matches!(flag.kind, Kind::File | Kind::Folder);
        self.values.push((flag.name, if is_path { absolute() } else { value.into() }));
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.all(name).last().cloned()
    }

    /// Text or a number. [`Given::take`] has seen that it parses.
    pub fn value<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.all(name).last()?.to_string_lossy().parse().ok()
    }

    pub fn texts(&self, name: &str) -> Vec<String> {
        self.all(name).map(|text| text.to_string_lossy().into_owned()).collect()
    }

    pub fn word(&self, index: usize) -> Option<String> {
        self.words.get(index).cloned()
    }

    pub fn target(&self) -> Target {
        let solutions = self.values.iter().filter_map(|(name, value)| match *name {
            "--solution" => Some(Solution::file(value)),
            "--command" => Some(Solution::Command(value.to_string_lossy().into_owned(), here())),
            _ => None,
        });
        Target {
            problems: self.words.clone(),
            solutions: solutions.collect(),
            data: self.path("--data"),
            cases: self.texts("--case"),
            settings: Settings {
                checker: self.path("--checker"),
                interactor: self.path("--interactor"),
                generator: self.path("--generator"),
                reference: self.path("--reference"),
                ..self.settings.clone()
            },
        }
    }

    pub fn judging(&self) -> Judging {
        Judging {
            jobs: self.value("--jobs").unwrap_or(1),
            debug: self.has("--debug"),
            fail_fast: self.has("--fail-fast"),
            rebuild: self.has("--rebuild"),
            verbose: self.has("--verbose"),
        }
    }

    fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a PathBuf> {
        debug_assert!(FLAGS.iter().any(|flag| flag.name == name), "{name} is no option");
        self.values.iter().filter(move |(given, _)| *given == name).map(|(_, value)| value)
    }
}

fn here() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

//! The top-level keys of `problem.toml`, such as `time_limit`. The options on the command line set
//! the same values, and are checked in the same way.

use std::path::PathBuf;
use std::time::Duration;

use crate::engine::problem::{Channel, Mode, Protocol, Wiring};
use crate::engine::shape::Shape;
use crate::support::disk::config::{
    amount_within, flag, list, number_within, text, whole_number_within,
};
use crate::support::disk::files::is_plain_file_name;
use crate::support::formats::toml::Value;
use crate::support::limits::{Size, BYTES_PER_MIB};
use crate::support::words::choose;

const MOST_PASSES: f64 = 100.0;

const COMPARISONS: [(&str, Compare); 5] = [
    ("lines", Compare::Text(Mode::Lines)),
    ("exact", Compare::Text(Mode::Exact)),
    ("tokens", Compare::Text(Mode::Tokens)),
    ("float", Compare::Float),
    ("unordered", Compare::Text(Mode::Unordered)),
];
const PROTOCOLS: [(&str, Protocol); 3] =
    [("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis), ("cms", Protocol::Cms)];
const CHANNELS: [(&str, Channel); 2] = [("fifos", Channel::Fifos), ("stdio", Channel::Stdio)];

/// A value of the key `compare`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compare {
    Text(Mode),
    Float,
}

/// A field is `None` unless its key was set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    pub difficulty: Option<u8>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Size>,
    pub output_limit: Option<Size>,
    pub compare: Option<Compare>,
    /// The comparison to use if neither `compare` nor `tolerance` is set.
    pub default_compare: Option<Compare>,
    pub tolerance: Option<f64>,
    pub ignore_case: Option<bool>,
    pub protocol: Option<Protocol>,
    pub passes: Option<usize>,
    pub interactive: Option<bool>,
    pub copies: Option<usize>,
    pub channel: Option<Channel>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub java_class: Option<String>,
    pub shape: Option<Shape>,
    /// Whether a package is judged although its files have keys that the judge does not know.
    pub ignore_unknown: Option<bool>,

    // These paths are relative to the problem's folder.
    pub reference: Option<PathBuf>,
    pub grader: Vec<String>,
    pub manager: Option<PathBuf>,
    pub package: Option<PathBuf>,

    // Only options set these. In a folder, such programs are found by their names.
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub generator: Option<PathBuf>,
}

impl Settings {
    pub const DEFAULT_TIME: Duration = Duration::from_secs(2);
    pub const DEFAULT_MEMORY: Size = Size::from_mib(256);
    pub const HARDEST: u8 = 5;
    pub const LEAST_SECONDS: f64 = 0.001;
    pub const MOST_SECONDS: f64 = 900.0;
    pub const MOST_MIB: f64 = 65_536.0;
    #[rustfmt::skip]
    pub const KEYS: [&'static str; 24] = [
        "title", "url", "time_limit", "memory_limit", "output_limit", "compare", "default_compare",
        "tolerance", "ignore_case", "protocol", "passes", "interactive", "input_file",
        "output_file", "java_class", "reference", "grader", "package", "ignore_unknown", "shape",
        "manager", "copies", "channel", "difficulty",
    ];

    /// Sets one key. The error is the rest of a sentence that begins with the key, such as `cannot
    /// be 0; give 1 to 100`.
    pub fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match key {
            "title" => self.title = Some(text(value)?),
            "url" => self.url = Some(text(value)?),
            "difficulty" => {
                let hardest = Settings::HARDEST.into();
                self.difficulty = Some(whole_number_within(value, 1.0, hardest)? as u8);
            }
            "time_limit" => self.time_limit = Some(time_limit(value)?),
            "memory_limit" => self.memory_limit = Some(size(value, 1.0)?),
            "output_limit" => self.output_limit = Some(size(value, 0.001)?),
            "compare" => self.compare = Some(choose(&text(value)?, &COMPARISONS)?),
            "default_compare" => self.default_compare = Some(choose(&text(value)?, &COMPARISONS)?),
            "tolerance" => self.tolerance = Some(number_within(value, 0.0, 1.0)?),
            "ignore_case" => self.ignore_case = Some(flag(value)?),
            "protocol" => self.protocol = Some(choose(&text(value)?, &PROTOCOLS)?),
            "passes" => self.passes = Some(whole_number_within(value, 1.0, MOST_PASSES)? as usize),
            "ignore_unknown" => self.ignore_unknown = Some(flag(value)?),
            "interactive" => self.interactive = Some(flag(value)?),
            "copies" => {
                let most = Wiring::MOST_COPIES as f64;
                self.copies = Some(whole_number_within(value, 1.0, most)? as usize);
            }
            "channel" => self.channel = Some(choose(&text(value)?, &CHANNELS)?),
            "manager" => self.manager = Some(text(value)?.into()),
            "input_file" => self.input_file = Some(file_name(value)?),
            "output_file" => self.output_file = Some(file_name(value)?),
            "java_class" => self.java_class = Some(text(value)?),
            "shape" => self.shape = Some(shape(value)?),
            "reference" => self.reference = Some(text(value)?.into()),
            "grader" => self.grader = one_or_more(value)?,
            "package" => self.package = Some(text(value)?.into()),
            _ => return Err("is not a setting".into()),
        }
        self.check_tolerance_can_apply(key)
    }

    /// Closeness is not transitive, so lines in any order cannot simply be paired up under a
    /// tolerance. `key` is the one that was set last, and the error names the other.
    fn check_tolerance_can_apply(&self, key: &str) -> Result<(), String> {
        if self.tolerance.is_none() || self.compare != Some(Compare::Text(Mode::Unordered)) {
            return Ok(());
        }
        let clash = if key == "tolerance" {
            "cannot go with the comparison \"unordered\""
        } else {
            "\"unordered\" cannot go with a tolerance"
        };
        Err(format!("{clash}; leave one out, or write a checker"))
    }
}

/// Reads a time limit that is given in seconds.
pub fn time_limit(value: &Value) -> Result<Duration, String> {
    let seconds = amount_within(value, Settings::LEAST_SECONDS, Settings::MOST_SECONDS, "seconds")?;
    Ok(Duration::from_secs_f64(seconds))
}

/// Reads a size that is given in MiB.
fn size(value: &Value, least_mib: f64) -> Result<Size, String> {
    let mib = amount_within(value, least_mib, Settings::MOST_MIB, "MiB")?;
    Ok(Size((mib * BYTES_PER_MIB) as u64))
}

fn shape(value: &Value) -> Result<Shape, String> {
    Shape::parse(&text(value)?).map_err(|mistake| format!("has a mistake at {mistake}"))
}

fn file_name(value: &Value) -> Result<String, String> {
    let name = text(value)?;
    if !is_plain_file_name(&name) {
        return Err(format!("cannot be \"{name}\"; give a plain file name, such as \"cow.in\""));
    }
    Ok(name)
}

/// Reads either one text or an array of texts.
fn one_or_more(value: &Value) -> Result<Vec<String>, String> {
    match value {
        Value::Text(one) => Ok(vec![one.clone()]),
        _ => list(value),
    }
}

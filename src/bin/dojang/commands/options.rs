//! What the user asked for, checked and typed.

use std::path::PathBuf;
use std::time::Duration;

use crate::formats::toml::Value;
use crate::grade::Solution;
use crate::report::ColorChoice;

/// Every path is absolute.
#[derive(Default)]
pub struct Options {
    /// The words that are not options.
    pub arguments: Vec<String>,
    /// How the judge was called, such as `dojang` or `cargo judge`.
    pub invocation: String,
    /// The options that bear on a verdict, quoted for a shell, for the command that repeats a case.
    pub to_repeat: Vec<String>,

    pub solutions: Vec<Solution>,
    pub data: Option<PathBuf>,
    pub cases: Vec<String>,
    /// Keys of `problem.toml`, which win over that file.
    pub settings: Vec<(String, Value)>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub reference: Option<PathBuf>,

    pub jobs: Option<usize>,
    pub fail_fast: bool,
    pub watch: bool,
    pub debug: bool,
    pub rebuild: bool,
    pub json: bool,
    pub color: ColorChoice,

    pub seed: Option<u64>,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    pub max_size: Option<u32>,

    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
    pub editorial: bool,
    pub language: Option<String>,
    pub with_problems: bool,
    pub existing: bool,
    pub port: Option<u16>,
    pub name: Option<String>,
    pub once: bool,
    pub hint: bool,
    pub restart: bool,
    pub print: bool,
    pub force: bool,
}

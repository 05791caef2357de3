//! The table of options, and how each one's value is checked.

use std::ffi::OsStr;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::commands::Options;
use crate::formats::toml::Value;
use crate::grade::Solution;
use crate::report::ColorChoice;
use crate::words::choose;
use crate::workspace::Settings;

pub struct Flag {
    pub name: &'static str,
    /// What the help calls its value. Empty for a switch.
    pub value: &'static str,
    pub help: &'static str,
    /// Its error goes on from the option's name.
    pub apply: Apply,
}

type Apply = fn(&mut Options, &Given) -> Result<(), String>;

pub const SOLUTION: &[&str] = &["--solution", "--command"];
pub const LIMITS: &[&str] = &["--time-limit", "--memory-limit", "--output-limit"];
pub const DECIDING: &[&str] = &[
    "--compare",
    "--tolerance",
    "--ignore-case",
    "--checker",
    "--interactor",
    "--protocol",
    "--reference",
];
/// These are passed on to the command that repeats a case.
pub const BEAR_ON_VERDICTS: [&[&str]; 4] = [SOLUTION, LIMITS, DECIDING, &["--data", "--debug"]];

const COLORS: [(&str, ColorChoice); 3] =
    [("auto", ColorChoice::Auto), ("always", ColorChoice::Always), ("never", ColorChoice::Never)];

const fn flag(name: &'static str, value: &'static str, help: &'static str, apply: Apply) -> Flag {
    Flag { name, value, help, apply }
}

#[rustfmt::skip]
pub const FLAGS: &[Flag] = &[
    flag("--solution", "FILE", "Use this source file, in any known language",
        |to, it| it.file().map(|path| to.solutions.push(Solution::Source(path)))),
    flag("--command", "CMD", "Use a ready program with its arguments; no shell is run",
        |to, it| it.text().map(|line| to.solutions.push(Solution::Command(line, here())))),
    flag("--data", "DIR", "Use the cases in this folder",
        |to, it| set(&mut to.data, it.text().map(|_| here().join(it.value).components().collect()))),
    flag("--case", "NAME", "Only this case; may be repeated", |to, it| it.text().map(|name| to.cases.push(name))),

    flag("--time-limit", "SECONDS", "CPU time for each run", |to, it| it.setting(to, it.decimal()?)),
    flag("--memory-limit", "MIB", "Peak resident memory", |to, it| it.setting(to, it.decimal()?)),
    flag("--output-limit", "MIB", "Size of the output", |to, it| it.setting(to, it.decimal()?)),
    flag("--compare", "MODE", "lines, exact, tokens or float", |to, it| it.setting(to, Value::Text(it.text()?))),
    flag("--tolerance", "X", "Compare floats to this absolute or relative error", |to, it| it.setting(to, it.decimal()?)),
    flag("--ignore-case", "", "YES equals yes", |to, it| it.setting(to, Value::Flag(true))),
    flag("--checker", "FILE", "Let this program judge the output", |to, it| set(&mut to.checker, it.file())),
    flag("--interactor", "FILE", "Let this program talk with the solution", |to, it| set(&mut to.interactor, it.file())),
    flag("--protocol", "NAME", "How those two are called: testlib or kattis", |to, it| it.setting(to, Value::Text(it.text()?))),
    flag("--reference", "FILE", "Get missing answers from this solution", |to, it| set(&mut to.reference, it.file())),

    flag("--generator", "FILE", "Get inputs from this, called with SEED SIZE", |to, it| set(&mut to.generator, it.file())),
    flag("--seed", "N", "The first seed; by default a new one each time", |to, it| set(&mut to.seed, it.number(0..=u64::MAX))),
    flag("--runs", "N", "Stop after this many tries or rounds", |to, it| set(&mut to.runs, it.number(1..=1_000_000_000))),
    flag("--seconds", "S", "Stop after this long; 10 unless --runs is given",
        |to, it| set(&mut to.time, it.number(0.001..=1e6).map(Duration::from_secs_f64))),
    flag("--max-size", "N", "The largest SIZE to ask for, from 1 to 100", |to, it| set(&mut to.max_size, it.number(1..=100))),

    flag("--input", "FILE", "Take the input from this file", |to, it| set(&mut to.input, it.file())),
    flag("--answer", "FILE", "Take the answer from this file", |to, it| set(&mut to.answer, it.file())),
    flag("--editorial", "", "Also show the hints and the derivation", |to, _| on(&mut to.editorial)),
    flag("--problems", "", "Add the six shipped problems, to practise on", |to, _| on(&mut to.with_problems)),
    flag("--lang", "EXT", "rs, c, cpp, py, java, kt or go", |to, it| set(&mut to.language, it.text())),
    flag("--existing", "", "Add a solution to a problem that is already there", |to, _| on(&mut to.existing)),
    flag("--port", "N", "By default, the first free one of the extension's", |to, it| set(&mut to.port, it.number(0..=u16::MAX))),
    flag("--name", "NAME", "Give the first problem this name", |to, it| set(&mut to.name, it.text())),
    flag("--once", "", "Stop after one problem or contest", |to, _| on(&mut to.once)),
    flag("--hint", "", "Show the next hint", |to, _| on(&mut to.hint)),
    flag("--restart", "", "Put the attempt away, and start from a blank file", |to, _| on(&mut to.restart)),
    flag("--print", "", "Write the file to stdout, and the report to stderr", |to, _| on(&mut to.print)),
    flag("--force", "", "Hand the file over even if it fails", |to, _| on(&mut to.force)),

    flag("--jobs", "N", "Run this many at once; 1 gives the truest times", |to, it| set(&mut to.jobs, it.number(1..=128))),
    flag("--fail-fast", "", "Stop at the first failure", |to, _| on(&mut to.fail_fast)),
    flag("--watch", "", "Run again after each save", |to, _| on(&mut to.watch)),
    flag("--debug", "", "Checks and sanitizers on; no memory limit; triple time", |to, _| on(&mut to.debug)),
    flag("--rebuild", "", "Build even what is in the cache", |to, _| on(&mut to.rebuild)),
    flag("--json", "", "Print one JSON document, and nothing else, on stdout", |to, _| on(&mut to.json)),
    flag("--color", "WHEN", "auto, always or never", |to, it| choose(&it.text()?, &COLORS).map(|color| to.color = color)),
];

/// An option's value, as it was typed.
pub struct Given<'a> {
    pub flag: &'static str,
    pub value: &'a OsStr,
}

impl Given<'_> {
    fn text(&self) -> Result<String, String> {
        Some(self.value.to_string_lossy().into_owned())
            .filter(|text| !text.trim().is_empty())
            .ok_or("cannot be empty".into())
    }

    fn file(&self) -> Result<PathBuf, String> {
        let path: PathBuf = here().join(self.value).components().collect();
        match path.metadata() {
            Ok(metadata) if !metadata.is_dir() => Ok(path),
            Ok(_) => Err(format!("{} is a folder; name a file", self.text()?)),
            Err(error) => Err(format!("{}: {error}; check the path", self.text()?)),
        }
    }

    fn number<T: FromStr + PartialOrd + Display>(
        &self,
        allowed: RangeInclusive<T>,
    ) -> Result<T, String> {
        let text = self.text()?;
        let number = text.parse().ok().filter(|number| allowed.contains(number));
        number.ok_or_else(|| {
            format!(
                "cannot be \"{text}\"; give a number from {} to {}",
                allowed.start(),
                allowed.end()
            )
        })
    }

    fn decimal(&self) -> Result<Value, String> {
        let text = self.text()?;
        text.parse().map(Value::Number).map_err(|_| {
            format!("cannot be \"{text}\"; give a number such as 2 or 0.5, with no unit")
        })
    }

    /// Sets the key of `problem.toml` that has this option's name.
    fn setting(&self, options: &mut Options, value: Value) -> Result<(), String> {
        let key = self.flag.trim_start_matches('-').replace('-', "_");
        Settings::default().set(&key, &value)?;
        options.settings.push((key, value));
        Ok(())
    }
}

fn set<T>(field: &mut Option<T>, value: Result<T, String>) -> Result<(), String> {
    value.map(|value| *field = Some(value))
}

fn on(switch: &mut bool) -> Result<(), String> {
    *switch = true;
    Ok(())
}

fn here() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

//! The table of options.

pub struct Flag {
    pub name: &'static str,
    /// What the help calls its value. It is empty for a switch.
    pub value_name: &'static str,
    pub help: &'static str,
    pub kind: ValueKind,
}

/// How a value is checked.
#[derive(Clone, Copy, PartialEq)]
pub enum ValueKind {
    Switch,
    Text,
    File,
    Folder,
    /// A whole number, from the first of these to the second.
    Whole(u64, u64),
    /// The same, but it may have a fraction.
    Decimal(f64, f64),
    Color,
    // These set the key of `problem.toml` that has the option's name.
    SwitchSetting,
    TextSetting,
    NumberSetting,
}

pub const SHORT_NAMES: [(&str, &str); 3] =
    [("-j", "--jobs"), ("-w", "--watch"), ("-v", "--verbose")];

impl Flag {
    pub fn is_switch(&self) -> bool {
        self.value_name.is_empty()
    }

    /// The values to offer in a shell, set apart by spaces.
    pub fn choices(&self) -> &'static str {
        match self.name {
            "--compare" => "lines exact tokens float",
            "--protocol" => "testlib kattis cms",
            "--color" => "auto always never",
            "--lang" => "rs c cpp py java kt go",
            "--with" => "checker interactor generator reference",
            _ => "",
        }
    }
}

// Groups of options that several commands take.
pub const SOLUTION: &[&str] = &["--solution", "--command"];
pub const LIMITS: &[&str] = &["--time-limit", "--memory-limit", "--output-limit"];
pub const CHECKING: &[&str] = &[
    "--compare",
    "--tolerance",
    "--ignore-case",
    "--checker",
    "--interactor",
    "--protocol",
    "--reference",
    "--ignore-unknown",
];

pub fn bears_on_verdict(option: &str) -> bool {
    [SOLUTION, LIMITS, CHECKING, &["--data", "--debug"]].iter().any(|group| group.contains(&option))
}

const fn flag(
    name: &'static str,
    value_name: &'static str,
    kind: ValueKind,
    help: &'static str,
) -> Flag {
    Flag { name, value_name, help, kind }
}

#[rustfmt::skip]
pub const FLAGS: &[Flag] = { use ValueKind::*; &[
    flag("--solution", "FILE", File, "Use this source file, in any known language"),
    flag("--command", "CMD", Text, "Use a ready program with its arguments; no shell is run"),
    flag("--data", "DIR", Folder, "Use the cases in this folder, or this package"),
    flag("--case", "NAME", Text, "Only this case; may be repeated"),

    flag("--time-limit", "SECONDS", NumberSetting, "CPU time for each run"),
    flag("--memory-limit", "MIB", NumberSetting, "Peak resident memory"),
    flag("--output-limit", "MIB", NumberSetting, "Size of the output"),
    flag("--compare", "MODE", TextSetting, "lines, exact, tokens or float"),
    flag("--tolerance", "X", NumberSetting, "Compare floats to this absolute or relative error"),
    flag("--ignore-case", "", SwitchSetting, "YES equals yes"),
    flag("--checker", "FILE", File, "Let this program judge the output"),
    flag("--interactor", "FILE", File, "Let this program talk with the solution"),
    flag("--protocol", "NAME", TextSetting, "How those two are called: testlib, kattis or cms"),
    flag("--reference", "FILE", File, "Get missing answers from this solution"),
    flag("--ignore-unknown", "", SwitchSetting, "Judge a package although it has unknown keys"),

    flag("--generator", "FILE", File, "Get inputs from this, called with SEED SIZE"),
    flag("--seed", "N", Whole(0, u64::MAX), "The first seed; by default a new one each time"),
    flag("--runs", "N", Whole(1, 1_000_000_000), "Stop after this many tries or rounds"),
    flag("--seconds", "S", Decimal(0.001, 1e6), "Stop after this long; 10 unless --runs is given"),
    flag("--max-size", "N", Whole(1, 100), "The largest SIZE to ask for, from 1 to 100"),

    flag("--input", "FILE", File, "Take the input from this file"),
    flag("--answer", "FILE", File, "Take the answer from this file"),
    flag("--editorial", "", Switch, "Also show the hints and the derivation"),
    flag("--problems", "", Switch, "Add the shipped problems, to practise on"),
    flag("--lang", "EXT", Text, "rs, c, cpp, py, java, kt or go"),
    flag("--existing", "", Switch, "Add a solution to a problem that is already there"),
    flag("--with", "PARTS", Text, "Also write a checker, interactor, generator or reference"),
    flag("--port", "N", Whole(0, 65_535), "In place of the browser extension's usual port"),
    flag("--name", "NAME", Text, "Give the first problem this name"),
    flag("--once", "", Switch, "Stop after one problem or contest"),
    flag("--next", "", Switch, "Open the next problem of the track"),
    flag("--hint", "", Switch, "Show the next hint"),
    flag("--restart", "", Switch, "Put the attempt away, and start from a blank file"),
    flag("--print", "", Switch, "Write the file to stdout, and the report to stderr"),
    flag("--send", "", Switch, "Send it, by the judge's `send` command or the browser"),
    flag("--judge", "HOST", Text, "Leave out the libraries that this judge has"),
    flag("--force", "", Switch, "Hand the file over even if it fails"),

    flag("--jobs", "N", Whole(1, 128), "Run this many at once; 1 gives the truest times"),
    flag("--fail-fast", "", Switch, "Stop at the first failure"),
    flag("--watch", "", Switch, "Run again after each save"),
    flag("--verbose", "", Switch, "Show each case's input, answer, output and stderr"),
    flag("--save", "", Switch, "Keep the limits and the comparison in problem.toml"),
    flag("--debug", "", Switch, "Checks and sanitizers on; no memory limit; triple time"),
    flag("--rebuild", "", Switch, "Build and generate even what is in the cache"),
    flag("--json", "", Switch, "Print one JSON document, and nothing else, on stdout"),
    flag("--color", "WHEN", Color, "auto, always or never"),
] };

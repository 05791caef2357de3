//! The table of all options. Each command in `table` names the options that it takes.

use crate::engine::shape::Pattern;
use crate::engine::workspace::template::Template;
use crate::interface::report::ColorChoice;
use crate::support::locale::Locale;

pub struct Flag {
    pub name: &'static str,
    /// The placeholder for the value in the help, such as `FILE`. It is empty for a switch, which
    /// is an option that takes no value.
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
    Integer { min: u64, max: u64 },
    Decimal { min: f64, max: f64 },
    Color,
    LocaleCode,
    PatternName,
    // These three override the key of `problem.toml` that has the same name as the option.
    SwitchSetting,
    TextSetting,
    NumberSetting,
    // These three set the key of `contest.toml` that has the same name as the option.
    ContestText,
    ContestNumber,
    ContestList,
}

pub const COLORS: [(&str, ColorChoice); 3] =
    [("auto", ColorChoice::Auto), ("always", ColorChoice::Always), ("never", ColorChoice::Never)];

/// Each short option, with the long option that it stands for.
pub const SHORT_NAMES: [(&str, &str); 3] =
    [("-j", "--jobs"), ("-w", "--watch"), ("-v", "--verbose")];

impl Flag {
    pub fn is_switch(&self) -> bool {
        self.value_name.is_empty()
    }

    /// The values that tab completion offers. There are none if the value is free text.
    pub fn choices(&self) -> Vec<&'static str> {
        match self.name {
            "--locale" => names_in(&Locale::BY_CODE),
            "--pattern" => names_in(&Pattern::ALL),
            "--color" => names_in(&COLORS),
            "--with" => names_in(&Template::HELPERS),
            "--compare" => vec!["lines", "exact", "tokens", "float", "unordered"],
            "--protocol" => vec!["testlib", "kattis", "cms"],
            "--rules" => vec!["icpc", "points"],
            "--lang" => vec!["rs", "c", "cpp", "py", "java", "kt", "go"],
            _ => Vec::new(),
        }
    }
}

fn names_in<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|(name, _)| *name).collect()
}

// Groups of options that several commands take.
pub const SOLUTION: &[&str] = &["--solution", "--command"];
pub const DATA: &[&str] = &["--data", "--ignore-unknown"];
pub const LIMITS: &[&str] = &["--time-limit", "--memory-limit", "--output-limit"];
pub const FILES: &[&str] = &["--input-file", "--output-file"];
pub const SANDBOX: &[&str] = &["--sandbox", "--no-sandbox"];
pub const CHECKING: &[&str] = &[
    "--compare",
    "--tolerance",
    "--ignore-case",
    "--checker",
    "--interactor",
    "--protocol",
    "--reference",
];

pub fn affects_verdict(option: &str) -> bool {
    [SOLUTION, DATA, LIMITS, FILES, CHECKING, SANDBOX, &["--debug"]]
        .iter()
        .any(|group| group.contains(&option))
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
    flag("--command", "CMD", Text, "Use this command as the solution; no shell is run"),
    flag("--data", "DIR", Folder, "Use the cases or the package in this folder or zip"),
    flag("--ignore-unknown", "", SwitchSetting, "Judge a package although it has unknown keys"),
    flag("--case", "NAME", Text, "Use only this case"),

    flag("--time-limit", "SECONDS", NumberSetting, "Limit on the CPU time of each run"),
    flag("--memory-limit", "MIB", NumberSetting, "Limit on peak resident memory"),
    flag("--output-limit", "MIB", NumberSetting, "Limit on the size of the output"),
    flag("--input-file", "NAME", TextSetting, "The solution reads this file, and not stdin"),
    flag("--output-file", "NAME", TextSetting, "The solution writes this file, and not stdout"),
    flag("--compare", "MODE", TextSetting, "Compare by lines, exact, tokens, float or unordered"),
    flag("--tolerance", "X", NumberSetting, "Compare floats to this absolute or relative error"),
    flag("--ignore-case", "", SwitchSetting, "Ignore letter case, so that YES equals yes"),
    flag("--checker", "FILE", File, "Let this program judge the output"),
    flag("--interactor", "FILE", File, "Let this program talk with the solution"),
    flag("--protocol", "NAME", TextSetting, "Checker or interactor protocol: testlib, kattis or cms"),
    flag("--reference", "FILE", File, "Get missing answers from this solution"),

    flag("--generator", "FILE", File, "Get inputs from this program, called with SEED SIZE"),
    flag("--shape", "TEXT", TextSetting, "Describe the input, as in 'n:1..2e5; a[n]:1..1e9'"),
    flag("--generate", "", Switch, "Print one input that fits the shape"),
    flag("--size", "N", Integer { min: 1, max: 100 },
        "How large an input: from 1, tiny, to 100, the limits"),
    flag("--pattern", "NAME", PatternName, "Make the counts their largest, and the values a pattern"),
    flag("--seed", "N", Integer { min: 0, max: u64::MAX },
        "The seed; the same one makes the same random choices"),
    flag("--runs", "N", Integer { min: 1, max: 1_000_000_000 },
        "Stop after this many inputs or rounds"),
    flag("--seconds", "N", Decimal { min: 0.001, max: 1e6 },
        "Stop after this long; by default 10, or 60 with --case"),
    flag("--max-size", "N", Integer { min: 1, max: 100 },
        "The largest SIZE to ask for, from 1 to 100"),

    flag("--input", "FILE", File, "Take the input from this file"),
    flag("--answer", "FILE", File, "Take the answer from this file"),
    flag("--failed", "ID", Text, "Take the failing test that a report gave this ID"),
    flag("--editorial", "", Switch, "Also show the hints, the editorial and a solution"),
    flag("--lesson", "", Switch, "Show the lesson of the problem's stage"),
    flag("--problems", "", Switch, "Add the shipped problems, to practise on"),
    flag("--locale", "CODE", LocaleCode, "Statements, lessons and hints in en or ko"),
    flag("--lang", "EXT", Text, "Language of the code: rs, c, cpp, py, java, kt or go"),
    flag("--existing", "", Switch, "Add a solution to a problem that already exists"),
    flag("--with", "PARTS", Text, "Also write a checker, interactor, generator or reference"),
    flag("--port", "N", Integer { min: 0, max: 65_535 },
        "The port of the page, or of the browser extension"),
    flag("--no-open", "", Switch, "Only print the address, and open no browser"),
    flag("--name", "NAME", Text, "Give the first problem this name"),
    flag("--once", "", Switch, "Stop after one problem or contest"),
    flag("--next", "", Switch, "Open the next problem of the track"),
    flag("--hint", "", Switch, "Show the next hint"),
    flag("--restart", "", Switch, "Archive the attempt, and start from a blank file"),
    flag("--print", "", Switch, "Write the file to stdout, and the report to stderr"),
    flag("--send", "", Switch, "Send the file with the `send` command or the browser"),
    flag("--judge", "HOST", Text, "Leave out the libraries that this online judge has"),
    flag("--force", "", Switch, "Go on even if a check fails"),
    flag("--unsolved", "", Switch, "Leave out what you solved in practice or in a contest"),

    flag("--title", "TEXT", ContestText, "The contest's title"),
    flag("--labels", "LIST", ContestList, "Its problems' letters, if not A, B, C: such as A,C,D2"),
    flag("--minutes", "N", ContestNumber, "Its length; with none, it runs until you end it"),
    flag("--rules", "NAME", ContestText, "Rank by icpc, the default, or by points"),
    flag("--penalty", "MINUTES", ContestNumber, "What each rejected try costs; 20 by default"),
    flag("--freeze", "MINUTES", ContestNumber, "Hide the others' results for this long before the end"),
    flag("--start", "TIME", ContestText, "One start for all, as in 2027-01-04T19:00:00+09:00"),
    flag("--ghosts", "FILE", File, "Replay this event feed, .dat or .srk.json file"),
    flag("--mock", "N", Integer { min: 1, max: 100 }, "Draw this many unsolved problems from the track"),
    flag("--as", "PERSON", Text, "Take part under this name"),
    flag("--at", "MINUTES", Decimal { min: 0.0, max: 1e6 }, "Show the table as it stood at this time"),
    flag("--all", "", Switch, "Show every row"),
    flag("--csv", "", Switch, "Print every row as CSV"),
    flag("--html", "", Switch, "Print every row as one page that needs no other file"),

    flag("--jobs", "N", Integer { min: 1, max: 128 },
        "Run this many at once; 1 gives the most accurate times"),
    flag("--fail-fast", "", Switch, "Stop at the first failure"),
    flag("--watch", "", Switch, "Run again after each save"),
    flag("--verbose", "", Switch, "Show each case's input, answer, output and stderr"),
    flag("--save", "", Switch, "Save the limits, comparison and shape in problem.toml"),
    flag("--debug", "", Switch, "Build with checks and sanitizers, under looser limits"),
    flag("--debugger", "", Switch, "Open gdb, or lldb, on the checked build"),
    flag("--sandbox", "", Switch, "Confine every build and run, as for somebody else's code"),
    flag("--no-sandbox", "", Switch, "Run programs with all your rights"),
    flag("--rebuild", "", Switch, "Ignore the cache: build and generate again"),
    flag("--json", "", Switch, "Print one JSON document, and nothing else, on stdout"),
    flag("--color", "WHEN", Color, "When to use colour: auto, always or never"),
] };

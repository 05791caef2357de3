//! One row of the table of commands.

use super::args::Args;
use super::flags::{Flag, FLAGS};
use crate::engine::verdict::Status;
use crate::interface::commands::Call;
use crate::interface::report::Destination;
use crate::support::error::Result;

pub struct Command {
    pub name: &'static str,
    /// The arguments, as the help shows them.
    pub usage: &'static str,
    pub most_arguments: usize,
    pub summary: &'static str,
    /// Each is what follows `dojang NAME`.
    pub examples: &'static [&'static str],
    /// The names of its options, in groups. Every command takes `--color` too.
    pub options: &'static [&'static [&'static str]],
    /// Fills the command's struct from the arguments, and runs it.
    pub run: fn(&Args, &Call) -> Result<Status>,
}

impl Command {
    pub fn takes(&self, option: &str) -> bool {
        option == "--color" || self.options.iter().any(|group| group.contains(&option))
    }

    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> + '_ {
        FLAGS.iter().filter(|flag| self.takes(flag.name))
    }

    /// Its name, and then its one-letter alias if it has one.
    pub fn names(&self) -> Vec<&'static str> {
        match self.name {
            "test" => vec!["test", "t"],
            "submit" => vec!["submit", "s"],
            name => vec![name],
        }
    }

    /// The report leaves stdout when that is for JSON, for a solution's output or for its source.
    pub fn destination(&self, args: &Args) -> Destination {
        if args.has("--json") {
            Destination::Nowhere
        } else if args.has("--print") || matches!(self.name, "run" | "bundle" | "completions") {
            Destination::Stderr
        } else {
            Destination::Stdout
        }
    }
}

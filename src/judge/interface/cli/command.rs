//! The description of one command: its name, its help, its options and the function that runs it.
//! `table` holds one [`Command`] for each command, in a [`Table`].

use super::args::Args;
use super::flags::{Flag, FLAGS};
use crate::engine::verdict::Status;
use crate::interface::commands::Call;
use crate::interface::report::ReportDestination;
use crate::support::error::Result;

#[derive(Clone, Copy)]
pub struct Table(pub &'static [Section]);

/// The commands for one job, which the help lists under one heading.
pub struct Section {
    pub job: &'static str,
    pub commands: &'static [Command],
}

impl Table {
    pub fn commands(self) -> impl Iterator<Item = &'static Command> {
        self.0.iter().flat_map(|section| section.commands)
    }
}

pub struct Command {
    /// A subcommand has two words here: `contest new`.
    pub name: &'static str,
    /// The arguments, as the help shows them.
    pub usage: &'static str,
    /// The maximum number of arguments that are not options.
    pub max_arguments: usize,
    pub summary: &'static str,
    /// Examples for the help. Each is the text that follows `dojang NAME`.
    pub examples: &'static [&'static str],
    /// The names of the command's options, in groups that commands can share. Every command also
    /// takes `--color`.
    pub options: &'static [&'static [&'static str]],
    /// Builds the command's struct from the arguments, and runs it.
    pub run: fn(&Args, &Call) -> Result<Status>,
}

impl Command {
    pub fn takes(&self, option: &str) -> bool {
        option == "--color" || self.options.iter().any(|group| group.contains(&option))
    }

    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> + '_ {
        FLAGS.iter().filter(|flag| self.takes(flag.name))
    }

    /// The command's name, followed by its one-letter alias if it has one.
    pub fn names(&self) -> Vec<&'static str> {
        match self.name {
            "test" => vec!["test", "t"],
            "submit" => vec!["submit", "s"],
            name => vec![name],
        }
    }

    /// The second word of its name, if it is a subcommand of `parent`.
    pub fn name_under(&self, parent: &Command) -> Option<&'static str> {
        self.name.strip_prefix(parent.name)?.strip_prefix(' ')
    }

    pub fn is_subcommand(&self) -> bool {
        self.name.contains(' ')
    }

    /// Where the human-readable report goes. It must stay off stdout when stdout carries JSON, a
    /// solution's output, CSV, HTML, a shape, source code, a completion script or an address.
    pub fn destination(&self, args: &Args) -> ReportDestination {
        if args.has("--json") {
            ReportDestination::Nowhere
        } else if args.has("--print")
            || args.has("--csv")
            || args.has("--html")
            || matches!(self.name, "run" | "shape" | "bundle" | "completions" | "web")
        {
            ReportDestination::Stderr
        } else {
            ReportDestination::Stdout
        }
    }
}

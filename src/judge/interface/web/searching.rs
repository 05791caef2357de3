//! Starts a stress test, a probe or a plot of the latest solution.

use std::path::PathBuf;
use std::sync::Arc;

use super::server::Server;
use super::{solution, Topic};
use crate::engine::grade::Solution;
use crate::engine::package::Settings;
use crate::engine::workspace::Scope;
use crate::interface::commands::context::Context;
use crate::interface::commands::probe::{measure_curve, ProbeCommand};
use crate::interface::commands::stress::StressCommand;
use crate::interface::commands::{Call, RunOptions, Target, TypedOption};
use crate::interface::report::page::{PageReporter, Panel};
use crate::support::error::{fault, shown, Result};

#[derive(Clone, Copy)]
pub enum Search {
    Stress,
    Probe,
    Plot,
}

/// `settings` override the problem's own for this search.
pub fn start(
    server: &Arc<Server>,
    topic: &Arc<Topic>,
    context: &Context,
    name: &str,
    search: Search,
    settings: Settings,
) -> Result<()> {
    let chosen = ChosenFile::latest(context, name)?;
    let verb = match search {
        Search::Stress => "Stress-testing",
        Search::Probe => "Probing",
        Search::Plot => "Timing",
    };
    let doing = format!("{verb} {}", shown(&chosen.path));
    topic.start(server, Panel::Search, doing, move |mut call, reporter| {
        let target = Target { settings, ..chosen.target(&mut call) };
        let options = RunOptions::default();
        match search {
            Search::Stress => {
                let command = StressCommand {
                    target,
                    options,
                    to_save: Vec::new(),
                    seed: None,
                    runs: None,
                    time: None,
                    max_size: None,
                };
                command.run(&call).map(drop)
            }
            Search::Probe => {
                let command = ProbeCommand { target, options, seed: None, to_save: Vec::new() };
                command.run(&call).map(drop)
            }
            Search::Plot => plot(&call, &target, reporter),
        }
    })
}

/// The file that a button acts on.
struct ChosenFile {
    /// As the user would type it.
    problem: String,
    path: PathBuf,
    /// Whether a command that names only the problem would mean this file.
    is_meant: bool,
}

impl ChosenFile {
    fn latest(context: &Context, name: &str) -> Result<ChosenFile> {
        let file = solution::latest(context, name)?;
        let Some(path) = file.to_judge() else {
            return Err(fault!(Usage, "there is no solution yet").next_step("write or paste one"));
        };
        let meant = context.solutions()?.meant(name, Scope::WithAttempts);
        Ok(ChosenFile {
            problem: context.name_to_show(name),
            path: path.to_path_buf(),
            is_meant: meant.as_deref() == Some(path),
        })
    }

    /// Also makes the commands that a report suggests name the file, if they must.
    fn target(&self, call: &mut Call) -> Target {
        if !self.is_meant {
            let value = Some(shown(&self.path));
            call.options_to_repeat.push(TypedOption { name: "--solution", value });
        }
        Target {
            problems: vec![self.problem.clone()],
            solutions: vec![Solution::file(&self.path)],
            ..Target::default()
        }
    }
}

fn plot(call: &Call, target: &Target, reporter: &PageReporter) -> Result<()> {
    if let Some(curve) = measure_curve(call, target)? {
        reporter.plotted(&curve);
    }
    Ok(())
}

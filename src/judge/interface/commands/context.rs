//! The workspace and the settings of the current folder, which nearly every command starts from.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{Call, RunOptions};
use crate::engine::build::{Builder, Languages};
use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::data::CaseCache;
use crate::engine::grade::Judge;
use crate::engine::workspace::{settings, Solutions, Workspace};
use crate::features::practice::reading;
use crate::interface::report::{Event, Reporter};
use crate::support::disk::zips::Unpacker;
use crate::support::error::{fault, FileContext, Result};
use crate::support::locale::Locale;
use crate::support::process::Session;

/// The folder that the judge was called in, with its workspace and its settings.
pub struct Context<'a> {
    pub call: &'a Call<'a>,
    pub reporter: &'a dyn Reporter,
    /// The current folder.
    pub here: PathBuf,
    pub workspace: Option<Workspace>,
    pub languages: Languages,
    pub locale: Locale,
    pub unpacker: Unpacker<'a>,
    solutions: OnceLock<Result<Solutions>>,
}

impl<'a> Context<'a> {
    pub fn load(call: &'a Call) -> Result<Context<'a>> {
        let here = env::current_dir().reading(Path::new("."))?;
        let workspace = Workspace::find(&here);
        let root = match &workspace {
            Some(workspace) => &workspace.root,
            None => &here,
        };
        let languages = Languages::load(root)?;
        let locale = match call.locale {
            Some(locale) => locale,
            None => settings::locale(root)?,
        };
        call.reporter.report(Event::LocaleKnown(locale));
        Ok(Context {
            call,
            reporter: call.reporter,
            here,
            workspace,
            languages,
            locale,
            unpacker: Unpacker::new(|progress| call.reporter.report(Event::Unpacking(progress))),
            solutions: OnceLock::new(),
        })
    }

    /// The workspace's root, or else the current folder.
    pub fn root(&self) -> &Path {
        match &self.workspace {
            Some(workspace) => &workspace.root,
            None => &self.here,
        }
    }

    /// The workspace, or an error if the current folder is not in a workspace.
    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or_else(|| {
            fault!(Usage, "there is no testdata/ in {} or above it", self.here.display())
                .next_step(format!("make a workspace with `{} init`", self.call.dojang))
        })
    }

    /// The workspace's solutions. The first call lists them, and later calls reuse that list.
    pub fn solutions(&self) -> Result<&Solutions> {
        let list = || Solutions::list(self.workspace()?, &self.languages.extensions());
        self.solutions.get_or_init(list).as_ref().map_err(Clone::clone)
    }

    /// The extension of the language in which to show code for a problem.
    pub fn learners_language(&self, chosen: Option<&str>, problem: &str) -> Result<String> {
        reading::learners_language(chosen, problem, self.solutions().ok(), &self.languages)
    }

    /// The contest whose clock is running, if there is one.
    pub fn running_sitting(&self) -> Result<Option<&Sitting>> {
        if self.workspace.is_none() {
            return Ok(None);
        }
        Ok(self.solutions()?.running_sitting())
    }

    /// The running contest and its entry for a problem, if it has that problem.
    pub fn contest_of(&self, problem: Option<&str>) -> Result<Option<(&Sitting, &ContestProblem)>> {
        let Some(name) = problem else { return Ok(None) };
        let Some(sitting) = self.running_sitting()? else { return Ok(None) };
        Ok(sitting.contest.problem_named(name).map(|entry| (sitting, entry)))
    }

    /// What to call a problem. During a mock test that is its letter.
    pub fn name_to_show(&self, problem: &str) -> String {
        match self.contest_of(Some(problem)) {
            Ok(Some((sitting, entry))) if sitting.contest.settings.is_mock => entry.letter(),
            _ => problem.to_string(),
        }
    }

    /// Makes a judge that sends its progress to the reporter.
    pub fn judge<'s>(&'s self, session: &'s Session, options: &RunOptions) -> Judge<'s> {
        let folder = self.root().to_path_buf();
        Judge {
            builder: Builder {
                session,
                languages: &self.languages,
                folder,
                rebuild: options.rebuild,
                deadline: None,
                extra_flags: Vec::new(),
            },
            case_cache: CaseCache::new(options.rebuild),
            progress: Box::new(|progress| self.reporter.report(Event::Progress(progress))),
            jobs: options.jobs,
        }
    }
}

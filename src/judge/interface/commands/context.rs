//! What every command starts from: how it was called, and where.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::engine::build::{Builder, Languages};
use crate::engine::data::CaseCache;
use crate::engine::grade::Judge;
use crate::engine::workspace::{Solutions, Workspace};
use crate::interface::report::{Event, Reporter};
use crate::support::error::{fault, FileContext, Result};
use crate::support::process::Session;

pub struct Call<'a> {
    pub reporter: &'a dyn Reporter,
    /// How the judge was called, such as `dojang` or `cargo judge`.
    pub dojang: String,
    /// The options that bear on a verdict, quoted for a shell, for the command that repeats a case.
    pub to_repeat: Vec<String>,
}

/// How runs are made.
#[derive(Clone, Copy)]
pub struct Judging {
    pub jobs: usize,
    pub debug: bool,
    pub fail_fast: bool,
    pub rebuild: bool,
    pub verbose: bool,
}

pub struct Context<'a> {
    pub call: &'a Call<'a>,
    pub reporter: &'a dyn Reporter,
    pub here: PathBuf,
    pub workspace: Option<Workspace>,
    pub languages: Languages,
    solutions: OnceLock<Result<Solutions>>,
}

impl<'a> Context<'a> {
    pub fn load(call: &'a Call) -> Result<Context<'a>> {
        let here = std::env::current_dir().reading(Path::new("."))?;
        let workspace = Workspace::find(&here);
        let languages = Languages::load(workspace.as_ref().map_or(&here, |it| &it.root))?;
        Ok(Context {
            call,
            reporter: call.reporter,
            here,
            workspace,
            languages,
            solutions: OnceLock::new(),
        })
    }

    pub fn root(&self) -> &Path {
        self.workspace.as_ref().map_or(&self.here, |workspace| &workspace.root)
    }

    pub fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or_else(|| {
            fault!(
                "there is no testdata/ in {} or above it; make a workspace with `{} init`",
                self.here.display(),
                self.call.dojang
            )
        })
    }

    /// As they were when this was first asked.
    pub fn solutions(&self) -> Result<&Solutions> {
        let list = || Solutions::list(self.workspace()?, &self.languages.extensions());
        self.solutions.get_or_init(list).as_ref().map_err(Clone::clone)
    }

    /// The extension for a new solution.
    pub fn new_extension(&self, chosen: Option<&str>) -> Result<&str> {
        Ok(&self.languages.get(chosen.unwrap_or(&self.languages.default))?.extension)
    }

    pub fn judge<'s>(&'s self, session: &'s Session, judging: Judging) -> Judge<'s> {
        let Judging { jobs, debug, fail_fast, rebuild, verbose } = judging;
        let folder = self.root().to_path_buf();
        Judge {
            builder: Builder { session, languages: &self.languages, folder, rebuild },
            case_cache: CaseCache::new(rebuild),
            progress: Box::new(|progress| self.reporter.report(Event::Progress(progress))),
            jobs,
            debug,
            fail_fast,
            verbose,
        }
    }
}

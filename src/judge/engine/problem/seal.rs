//! A problem as a contestant sees it while their clock runs.
//!
//! [`Problem::sealed`] is the one place that decides what they may see. It copies only that into
//! the problem which the commands get, so no command can show a secret by forgetting a check. The
//! rest stays inside the [`Seal`]. Only a plan can reach it there, and such a plan reveals nothing
//! but a verdict and a score.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{About, Case, CaseId, Problem, Reference, Source};
use crate::engine::shape::Shape;
use crate::support::disk::files;
use crate::support::error::{fault, Result};

#[derive(Clone, Debug)]
pub struct Seal {
    pub contest: String,
    /// Whether the problem goes by its letter, since its name or its address could name the method.
    pub is_anonymous: bool,
    /// The problem as the jury has it. It lists no case of the contestant's.
    pub(in crate::engine) whole: Problem,
}

pub struct SealTerms {
    pub contest: String,
    /// What to call the problem, if it is anonymous.
    pub letter: Option<String>,
    /// Other folders in which the user keeps files of their own for the problem.
    pub users_folders: Vec<PathBuf>,
}

/// What a contestant has made for a problem during a contest.
pub struct OwnFiles {
    /// Where their new cases go.
    pub folder: PathBuf,
    pub cases: Vec<Case>,
    pub reference: Option<Reference>,
    pub generator: Option<Source>,
    pub shape: Option<Shape>,
}

impl Problem {
    /// Every field is named here, so that a new one cannot be revealed without a decision.
    pub fn sealed(mut self, terms: SealTerms, own: OwnFiles) -> Problem {
        let jurys_folder = self.about.folder.clone();
        let is_users = |path: &Path| {
            let mut folders = terms.users_folders.iter();
            folders.any(|folder| path.starts_with(folder)) && !path.starts_with(&jurys_folder)
        };
        let cases = self.take_visible_cases(&is_users);
        let (mut references, jurys_references): (Vec<Reference>, Vec<Reference>) =
            self.references.drain(..).partition(|reference| is_users(&reference.source.origin));
        references.splice(0..0, own.reference);
        self.references = jurys_references;
        // The jury's answers stay the same, whichever file is handed in.
        for reference in &mut self.references {
            reference.may_be_solution = true;
        }
        // A shape of the contestant's own is the one that they want inputs from.
        let mut generator = own.generator;
        if generator.is_none() && own.shape.is_none() {
            generator = self.generator.clone().filter(|generator| is_users(&generator.origin));
        }

        let mut visible = Problem {
            name: terms.letter.clone().unwrap_or_else(|| self.name.clone()),
            about: self.visible_facts(&terms, own.folder),
            policy: self.policy,
            limits: self.limits.clone(),
            flow: self.flow.clone(),
            listed: (0..cases.len()).collect(),
            cases,
            groups: None,
            graders: self.graders.clone(),
            solution_macros: self.solution_macros.clone(),
            references,
            generator,
            validators: self.validators.clone(),
            shape: own.shape.or_else(|| self.shape.clone()),
            submissions: Vec::new(),
            // These may name secret files.
            warnings: Vec::new(),
            seal: None,
        };
        let is_anonymous = terms.letter.is_some();
        if is_anonymous {
            visible.hide_folders_of_programs();
        }
        visible.seal = Some(Box::new(Seal { contest: terms.contest, is_anonymous, whole: self }));
        visible.with_own_cases(own.cases)
    }

    /// Adds a contestant's cases. One whose name is taken gets `own/` before it.
    pub fn with_own_cases(mut self, cases: Vec<Case>) -> Problem {
        let rules = self.case_for_new_inputs();
        for mut case in cases {
            if self.cases.iter().any(|other| other.name == case.name) {
                case.name.insert_str(0, "own/");
            }
            case.is_users = true;
            case.arguments = rules.arguments.clone();
            case.comparison = rules.comparison;
            self.listed.push(self.cases.len());
            self.cases.push(case);
        }
        self
    }

    /// For a command that has no use for a problem without its secrets. `consequence` is a phrase
    /// such as `its editorial is not shown`.
    pub fn refuse_if_sealed(&self, consequence: &str) -> Result<()> {
        let Some(seal) = &self.seal else { return Ok(()) };
        Err(fault!(Usage, "{} is sealed while {} runs, so {consequence}", self.name, seal.contest)
            .next_step("it opens when your time is up, or after `dojang contest end`"))
    }

    /// The problem with its secrets.
    pub(in crate::engine) fn whole(&self) -> &Problem {
        match &self.seal {
            Some(seal) => &seal.whole,
            None => self,
        }
    }

    /// Copies the samples and the user's cases, and stops listing the user's.
    fn take_visible_cases(&mut self, is_users: &dyn Fn(&Path) -> bool) -> Vec<Case> {
        let scored: HashSet<CaseId> = self.groups.iter().flat_map(|top| top.cases()).collect();
        let mut visible = Vec::new();
        for id in std::mem::take(&mut self.listed) {
            let case = &self.cases[id];
            let is_made_by_user = case.is_only_probed() || case.input_file().is_some_and(is_users);
            let is_own = is_made_by_user && !scored.contains(&id);
            if is_own || case.is_sample {
                visible.push(Case { same_as: None, ..case.clone() });
            }
            if !is_own {
                self.listed.push(id);
            }
        }
        visible
    }

    /// A report names a program by its origin, and that path has the problem's name in it.
    fn hide_folders_of_programs(&mut self) {
        let validators = self.validators.iter_mut().map(|validator| &mut validator.source);
        for source in self.flow.sources_mut().into_iter().chain(validators) {
            source.origin = files::name(&source.origin).into();
        }
    }

    fn visible_facts(&self, terms: &SealTerms, cases_folder: PathBuf) -> About {
        let mut about = About {
            cases_folder: Some(cases_folder),
            korean: None,
            difficulty: None,
            missing_cases: None,
            unusable: Vec::new(),
            ..self.about.clone()
        };
        if let Some(letter) = &terms.letter {
            about.title = Some(format!("Problem {}", letter.to_uppercase()));
            about.url = None;
        }
        about
    }
}

//! Answers the requests under `/problem/NAME`.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::frame::frame;
use super::judging::{self, Trigger};
use super::searching::{self, Search};
use super::server::Server;
use super::{contest, guidance, solution, Topic};
use crate::engine::package::{Settings, Statement};
use crate::engine::problem::Problem;
use crate::engine::workspace::{resolve, track, Scope};
use crate::features::practice::pasted::Pastes;
use crate::features::practice::Practice;
use crate::interface::commands::context::Context;
use crate::interface::commands::subject::Subject;
use crate::interface::commands::{load, RunOptions, Target};
use crate::interface::report::page::problem::ProblemPage;
use crate::interface::report::page::{self, Panel, Update};
use crate::support::browser::site::{Request, Response};
use crate::support::disk::files;
use crate::support::error::{fault, FileContext, Result};
use crate::support::formats::toml::Value;

/// One request about one problem.
pub struct ProblemRequest<'a> {
    server: &'a Arc<Server>,
    context: &'a Context<'a>,
    request: &'a Request,
    /// Its real name, which a mock test keeps from the page.
    name: String,
}

impl<'a> ProblemRequest<'a> {
    pub fn new(
        server: &'a Arc<Server>,
        context: &'a Context<'a>,
        request: &'a Request,
        typed: &str,
    ) -> Result<ProblemRequest<'a>> {
        let name = resolve::any_problem(context.solutions()?, typed)?;
        Ok(ProblemRequest { server, context, request, name })
    }

    /// `rest` is what follows the problem's name in the address.
    pub fn get(&self, rest: &[&str]) -> Result<Option<Response>> {
        Ok(match rest {
            [] => Some(self.page()?),
            ["events"] => Some(self.topic()?.events(self.context.root(), self.request)),
            ["statement.pdf"] => outside_file(self.statement()?.pdf.as_deref())?,
            ["picture", number] => {
                let pictures = self.statement()?.pictures;
                let picture = number.parse().ok().and_then(|index: usize| pictures.get(index));
                outside_file(picture.map(|picture| picture.path.as_path()))?
            }
            _ => None,
        })
    }

    /// Gives the updates for the page that asked. What a run reports goes to every open page.
    pub fn post(&self, rest: &[&str]) -> Result<Option<Vec<Update>>> {
        let updates = match rest {
            ["start"] => self.start()?,
            ["judge"] => self.judge(Trigger::Again)?,
            ["paste"] => self.paste()?,
            ["submit"] => self.submit()?,
            ["paste-and-submit"] => self.paste_and_submit()?,
            ["stress"] => self.search(Search::Stress)?,
            ["probe"] => self.search(Search::Probe)?,
            ["plot"] => self.search(Search::Plot)?,
            ["stop", "result"] => self.stop(Panel::Result)?,
            ["stop", "search"] => self.stop(Panel::Search)?,
            ["close-search"] => self.close_search()?,
            ["hint", number] => guidance::open_hint(self.server, self.context, &self.name, number)?,
            ["editorial"] => guidance::open_editorial(self.server, self.context, &self.name)?,
            _ => return Ok(None),
        };
        Ok(Some(updates))
    }

    fn topic(&self) -> Result<Arc<Topic>> {
        self.server.problem_topic(self.context, &self.name)
    }

    fn page(&self) -> Result<Response> {
        let context = self.context;
        let problem = &self.load()?;
        let session = self.server.session.branch()?;
        let judge = context.judge(&session, &RunOptions::default());
        let answers = judge.sample_answers(problem);
        let solution = &solution::state(context, &self.name, problem)?;
        let statement = &Statement::of(problem, &answers)?;
        let topic = self.topic()?;
        let mut guidance = None;
        if problem.seal.is_none() {
            let gathered = guidance::gather(context, problem, statement)?;
            // The board may remember fewer hints, from before the terminal was used.
            topic.board.apply_all(page::guidance::updates(&gathered));
            guidance = Some(gathered);
        }

        let may_show_stage = Practice::new(context.solutions()?).may_show_stages();
        let view = ProblemPage {
            problem,
            statement,
            time_factors: judge.time_factors(problem),
            stage: if may_show_stage { track::stage_of(&self.name) } else { None },
            contest: context.solutions()?.place_in_latest_contest(&self.name),
            solution,
            guidance: guidance.as_ref(),
        };
        Ok(Response::page(&page::problem::page(&frame(context, Some(&solution.page))?, &view)))
    }

    fn load(&self) -> Result<Problem> {
        let target = Target::default();
        load::quietly(self.context, &Subject::named(self.context, &target, &self.name, Scope::Own)?)
    }

    fn statement(&self) -> Result<Statement> {
        Statement::of(&self.load()?, &HashMap::new())
    }

    /// Makes a blank attempt.
    fn start(&self) -> Result<Vec<Update>> {
        let context = self.context;
        let problem = load::settings_of(context, &self.name)?;
        problem.refuse_if_sealed("its files are the contest's")?;
        let solutions = context.solutions()?;
        let language = self.request.field("language");
        let restarts = false;
        let practice = Practice::new(solutions);
        let opened =
            practice.open_attempt(&problem, language, restarts, solutions, &context.languages)?;
        let path = opened.path;
        // The newest blank file is the one that is shown, and the user may go back to a language.
        if solutions.is_blank(&path) {
            let file = File::options().append(true).open(&path).writing(&path)?;
            file.set_modified(SystemTime::now()).writing(&path)?;
        }
        self.judge(Trigger::Again)
    }

    fn judge(&self, trigger: Trigger) -> Result<Vec<Update>> {
        judging::judge_latest(self.server, &self.topic()?, &self.name, trigger)?;
        Ok(Vec::new())
    }

    fn paste(&self) -> Result<Vec<Update>> {
        Pastes::of(self.context.solutions()?, &self.name).keep(self.code(), self.extension()?)?;
        self.judge(Trigger::Saved)?;
        Ok(vec![Update::ClearPaste, Update::Focus(Panel::Result.name().to_string())])
    }

    fn submit(&self) -> Result<Vec<Update>> {
        let (sitting, entry) = contest::submit::contest_of(self.context, &self.name)?;
        let named_file = self.request.field("file");
        contest::submit::file(self.server, self.context, sitting, entry, named_file)?;
        Ok(Vec::new())
    }

    fn paste_and_submit(&self) -> Result<Vec<Update>> {
        let extension = self.extension()?;
        contest::submit::paste(self.server, self.context, &self.name, self.code(), extension)?;
        self.judge(Trigger::Saved)?;
        Ok(vec![Update::ClearPaste])
    }

    fn code(&self) -> &str {
        self.request.field("code").unwrap_or_default()
    }

    fn extension(&self) -> Result<&str> {
        self.context.languages.for_new_file(self.request.field("language"))
    }

    fn search(&self, search: Search) -> Result<Vec<Update>> {
        let mut settings = Settings::default();
        if let Some(shape) = self.request.field("shape") {
            let set = settings.set("shape", &Value::Text(shape.to_string()));
            set.map_err(|mistake| fault!(Usage, "the shape {mistake}"))?;
        }
        searching::start(self.server, &self.topic()?, self.context, &self.name, search, settings)?;
        Ok(Vec::new())
    }

    fn stop(&self, panel: Panel) -> Result<Vec<Update>> {
        self.topic()?.stop(panel);
        Ok(Vec::new())
    }

    fn close_search(&self) -> Result<Vec<Update>> {
        self.topic()?.clear(Panel::Search);
        Ok(Vec::new())
    }
}

/// Only a path that the statement has resolved gets here. No part of it comes from the request.
fn outside_file(path: Option<&Path>) -> Result<Option<Response>> {
    let Some(path) = path else { return Ok(None) };
    Ok(Response::outside_file(File::open(path).reading(path)?, &files::extension(path)))
}

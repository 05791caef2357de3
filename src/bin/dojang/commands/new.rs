//! `dojang new`

use super::context::Context;
use super::Call;
use crate::error::{fault, shown, Result};
use crate::model::Status;
use crate::report::Event;
use crate::workspace::names;
use crate::workspace::scaffold::{self, Changes};

pub struct New {
    pub problem: Option<String>,
    pub language: Option<String>,
    pub existing: bool,
}

impl New {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let (workspace, extension) =
            (context.workspace()?, context.new_extension(self.language.as_deref())?);
        let typed = self
            .problem
            .as_ref()
            .ok_or_else(|| fault!("name the problem, as in `{} new boj1000`", call.dojang))?;
        let mut changes = Changes::default();
        let name = if self.existing { workspace.resolve(typed)? } else { typed.clone() };
        if !self.existing {
            let is_problem = workspace.problem_names()?.contains(&name);
            let advice = if is_problem {
                ", or give it a solution in another language with --existing"
            } else {
                ""
            };
            names::check_new(workspace, &name).map_err(|error| fault!("{error}{advice}"))?;
        }
        scaffold::add_solution(workspace, &name, extension, &mut changes)?;
        if let Some(solution) = changes.kept.first() {
            return Err(fault!(
                "{} is already there; edit it, or choose another --lang",
                shown(solution)
            ));
        }
        if !self.existing {
            scaffold::add_problem(
                workspace,
                &name,
                &scaffold::blank_settings(&name),
                &mut changes,
            )?;
        }
        call.reporter.report(Event::Changed(&changes));
        let dojang = &call.dojang;
        let add = if self.existing {
            String::new()
        } else {
            format!("`{dojang} add {name}` to paste a case, then ")
        };
        call.reporter.note(&format!("Next: {add}`{dojang} test {name} --watch`."));
        Ok(Status::Passed)
    }
}

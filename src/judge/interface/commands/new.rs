//! `dojang new`

use super::context::Context;
use super::Call;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::{self, Changes};
use crate::engine::workspace::template::Role;
use crate::engine::workspace::{names, Scope};
use crate::interface::report::Event;
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::words::choose;

pub struct New {
    pub problem: Option<String>,
    pub language: Option<String>,
    pub existing: bool,
    /// The problem's own programs to write too.
    pub with: Vec<String>,
}

impl New {
    pub fn run(self, call: &Call) -> Result<Status> {
        let (context, dojang) = (Context::load(call)?, &call.dojang);
        let workspace = context.workspace()?;
        let typed = self
            .problem
            .as_ref()
            .ok_or_else(|| fault!("name the problem, as in `{dojang} new boj1000`"))?;
        let roles =
            self.with.iter().flat_map(|list| list.split(',')).map(|it| choose(it, &Role::HELPERS));
        let roles: Vec<Role> =
            roles.collect::<std::result::Result<_, _>>().map_err(|it| fault!("--with {it}"))?;
        let known = match workspace.resolve_own(typed) {
            found if self.existing => Some(found?),
            found => found.ok().filter(|_| !roles.is_empty()),
        };
        let own = known
            .as_ref()
            .and_then(|name| context.solutions().ok()?.meant(name, Scope::WithAttempts));
        let of_solution = own.as_deref().filter(|_| !roles.is_empty()).map(files::extension);
        let extension =
            context.new_extension(self.language.as_deref().or(of_solution.as_deref()))?;

        let (name, changes) = (known.clone().unwrap_or(typed.clone()), &mut Changes::default());
        if known.is_none() {
            let is_problem = workspace.problem_names()?.contains(&name);
            let advice = if is_problem {
                ", or give it a solution in another language with --existing"
            } else {
                ""
            };
            names::check_new(workspace, &name).map_err(|error| fault!("{error}{advice}"))?;
            scaffold::add_problem(workspace, &name, &scaffold::blank_settings(&name), changes)?;
        }
        if known.is_none() || roles.is_empty() {
            scaffold::add_solution(workspace, &name, extension, changes)?;
            if let Some(solution) = changes.kept.first() {
                return Err(fault!(
                    "{} is already there; edit it, or choose another --lang",
                    shown(solution)
                ));
            }
        }
        for &role in &roles {
            scaffold::add_helper(
                workspace,
                &name,
                role,
                extension,
                &context.languages.extensions(),
                changes,
            )?;
        }
        call.reporter.report(Event::Changed(changes));
        call.reporter.note(&match known {
            _ if roles.contains(&Role::Generator) => {
                format!("Next: fit those to the problem, then `{dojang} stress {name}`.")
            }
            Some(_) => format!("Next: `{dojang} test {name} --watch`."),
            None => format!(
                "Next: `{dojang} add {name}` to paste a case, then `{dojang} test {name} --watch`."
            ),
        });
        Ok(Status::Passed)
    }
}

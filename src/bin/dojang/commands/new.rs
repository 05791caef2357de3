//! `dojang new`

use super::context::Context;
use super::Options;
use crate::error::{fault, shown, Result};
use crate::model::Status;
use crate::report::{problems as report, Console};
use crate::workspace::names;
use crate::workspace::scaffold::{self, Changes};

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let context = Context::load(options, console)?;
    let (workspace, extension) = (context.workspace()?, context.new_extension()?);
    let typed = options
        .arguments
        .first()
        .ok_or_else(|| fault!("name the problem, as in `{} new boj1000`", options.invocation))?;
    let mut changes = Changes::default();
    let name = if options.existing { workspace.resolve(typed)? } else { typed.clone() };
    if !options.existing {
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
    if !options.existing {
        scaffold::add_problem(workspace, &name, &scaffold::blank_settings(&name), &mut changes)?;
    }
    report::changes(console, &changes);
    let dojang = &options.invocation;
    let add = if options.existing {
        String::new()
    } else {
        format!("`{dojang} add {name}` to paste a case, then ")
    };
    console.say(&format!("Next: {add}`{dojang} test {name} --watch`."));
    Ok(Status::Passed)
}

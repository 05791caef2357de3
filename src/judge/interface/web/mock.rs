//! Draws a mock test for the button on the first page, as `dojang contest new --mock` does.

use crate::engine::contest::contests_folder;
use crate::features::contest::edit::ContestEdit;
use crate::interface::commands::contest::edit::NewContestCommand;
use crate::interface::commands::context::Context;
use crate::interface::report::page::{address, Update};
use crate::support::browser::site::Request;
use crate::support::error::{fault, Result};

/// The test is called `mock1`, or has the first such name that is free.
pub fn draw(context: &Context, request: &Request) -> Result<Vec<Update>> {
    let Some(Ok(problems @ 1..)) = request.field("problems").map(str::parse) else {
        return Err(fault!(Usage, "say how many problems to draw"));
    };
    let mut number = 1;
    while contests_folder(context.root()).join(format!("mock{number}")).exists() {
        number += 1;
    }
    let name = format!("mock{number}");
    let command = NewContestCommand {
        name: Some(name.clone()),
        problems: Vec::new(),
        edit: ContestEdit::default(),
        mock: Some(problems),
        seed: None,
    };
    command.run(context.call)?;
    Ok(vec![Update::Go(address::contest(&name))])
}

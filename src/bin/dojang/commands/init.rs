//! `dojang init`

use std::path::Path;

use super::Options;
use crate::error::{shown, Result};
use crate::formats::shell::quote;
use crate::model::Status;
use crate::report::{problems as report, Console};
use crate::workspace::scaffold::{self, Changes};
use crate::workspace::shipped;

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let root = Path::new(options.arguments.first().map_or("", String::as_str));
    let root = std::env::current_dir().unwrap_or_default().join(root);
    let mut changes = Changes::default();
    if options.with_problems {
        shipped::install(&root, &mut changes)?;
    }
    scaffold::init(&root, &mut changes)?;
    report::changes(console, &changes);

    let dojang = &options.invocation;
    let enter = options
        .arguments
        .first()
        .map_or(String::new(), |_| format!("`cd {}`, then ", quote(&shown(&root))));
    if options.with_problems {
        console.say(&format!("Next: {enter}`{dojang} practice`."));
    } else {
        console.say(&format!("Next: {enter}`{dojang} listen` or `{dojang} new NAME`. `{dojang} init --problems` adds six to practise on."));
    }
    Ok(Status::Passed)
}

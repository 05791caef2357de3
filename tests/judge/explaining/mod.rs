//! What the report says of a failure, and the debugger.

mod crash_line;
mod debugger;
mod hints;
mod many_tests;
mod pitfalls;

use crate::support::Sandbox;

/// The hint for the one case, on which the file must fail. It is empty if there is none.
#[track_caller]
fn hint(sandbox: &Sandbox, file: &str, options: &str) -> String {
    let line = format!("test --data cases --json {options} --solution");
    sandbox.dojang_with(&line, &[file]).exits(1).fields("hint").concat()
}

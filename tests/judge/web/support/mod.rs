//! What the tests of the page share: the server, an HTTP client and a browser.
//!
//! ```text
//! let sandbox = with_twice();
//! let server = Server::start(&sandbox, "");
//! server.get("/problem/twice").is(200).says("Double it.");
//!
//! let Some(browser) = Browser::start() else { return };
//! browser.enter(&server, "/problem/twice");
//! browser.press("Start");
//! browser.wait_for("#solution", "Open it in your editor.");
//! ```

mod accessibility;
mod browser;
mod driver;
mod events;
mod gate;
mod http;
mod server;
mod solving;

pub use crate::support::*;
pub use browser::{Browser, CONTROL, ENTER, TAB};
pub use events::Events;
pub use gate::Gate;
pub use http::{connect, form, Reply, Request};
pub use server::Server;
pub use solving::{history, save};

/// Python solutions to `twice`. The second is wrong from 1,000 on.
pub const RIGHT: &str = "print(2 * int(input()))\n";
pub const ONLY_SMALL: &str = "n = int(input())\nprint(2 * n if n < 1000 else 7)\n";

/// A `problem.toml` for `twice` that lets inputs be made.
pub const WITH_SHAPE: &str = "time_limit = 100\nshape = 'n:1..5000'\n";

const STATEMENT: &str = "# Twice
Double it.
## Editorial
### Hint 1
Think of a sum.
### Hint 2
Both terms are the same.
### Solution
Add the number to itself.
";

/// A workspace whose problem `twice` has a sample, a larger case and two hints, and no solution.
/// Its time limit is one that no busy machine reaches.
pub fn with_twice() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .case("testdata/twice/sample_1", "out", 21, 42)
        .case("testdata/twice/large", "out", 5000, 10000)
        .write("testdata/twice/problem.toml", "title = \"Twice\"\ntime_limit = 100\n")
        .write("testdata/twice/README.md", STATEMENT);
    sandbox
}

/// Writes a Kattis package that has a statement and a sample. The problem is named for the
/// statement's extension.
pub fn write_package(sandbox: &Sandbox, extension: &str, statement: &str) {
    let folder = format!("testdata/{extension}");
    sandbox
        .write(&format!("{folder}/problem.yaml"), "name: A package\n")
        .write(&format!("{folder}/problem_statement/problem.en.{extension}"), statement)
        .case(&format!("{folder}/data/sample/1"), "ans", 21, 42)
        .case(&format!("{folder}/data/secret/1"), "ans", 4, 8);
}

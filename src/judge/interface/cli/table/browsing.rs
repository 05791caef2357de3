//! The command that shows the workspace in the browser.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::SANDBOX;
use crate::interface::web::WebCommand;

pub const WEB: Command = Command {
    name: "web",
    usage: "",
    max_arguments: 0,
    summary: "Show the workspace as an online judge, in the browser",
    examples: &["", "--port 8080 --no-open"],
    options: &[SANDBOX, &["--port", "--no-open"]],
    run: |args, call| {
        WebCommand { port: args.value("--port"), opens_browser: !args.has("--no-open") }.run(call)
    },
};

//! The reply of a CMS checker or manager. It exits with 0, prints a number on its first line, and
//! writes its message to stderr.

use super::ruling::{finite_number, Ruling};
use super::Judgement;
use crate::engine::build::Tool;
use crate::engine::grade::decide::Finding;
use crate::support::process::Run;

/// TPS's testlib begins its message with this when the fault is the judge's. It still prints 0.
const OWN_FAILURE: &[u8] = b"Judge Failure";

/// The messages that CMS translates for its contestants.
const STOCK_MESSAGES: [(&str, &str); 3] = [
    ("translate:success", "the output is right"),
    ("translate:partial", "the output is partly right"),
    ("translate:wrong", "the output is wrong"),
];

/// The number is the case's share, from 0 to 1. If the case has a `threshold`, the number is instead
/// what the solution has used of some resource, or 0 for a wrong output.
pub fn read(tool: &Tool, run: &Run, stdout: &[u8], threshold: Option<f64>) -> Judgement {
    if !run.succeeded() {
        return Judgement::failed(tool, run);
    }
    if run.stderr.starts_with(OWN_FAILURE) {
        return Judgement::blame(tool, "reported a failure of its own", run.stderr.clone());
    }
    let first_line = stdout.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let ruling = match (finite_number(first_line), threshold) {
        (Some(share), None) if (0.0..=1.0).contains(&share) => Ruling::share(share),
        (Some(used), Some(most)) if used > most => {
            return Judgement::new(Finding::Wrong, format!("it uses {used}, and may use {most}"));
        }
        (Some(used), Some(_)) if used > 0.0 => Ruling::without_credit(Finding::Right),
        (Some(_), Some(_)) => Ruling::without_credit(Finding::Wrong),
        _ => {
            let fault = "printed no share from 0 to 1 on stdout";
            return Judgement::blame(tool, fault, run.stderr.clone());
        }
    };
    let mut judgement = ruling.with_feedback(run.stderr.clone());
    for (code, words) in STOCK_MESSAGES {
        if judgement.message == code {
            judgement.message = words.to_string();
        }
    }
    judgement
}

//! The messages of `dojang submit` and `dojang bundle`: why a file is refused, warnings about it,
//! and what to do when there is no clipboard.

use std::path::Path;

use super::{Event, FollowUp, Reporter};
use crate::engine::bundle::FileShare;
use crate::engine::grade::{Halt, Outcome};
use crate::features::submit::clipboard::NoClipboard;
use crate::features::submit::{SubmitRefusal, SubmitWarning};
use crate::support::disk::files;
use crate::support::error::{fault, shown};
use crate::support::limits::Size;

/// Reports why a solution is not fit to submit.
pub fn refusal(reporter: &dyn Reporter, solution: &Path, refusal: SubmitRefusal) {
    let reason = match refusal {
        SubmitRefusal::DidNotCompile(errors) => return compile_error(reporter, solution, errors),
        SubmitRefusal::CannotBundle(reason) => reason,
        SubmitRefusal::TooLarge { size, limit, largest_files } => {
            too_large(size, limit, &largest_files)
        }
        SubmitRefusal::WrongClass { wanted, found } => format!(
            "judges want `public class {wanted}`, in no package, and this has `{found}`; \
             if yours does not, set java_class in problem.toml"
        ),
    };
    reporter.error(&fault!(Unsupported, "{reason}").in_file(solution));
}

/// A solution that does not compile gets the same report as under `test`.
fn compile_error(reporter: &dyn Reporter, solution: &Path, errors: String) {
    let outcome =
        Outcome::halted(&files::stem(solution), shown(solution), Halt::DidNotCompile(errors));
    reporter.report(Event::Judged { outcome: &outcome, follow_up: &FollowUp::default() });
}

fn too_large(size: Size, limit: Size, largest_files: &[FileShare]) -> String {
    let mut text =
        format!("it is {} bytes, and the judge takes at most {} KiB", size.0, limit.kib());
    if !largest_files.is_empty() {
        text += ", even without indentation; the largest parts are";
    }
    for file in largest_files {
        text += &format!("\n{:>9}  {}", file.bytes, shown(&file.path));
    }
    text
}

pub fn warnings(reporter: &dyn Reporter, warnings: &[SubmitWarning]) {
    for warning in warnings {
        reporter.warn(&warning_text(warning));
    }
}

fn warning_text(warning: &SubmitWarning) -> String {
    match warning {
        SubmitWarning::MayBeTooLarge { size, safe_size } => {
            format!("it is {} KiB, and some judges take only {}", size.kib(), safe_size.kib())
        }
        SubmitWarning::JudgeLacksHeader { header, judge } => format!(
            "<{header}> comes from an -isystem folder, and {judge} lacks it; \
             to bundle it, name that folder under [library] paths"
        ),
        SubmitWarning::HeaderLeftOut { header } => format!(
            "{header} is not inlined, and the judge may take the branch that includes it; \
             remove that #include, or put it under #ifdef LOCAL"
        ),
    }
}

/// Names the file that the user must copy by hand.
pub fn no_clipboard(reporter: &dyn Reporter, cause: NoClipboard, file: &Path) {
    let remedy = match cause {
        NoClipboard::OverSsh => "over ssh, add --print and copy from the terminal",
        NoClipboard::NoProgram => "that takes wl-copy, xclip or xsel; --print needs none",
    };
    reporter.note(&format!("There is no clipboard here ({remedy}). The file to submit is"));
    reporter.note(&format!("  {}", file.display()));
}

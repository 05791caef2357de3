//! Builds a package's program under the version of C or C++ that it was written for.

use std::ffi::OsString;

use crate::engine::build::compile::CompilerRun;
use crate::engine::build::diagnostics::points_at_a_line;
use crate::engine::build::languages::rules::CompileWith;
use crate::support::error::Result;

/// The standards to try, the newest first. A draft's name is used, such as `2b` for C++23, because
/// old and new compilers all know it.
pub const CPP_STANDARDS: &[&str] =
    &["gnu++2b", "gnu++2a", "gnu++17", "gnu++14", "gnu++11", "gnu++98"];
pub const C_STANDARDS: &[&str] = &["gnu2x", "gnu17", "gnu99", "gnu89"];

/// The year of a standard, and what a compiler from before that year calls it.
const DRAFT_NAMES: [(&str, &str); 5] =
    [("++26", "++2c"), ("++23", "++2b"), ("++20", "++2a"), ("++17", "++1z"), ("23", "2x")];

/// Builds under the standard `name`, which the package has declared.
///
/// If the compiler does not know that standard, the `candidates` are tried. If they all fail, the
/// result is the run that refused the standard. That is an error and not CE, since the source may
/// well be right.
pub fn declared(name: &str, candidates: &[&str], compile: &CompileWith) -> Result<CompilerRun> {
    let as_declared = compile(&[option(name)])?;
    if !refuses_the_standard(&as_declared) {
        return Ok(as_declared);
    }
    if let Some(draft) = draft_name(name) {
        let as_draft = compile(&[option(&draft)])?;
        if !refuses_the_standard(&as_draft) {
            return Ok(as_draft);
        }
    }
    let mut newest = newest_that_builds(candidates, compile)?;
    if !newest.run.succeeded() {
        return Ok(as_declared);
    }
    newest.messages +=
        &format!("note: this compiler does not know -std={name}, so an older standard was used\n");
    Ok(newest)
}

/// If no standard builds the program, the errors are those under the newest one.
pub fn newest_that_builds(candidates: &[&str], compile: &CompileWith) -> Result<CompilerRun> {
    for (index, name) in candidates.iter().enumerate() {
        let newest = compile(&[option(name)])?;
        if refuses_the_standard(&newest) {
            continue;
        }
        if newest.run.succeeded() || newest.run.broken_limit().is_some() {
            return Ok(newest);
        }
        // The linker failed, or a wrapper script takes no `-std`.
        if !points_at_a_line(&newest.messages) {
            break;
        }
        return Ok(older_that_builds(&newest, &candidates[index + 1..], compile)?.unwrap_or(newest));
    }
    // No standard is to blame, so the build command's own is used.
    compile(&[])
}

/// Looks for an older standard that builds a program which failed under the `newest`.
///
/// The oldest standard is checked first, as it is the quickest. If it gives the same error as the
/// newest, the source has a plain mistake, and the standards between them need not be tried.
fn older_that_builds(
    newest: &CompilerRun,
    older: &[&str],
    compile: &CompileWith,
) -> Result<Option<CompilerRun>> {
    let Some(oldest) = older.last() else { return Ok(None) };
    let under_oldest = compile(&[option(oldest), "-fsyntax-only".into()])?;
    if first_error(&newest.messages).is_some_and(|error| under_oldest.messages.contains(error)) {
        return Ok(None);
    }
    for name in older {
        let compiled = compile(&[option(name), "-Wfatal-errors".into()])?;
        if compiled.run.succeeded() {
            return Ok(Some(compiled));
        }
    }
    Ok(None)
}

/// The first error with its place, but without a suggestion such as `; did you mean 'x'?`. `None` if
/// the code may have raised the error itself, to ask for one particular standard.
fn first_error(messages: &str) -> Option<&str> {
    let line = messages.lines().find(|line| line.contains("error: "))?;
    if messages.contains("#error")
        || line.contains("static assert")
        || line.contains("static_assert")
    {
        return None;
    }
    line.split("; did you mean").next()
}

fn refuses_the_standard(compiled: &CompilerRun) -> bool {
    let is_refusal = |line: &str| {
        line.contains("-std=") && (line.contains("unrecognized") || line.contains("invalid value"))
    };
    !compiled.run.succeeded() && compiled.messages.lines().any(is_refusal)
}

/// `gnu++2b` for `gnu++23`.
fn draft_name(name: &str) -> Option<String> {
    let (year, draft) = DRAFT_NAMES.into_iter().find(|(year, _)| name.ends_with(year))?;
    Some(name.replace(year, draft))
}

fn option(name: &str) -> OsString {
    format!("-std={name}").into()
}

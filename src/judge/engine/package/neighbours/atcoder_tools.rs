//! atcoder-tools gives each problem a folder, with `in_1.txt`, `out_1.txt` and `metadata.json`.

use std::path::PathBuf;

use crate::engine::package::Outline;
use crate::engine::problem::{Comparison, Mode, TimeLimit, Tolerance};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::json::Json;
use crate::support::limits::Size;

const LARGEST_METADATA: Size = Size::from_mib(1);

/// `paths` are the files of the solution's folder.
pub fn add(paths: &[PathBuf], outline: &mut Outline) -> Result<()> {
    let cases = super::numbered_cases(paths, "in_#.txt", "out_#.txt");
    if cases.is_empty() {
        return Ok(());
    }
    outline.cases.extend(cases);

    let Some(path) = files::named(paths, "metadata.json") else { return Ok(()) };
    let metadata = super::read_json(path, LARGEST_METADATA)?;

    if let Some(time) = super::time_limit_in(metadata.get("timeout_ms")) {
        outline.limits.time = TimeLimit::Stated(time);
    }
    let judge = metadata.get("judge");
    match judge.get("judge_type").text() {
        Some("decimal") => {
            let tolerance = Some(tolerance_of(judge));
            outline.flow.comparison = Comparison { tolerance, ..Comparison::by(Mode::Tokens) };
        }
        Some("interactive") => outline.flow.is_interactive = true,
        _ => {}
    }
    Ok(())
}

fn tolerance_of(judge: &Json) -> Tolerance {
    let difference = judge.get("diff").number().unwrap_or(0.0);
    match judge.get("error_type").text() {
        Some("absolute") => Tolerance { absolute: difference, relative: 0.0 },
        Some("relative") => Tolerance { absolute: 0.0, relative: difference },
        _ => Tolerance::both(difference),
    }
}

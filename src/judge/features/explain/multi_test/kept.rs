//! Keeps a failing test in the cache under a short ID, by which the user can add it as a case.
//!
//! The ID comes from the test's input and answer alone. So it always means the test that was shown
//! with it, whatever has been judged or edited since, and whichever workspaces share the cache.

use std::fs;

use crate::engine::grade::KeptCase;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::files;
use crate::support::disk::write::Draft;
use crate::support::error::{fault, Result};

/// An ID has more hex digits than this only if another test has taken the shorter one.
const SHORTEST_ID: usize = 6;

/// `None` if the cache cannot be written.
pub fn keep(input: &str, answer: &str) -> Option<KeptCase> {
    let digest = Digest::of((input, answer)).to_hex();
    for length in SHORTEST_ID..=Digest::LENGTH {
        let kept = files_of(&digest[..length]).ok()?;
        let parts = [(&kept.input, input), (&kept.answer, answer)];
        let is_taken = parts
            .iter()
            .any(|(path, text)| fs::read(path).is_ok_and(|bytes| bytes != text.as_bytes()));
        if is_taken {
            continue;
        }
        for (path, text) in parts {
            if !path.is_file() {
                Draft::of(path, text.as_bytes()).ok()?.replace(path).ok()?;
            }
        }
        return Some(kept);
    }
    None
}

/// The ID of a test that [`keep`] has kept.
pub fn id_of(kept: &KeptCase) -> String {
    files::stem(&kept.input)
}

/// The test that has an ID, which the user has typed.
pub fn find(id: &str) -> Result<KeptCase> {
    if id.len() < SHORTEST_ID || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(fault!(Usage, "\"{id}\" is not the ID of a failing test")
            .next_step("copy the command from the report's line `save test`"));
    }
    let kept = files_of(&id.to_ascii_lowercase())?;
    if !kept.input.is_file() || !kept.answer.is_file() {
        return Err(fault!(Usage, "the cache has no failing test {id}").next_step(
            "judge the solution again, and copy the command from the line `save test`",
        ));
    }
    Ok(kept)
}

fn files_of(id: &str) -> Result<KeptCase> {
    let stem = cache::folder("failed")?.join(id);
    Ok(KeptCase { input: stem.with_extension("in"), answer: stem.with_extension("out") })
}

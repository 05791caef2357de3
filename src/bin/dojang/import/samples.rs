//! Replaces a problem's imported samples, and only those.
//!
//! The file `.samples` lists a checksum of each sample as it was imported. A case that is not in
//! it, or no longer matches it, is the user's, whatever its name.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::disk::write::Draft;
use crate::error::{FileContext, Result};
use crate::workspace::cases::{self, NewCase};

pub fn renew(folder: &Path, samples: &[(String, String)]) -> Result<()> {
    let list_path = folder.join(".samples");
    let old_list = fs::read_to_string(&list_path).unwrap_or_default();
    let mut ours = Vec::new();
    let mut users_inputs = Vec::new();
    for case in cases::find(folder)?.all.into_iter().filter(|case| case.name.starts_with("sample"))
    {
        let input = fs::read(&case.input).reading(&case.input)?;
        let answer = case.answer.as_ref().map(|path| fs::read(path).reading(path)).transpose()?;
        if answer.is_some_and(|answer| {
            old_list.lines().any(|line| line == entry(&case.name, &input, &answer))
        }) {
            ours.extend([case.input].into_iter().chain(case.answer));
        } else {
            users_inputs.push(input);
        }
    }
    // A sample whose answer the user has corrected would otherwise come back beside it.
    let wanted: Vec<_> = samples
        .iter()
        .filter(|(input, _)| !users_inputs.iter().any(|theirs| theirs == input.as_bytes()))
        .collect();
    let draft = |text: &str| Draft::of(&list_path, text.as_bytes());
    let drafts = wanted
        .iter()
        .map(|(input, answer)| Ok(NewCase { input: draft(input)?, answer: Some(draft(answer)?) }))
        .collect::<Result<Vec<_>>>()?;

    for path in ours {
        fs::remove_file(&path).writing(&path)?;
    }
    let mut list = String::new();
    for (new_case, (input, answer)) in drafts.iter().zip(wanted) {
        let name = new_case.save_numbered(folder, "sample")?.name;
        let _ = writeln!(list, "{}", entry(&name, input.as_bytes(), answer.as_bytes()));
    }
    draft(&list)?.replace(&list_path)
}

/// The name and a 64-bit FNV-1a checksum. Unlike std's hasher, that is the same in every release.
fn entry(name: &str, input: &[u8], answer: &[u8]) -> String {
    let bytes = input.iter().chain(&[0xff]).chain(answer).filter(|&&byte| byte != b'\r');
    let checksum = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{name} {checksum:016x}")
}

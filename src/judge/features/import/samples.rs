//! Replaces a problem's imported samples, and only those.
//!
//! The file `.samples` lists a checksum of each sample as it was imported. A case that is not in
//! it, or no longer matches it, is the user's, whatever its name.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::engine::package::stored_cases;
use crate::engine::workspace::new_case::taken_names;
use crate::support::disk::{batch, files};
use crate::support::error::{FileContext, Result};

const LIST: &str = ".samples";

pub fn renew(folder: &Path, samples: &[(String, String)]) -> Result<()> {
    let cases = stored_cases(folder)?;
    let old_list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    let entries: HashSet<&str> = old_list.lines().collect();
    let names: HashSet<&str> = entries.iter().filter_map(|line| line.split(' ').next()).collect();
    let inputs: HashSet<&[u8]> = samples.iter().map(|(input, _)| input.as_bytes()).collect();

    let (mut ours, mut users_inputs, mut taken) =
        (HashSet::new(), HashSet::new(), taken_names(folder)?);
    for case in cases.iter().filter(|case| case.name.starts_with("sample")) {
        let Some(path) = case.input_file() else { continue };
        let input = fs::read(path).reading(path)?;
        let is_ours = match &case.answer {
            Some(answer) => {
                entries.contains(&*entry(&case.name, &input, &fs::read(answer).reading(answer)?))
            }
            None => names.contains(&*case.name) && inputs.contains(&input[..]),
        };
        if is_ours {
            ours.extend([path].into_iter().chain(case.answer.as_deref()).map(files::name));
            taken.remove(&case.name.to_lowercase());
        } else {
            users_inputs.insert(input);
        }
    }
    // A sample whose answer the user has corrected would otherwise come back beside it.
    let wanted = samples.iter().filter(|(input, _)| !users_inputs.contains(input.as_bytes()));
    let free = (1..).map(|number| format!("sample_{number}")).filter(|name| !taken.contains(name));
    let (mut writes, mut list) = (Vec::new(), String::new());
    for ((input, answer), name) in wanted.zip(free) {
        list += &(entry(&name, input.as_bytes(), answer.as_bytes()) + "\n");
        writes.extend([
            (format!("{name}.in"), input.as_bytes()),
            (format!("{name}.out"), answer.as_bytes()),
        ]);
    }
    writes.push((LIST.to_string(), list.as_bytes()));
    writes.iter().for_each(|(name, _)| drop(ours.take(name)));
    batch::change(folder, &writes, &Vec::from_iter(ours))
}

fn entry(name: &str, input: &[u8], answer: &[u8]) -> String {
    format!("{name} {:016x}", files::checksum(input.iter().chain(&[0xff]).chain(answer)))
}

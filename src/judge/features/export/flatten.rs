//! Moves the files of a C or C++ program into one folder.
//!
//! DOMjudge takes no subfolders in a program, and a judge gives its compiler no folders to search.

use std::collections::HashSet;
use std::path::Path;

use super::program::PackedFile;
use crate::support::disk::files;

const SOURCE_EXTENSIONS: [&str; 7] = ["c", "cc", "cpp", "cxx", "h", "hh", "hpp"];

/// Leaves the files as they are if two have one name, or if a subfolder holds data, which the program
/// would open by its path.
pub fn flatten(program: &mut [PackedFile]) {
    let names: HashSet<String> = program.iter().map(|file| last_name(&file.place)).collect();
    let nested: Vec<&PackedFile> = program.iter().filter(|file| file.place.contains('/')).collect();
    if nested.is_empty() || names.len() < program.len() || !nested.into_iter().all(is_source) {
        return;
    }
    for file in program {
        file.place = last_name(&file.place);
        if !is_source(file) {
            continue;
        }
        if let Ok(text) = std::str::from_utf8(&file.bytes) {
            let lines = text.split_inclusive('\n').map(|line| without_folders(line, &names));
            file.bytes = lines.collect::<String>().into_bytes();
        }
    }
}

/// Turns `#include "../a.h"` into `#include "a.h"`, if `a.h` is among the names.
fn without_folders(line: &str, names: &HashSet<String>) -> String {
    let Some((directive, rest)) = line.split_once('"') else { return line.to_string() };
    let Some((path, after)) = rest.split_once('"') else { return line.to_string() };
    let name = last_name(path);
    if directive.replace([' ', '\t'], "") == "#include" && names.contains(&name) {
        format!("{directive}\"{name}\"{after}")
    } else {
        line.to_string()
    }
}

fn is_source(file: &PackedFile) -> bool {
    SOURCE_EXTENSIONS.contains(&files::extension(Path::new(&file.place)).as_str())
}

fn last_name(place: &str) -> String {
    files::name(Path::new(place))
}

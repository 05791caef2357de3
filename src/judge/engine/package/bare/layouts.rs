//! The ways in which judges and contests name an input and its answer.

use super::pairs::{pair, Found, Role};
use super::Listed;
use crate::engine::problem::Case;
use crate::support::error::{fault, Result};

struct Layout {
    /// In words, for when two fit.
    example: &'static str,
    /// What a file is, by its folder and its name.
    read: fn(&str, &str) -> Option<Role>,
}

const USUAL: Layout = Layout { example: "NAME.in with NAME.out", read: by_extension };
const OTHERS: [Layout; 4] = [
    Layout { example: "in/NAME with out/NAME", read: by_folder },
    Layout { example: "x.in.1 with x.out.1", read: by_infix },
    Layout { example: "I.1 with O.1", read: by_initial },
    Layout { example: "01 with 01.a", read: by_number },
];

/// A layout fits if it gives some input an answer. The usual one wins over any other.
pub fn choose(files: &[Listed], warnings: &mut Vec<String>) -> Result<Found> {
    let read = |layout: &Layout| {
        pair(files.iter().filter_map(|(name, path)| {
            let (folder, name) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
            Some(((layout.read)(folder, name)?, path))
        }))
    };
    let mut usual = read(&USUAL)?;
    // The cases that we save lie beside those of any layout.
    let is_added = |case: &Case| ["custom_", "stress_"].iter().any(|it| case.name.starts_with(it));
    let usual_fits = usual.cases.iter().any(|case| case.answer.is_some() && !is_added(case));
    let mut fitting = Vec::new();
    for layout in &OTHERS {
        match read(layout) {
            Ok(found) if found.cases.iter().any(|it| it.answer.is_some()) => {
                fitting.push((layout, found))
            }
            Err(error) if !usual_fits => return Err(error),
            _ => {}
        }
    }
    match (fitting.pop(), fitting.pop()) {
        (None, _) => Ok(usual),
        (Some((Layout { example, .. }, _)), _) if usual_fits => {
            warnings.push(format!("only {} is judged here, and not {example}", USUAL.example));
            Ok(usual)
        }
        (Some((_, mut found)), None) => {
            usual.cases.retain(|case| !found.cases.iter().any(|other| other.input == case.input));
            found.cases.append(&mut usual.cases);
            Ok(found)
        }
        (Some((second, _)), Some((first, _))) => Err(fault!(
            "the cases can be read in two ways, as {} and as {}; name a folder that holds only one",
            first.example,
            second.example
        )),
    }
}

/// The Baltic olympiad's answers end in `.sol`.
fn by_extension(folder: &str, name: &str) -> Option<Role> {
    let (stem, extension) = name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty())?;
    let key = || format!("{folder}{stem}");
    match extension.to_lowercase().as_str() {
        "in" => Some(Role::Input { key: key(), name: key(), is_sample: false }),
        "out" | "ans" => Some(Role::Answer(key())),
        "sol" => Some(Role::SpareAnswer(key())),
        _ => None,
    }
}

/// AtCoder's `in/a.txt` and `out/a.txt`, and HackerRank's `input/input00.txt`.
fn by_folder(folder: &str, name: &str) -> Option<Role> {
    let side = |part: &str| match part.to_lowercase().as_str() {
        "in" | "input" | "inputs" => Some(true),
        "out" | "output" | "outputs" => Some(false),
        _ => None,
    };
    let mut parts: Vec<&str> = folder.split('/').collect();
    let (at, is_input) =
        parts.iter().enumerate().rev().find_map(|(at, it)| Some((at, side(it)?)))?;
    parts.remove(at);
    let is_extension = |text: &str| text.chars().all(char::is_alphabetic);
    let stem = name.rsplit_once('.').filter(|(_, it)| is_extension(it)).map_or(name, |it| it.0);
    let bare = ["input", "output"].iter().find_map(|word| stem.strip_prefix(word)).unwrap_or(stem);
    let (key, name) = (parts.join("/") + bare, format!("{folder}{stem}"));
    (!stem.is_empty()).then(|| Role::of(is_input, key, name))
}

/// COCI's `x.in.1a`, whose samples are `x.dummy.in.1`.
fn by_infix(folder: &str, name: &str) -> Option<Role> {
    let input = name.split_once(".in.");
    let (task, number) = input.or(name.split_once(".out."))?;
    let (key, name) = (format!("{folder}{task}.{number}"), format!("{folder}{name}"));
    Some(match input {
        Some(_) => Role::Input { key, name, is_sample: task.ends_with(".dummy") },
        None => Role::Answer(key),
    })
}

/// Old USACO.
fn by_initial(folder: &str, name: &str) -> Option<Role> {
    let (initial, number) = name.split_once('.').filter(|(_, number)| is_number(number))?;
    let is_input = initial.eq_ignore_ascii_case("i");
    (is_input || initial.eq_ignore_ascii_case("o"))
        .then(|| Role::of(is_input, format!("{folder}{number}"), format!("{folder}{name}")))
}

/// Polygon.
fn by_number(folder: &str, name: &str) -> Option<Role> {
    let number = name.strip_suffix(".a").unwrap_or(name);
    let key = is_number(number).then(|| format!("{folder}{number}"))?;
    Some(Role::of(number == name, key.clone(), key))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

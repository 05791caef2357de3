//! The ways in which judges and contests name an input and its answer, such as `1.in` with `1.out`.
//! Each way is a *layout*, and [`choose`] finds the layout that a folder uses.

use super::pairs::{pair, FileRole, Pairing};
use super::ListedFile;
use crate::engine::problem::Case;
use crate::support::disk::compressed;
use crate::support::error::{fault, Result};

struct FileLayout {
    /// An example, by which messages name the layout.
    example: &'static str,
    /// Says which role a file has in this layout, if any. It takes the fields `folder` and `name`
    /// of a [`ListedFile`].
    classify: fn(&str, &str) -> Option<FileRole>,
}

const USUAL: FileLayout = FileLayout { example: "NAME.in with NAME.out", classify: by_extension };
const OTHERS: [FileLayout; 5] = [
    FileLayout { example: "in/NAME with out/NAME", classify: by_folder },
    FileLayout { example: "x.in.1 with x.out.1", classify: by_infix },
    FileLayout { example: "I.1 with O.1", classify: by_initial },
    FileLayout { example: "01 with 01.a", classify: by_number },
    FileLayout { example: "in_1.txt with out_1.txt", classify: by_first_word },
];

/// Pairs the files by the layout that fits them. A layout fits if it gives some input an answer.
/// The usual layout wins over any other, and two others that fit are an error.
pub fn choose(files: &[ListedFile], warnings: &mut Vec<String>) -> Result<Pairing> {
    let usual = USUAL.pair(files)?;
    // `add` and `stress` save their cases in the usual layout, beside cases of any layout.
    let usual_fits =
        usual.cases.iter().any(|case| case.answer.is_some() && !is_saved_by_a_command(case));

    let mut chosen: Option<(&FileLayout, Pairing)> = None;
    for layout in &OTHERS {
        let pairing = match layout.pair(files) {
            Ok(pairing) => pairing,
            // This layout will not be used, so its error does not matter.
            Err(_) if usual_fits => continue,
            Err(error) => return Err(error),
        };
        let fits = pairing.cases.iter().any(|case| case.answer.is_some());
        if !fits {
            continue;
        }
        let example = layout.example;
        if usual_fits {
            warnings.push(format!("only {} is judged here, and not {example}", USUAL.example));
        } else if let Some((earlier_layout, _)) = chosen {
            let earlier = earlier_layout.example;
            let error =
                fault!(Invalid, "the cases can be read in two ways, as {earlier} and as {example}");
            return Err(error.next_step("name a folder that holds only one"));
        } else {
            chosen = Some((layout, pairing));
        }
    }

    let Some((_, mut pairing)) = chosen else { return Ok(usual) };
    // The cases in the usual layout are kept too: saved cases, and inputs with no answer.
    for case in usual.cases {
        if !pairing.cases.iter().any(|other| other.input == case.input) {
            pairing.cases.push(case);
        }
    }
    Ok(pairing)
}

/// Whether some layout takes a file for an input or an answer.
pub fn has_role(file: &ListedFile) -> bool {
    let mut layouts = [&USUAL].into_iter().chain(&OTHERS);
    layouts.any(|layout| (layout.classify)(&file.folder, &file.name).is_some())
}

fn is_saved_by_a_command(case: &Case) -> bool {
    case.has_prefix(Case::CUSTOM_PREFIX) || case.has_prefix(Case::STRESS_PREFIX)
}

impl FileLayout {
    fn pair(&self, listed: &[ListedFile]) -> Result<Pairing> {
        let mut classified = Vec::new();
        for file in listed.iter().filter(|file| !compressed::has_plain_twin(&file.path)) {
            if let Some(role) = (self.classify)(&file.folder, &file.name) {
                classified.push((file.path.as_path(), role));
            }
        }
        pair(classified)
    }
}

/// `a.in` with `a.out` or `a.ans`. The Baltic olympiad's answers end in `.sol`.
fn by_extension(folder: &str, name: &str) -> Option<FileRole> {
    let (stem, extension) = name.rsplit_once('.')?;
    if stem.is_empty() {
        return None;
    }
    let key = format!("{folder}{stem}");
    match extension.to_lowercase().as_str() {
        "in" => Some(FileRole::input(key.clone(), key)),
        "out" | "ans" => Some(FileRole::Answer { key }),
        "sol" => Some(FileRole::FallbackAnswer { key }),
        _ => None,
    }
}

/// AtCoder's `in/a.txt` with `out/a.txt`, and HackerRank's `input/input00.txt` with
/// `output/output00.txt`. The key leaves out those words: `big/input/input00.txt` has `big/00`.
fn by_folder(folder: &str, name: &str) -> Option<FileRole> {
    let mut parts: Vec<&str> = folder.split('/').collect();
    let index = parts.iter().rposition(|part| is_case_folder(part))?;
    let role_folder = parts.remove(index);

    let stem = match name.rsplit_once('.') {
        Some((stem, extension)) if extension.chars().all(char::is_alphabetic) => stem,
        _ => name,
    };
    if stem.is_empty() {
        return None;
    }
    let label = stem.strip_prefix("input").or(stem.strip_prefix("output")).unwrap_or(stem);
    let key = parts.join("/") + label;
    if holds_inputs(role_folder) {
        Some(FileRole::input(key, format!("{folder}{stem}")))
    } else {
        Some(FileRole::Answer { key })
    }
}

/// COCI's `x.in.1a` with `x.out.1a`. Its samples are named `x.dummy.in.1`.
fn by_infix(folder: &str, name: &str) -> Option<FileRole> {
    if let Some((task, number)) = name.split_once(".in.") {
        return Some(FileRole::Input {
            key: format!("{folder}{task}.{number}"),
            name: format!("{folder}{name}"),
            is_sample: task.ends_with(".dummy"),
        });
    }
    let (task, number) = name.split_once(".out.")?;
    Some(FileRole::Answer { key: format!("{folder}{task}.{number}") })
}

/// Old USACO's `I.1` with `O.1`.
fn by_initial(folder: &str, name: &str) -> Option<FileRole> {
    let (initial, number) = name.split_once('.')?;
    if !is_number(number) {
        return None;
    }
    let key = format!("{folder}{number}");
    match initial {
        "I" | "i" => Some(FileRole::input(key, format!("{folder}{name}"))),
        "O" | "o" => Some(FileRole::Answer { key }),
        _ => None,
    }
}

/// Polygon's `01` with `01.a`.
fn by_number(folder: &str, name: &str) -> Option<FileRole> {
    if is_number(name) {
        let key = format!("{folder}{name}");
        return Some(FileRole::input(key.clone(), key));
    }
    let number = name.strip_suffix(".a").filter(|number| is_number(number))?;
    Some(FileRole::Answer { key: format!("{folder}{number}") })
}

/// atcoder-tools' `in_1.txt` with `out_1.txt`, cf-tool's `in1.txt` with `ans1.txt`, and
/// `input1.txt` with `output1.txt`.
fn by_first_word(folder: &str, name: &str) -> Option<FileRole> {
    let (stem, extension) = name.rsplit_once('.')?;
    if !extension.eq_ignore_ascii_case("txt") {
        return None;
    }
    let word_end = stem.find(|letter: char| !letter.is_alphabetic())?;
    let (word, label) = stem.split_at(word_end);
    if !is_number(label.trim_start_matches(['_', '-'])) {
        return None;
    }
    let key = format!("{folder}{label}");
    match word.to_lowercase().as_str() {
        "in" | "input" => Some(FileRole::input(key, format!("{folder}{stem}"))),
        "ans" | "answer" => Some(FileRole::Answer { key }),
        // Beside an `ans1.txt`, an `out1.txt` is what some solution printed.
        "out" | "output" => Some(FileRole::FallbackAnswer { key }),
        _ => None,
    }
}

/// Whether a folder of this name holds inputs or answers, which may then have any names.
pub fn is_case_folder(name: &str) -> bool {
    holds_inputs(name) || holds_answers(name)
}

fn holds_inputs(folder: &str) -> bool {
    is_one_of(folder, &["in", "input", "inputs"])
}

fn holds_answers(folder: &str) -> bool {
    is_one_of(folder, &["out", "output", "outputs"])
}

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|other| word.eq_ignore_ascii_case(other))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

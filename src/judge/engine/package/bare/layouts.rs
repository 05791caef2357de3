//! The ways in which judges and contests name an input and its answer.

use super::pairs::{pair, CaseFile, Pairing};
use super::ListedFile;
use crate::engine::problem::Case;
use crate::support::error::{fault, Result};

struct Layout {
    /// How messages name it.
    example: &'static str,
    /// Says what a file is, given its folder and its name as [`ListedFile`] has them.
    classify: fn(&str, &str) -> Option<CaseFile>,
}

const USUAL: Layout = Layout { example: "NAME.in with NAME.out", classify: by_extension };
const OTHERS: [Layout; 5] = [
    Layout { example: "in/NAME with out/NAME", classify: by_folder },
    Layout { example: "x.in.1 with x.out.1", classify: by_infix },
    Layout { example: "I.1 with O.1", classify: by_initial },
    Layout { example: "01 with 01.a", classify: by_number },
    Layout { example: "in_1.txt with out_1.txt", classify: by_first_word },
];

/// Pairs the files by the layout that fits them. A layout fits if it gives some input an answer.
/// The usual layout wins over any other, and two others that fit are an error.
pub fn choose(files: &[ListedFile], warnings: &mut Vec<String>) -> Result<Pairing> {
    let usual = USUAL.pair(files)?;
    // `add` and `stress` save their cases in the usual layout, beside cases of any layout.
    let usual_fits = usual.cases.iter().any(|case| case.answer.is_some() && !is_saved_by_us(case));

    let mut fitting: Option<(&Layout, Pairing)> = None;
    for layout in &OTHERS {
        let pairing = match layout.pair(files) {
            Ok(pairing) if pairing.cases.iter().any(|case| case.answer.is_some()) => pairing,
            Err(error) if !usual_fits => return Err(error),
            _ => continue,
        };
        if usual_fits {
            let warning =
                format!("only {} is judged here, and not {}", USUAL.example, layout.example);
            warnings.push(warning);
        } else if let Some((first, _)) = fitting {
            return Err(fault!(
                Invalid,
                "the cases can be read in two ways, as {} and as {}",
                first.example,
                layout.example
            )
            .next_step("name a folder that holds only one"));
        } else {
            fitting = Some((layout, pairing));
        }
    }

    let Some((_, mut pairing)) = fitting else { return Ok(usual) };
    for case in usual.cases {
        if !pairing.cases.iter().any(|other| other.input == case.input) {
            pairing.cases.push(case);
        }
    }
    Ok(pairing)
}

fn is_saved_by_us(case: &Case) -> bool {
    case.name.starts_with("custom_") || case.name.starts_with("stress_")
}

impl Layout {
    fn pair(&self, files: &[ListedFile]) -> Result<Pairing> {
        let mut classified = Vec::new();
        for file in files {
            if let Some(kind) = (self.classify)(&file.folder, &file.name) {
                classified.push((file.path.as_path(), kind));
            }
        }
        pair(classified)
    }
}

/// `a.in` with `a.out` or `a.ans`. The Baltic olympiad's answers end in `.sol`.
fn by_extension(folder: &str, name: &str) -> Option<CaseFile> {
    let (stem, extension) = name.rsplit_once('.')?;
    if stem.is_empty() {
        return None;
    }
    let key = format!("{folder}{stem}");
    match extension.to_lowercase().as_str() {
        "in" => Some(CaseFile::input(key.clone(), key)),
        "out" | "ans" => Some(CaseFile::Answer { key }),
        "sol" => Some(CaseFile::FallbackAnswer { key }),
        _ => None,
    }
}

/// AtCoder's `in/a.txt` with `out/a.txt`, and HackerRank's `input/input00.txt` with
/// `output/output00.txt`. The key leaves out those words: `big/input/input00.txt` has `big/00`.
fn by_folder(folder: &str, name: &str) -> Option<CaseFile> {
    let holds_inputs = |part: &str| is_one_of(part, &["in", "input", "inputs"]);
    let holds_answers = |part: &str| is_one_of(part, &["out", "output", "outputs"]);

    let mut parts: Vec<&str> = folder.split('/').collect();
    let index = parts.iter().rposition(|part| holds_inputs(part) || holds_answers(part))?;
    let side = parts.remove(index);

    let stem = match name.rsplit_once('.') {
        Some((stem, extension)) if extension.chars().all(char::is_alphabetic) => stem,
        _ => name,
    };
    if stem.is_empty() {
        return None;
    }
    let label = stem.strip_prefix("input").or(stem.strip_prefix("output")).unwrap_or(stem);
    let key = parts.join("/") + label;
    if holds_inputs(side) {
        Some(CaseFile::input(key, format!("{folder}{stem}")))
    } else {
        Some(CaseFile::Answer { key })
    }
}

/// COCI's `x.in.1a` with `x.out.1a`. Its samples are named `x.dummy.in.1`.
fn by_infix(folder: &str, name: &str) -> Option<CaseFile> {
    if let Some((task, number)) = name.split_once(".in.") {
        return Some(CaseFile::Input {
            key: format!("{folder}{task}.{number}"),
            name: format!("{folder}{name}"),
            is_sample: task.ends_with(".dummy"),
        });
    }
    let (task, number) = name.split_once(".out.")?;
    Some(CaseFile::Answer { key: format!("{folder}{task}.{number}") })
}

/// Old USACO's `I.1` with `O.1`.
fn by_initial(folder: &str, name: &str) -> Option<CaseFile> {
    let (initial, number) = name.split_once('.')?;
    if !is_number(number) {
        return None;
    }
    let key = format!("{folder}{number}");
    match initial {
        "I" | "i" => Some(CaseFile::input(key, format!("{folder}{name}"))),
        "O" | "o" => Some(CaseFile::Answer { key }),
        _ => None,
    }
}

/// Polygon's `01` with `01.a`.
fn by_number(folder: &str, name: &str) -> Option<CaseFile> {
    if is_number(name) {
        let key = format!("{folder}{name}");
        return Some(CaseFile::input(key.clone(), key));
    }
    let number = name.strip_suffix(".a").filter(|number| is_number(number))?;
    Some(CaseFile::Answer { key: format!("{folder}{number}") })
}

/// atcoder-tools' `in_1.txt` with `out_1.txt`, cf-tool's `in1.txt` with `ans1.txt`, and
/// `input1.txt` with `output1.txt`.
fn by_first_word(folder: &str, name: &str) -> Option<CaseFile> {
    let (stem, extension) = name.rsplit_once('.')?;
    if !extension.eq_ignore_ascii_case("txt") {
        return None;
    }
    let (word, label) = stem.split_at(stem.find(|letter: char| !letter.is_alphabetic())?);
    if !is_number(label.trim_start_matches(['_', '-'])) {
        return None;
    }
    let key = format!("{folder}{label}");
    match word.to_lowercase().as_str() {
        "in" | "input" => Some(CaseFile::input(key, format!("{folder}{stem}"))),
        "ans" | "answer" => Some(CaseFile::Answer { key }),
        // Beside an `ans1.txt`, an `out1.txt` is what some solution printed.
        "out" | "output" => Some(CaseFile::FallbackAnswer { key }),
        _ => None,
    }
}

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|other| word.eq_ignore_ascii_case(other))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

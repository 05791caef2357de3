//! Hints from what a program said as it died, from the files that it left, and from its source.

use std::path::Path;

use super::Explainer;
use crate::engine::build::java;
use crate::engine::grade::{Detail, Tester};
use crate::engine::verdict::Verdict;
use crate::support::formats::directives::{lines, Directive};
use crate::support::formats::lex;

const OVERFLOW_SIGNS: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "has overflowed its stack",
    "stack overflow",
    "stack-overflow",
];
const MISSING_FILE_SIGNS: [&str; 4] =
    ["FileNotFound", "NoSuchFile", "kind: NotFound", "o such file or directory"];

pub fn hint(
    explainer: &Explainer,
    tester: &Tester,
    verdict: Verdict,
    detail: &Detail,
) -> Option<String> {
    let stderr = String::from_utf8_lossy(&detail.stderr);
    let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    if verdict != Verdict::WrongAnswer && says(&OVERFLOW_SIGNS) {
        return Some(too_deep(&explainer.language));
    }
    let streams = tester.problem.flow.streams();
    let is_unnamed =
        |name: &String| ![&streams.input_file, &streams.output_file].contains(&&Some(name.clone()));
    let unread = file_names(&stderr)
        .filter(|_| says(&MISSING_FILE_SIGNS))
        .chain(file_names(&explainer.source).filter(|_| says(&MISSING_FILE_SIGNS)));
    let unread = unread.chain(reopened_input(&explainer.source)).find(is_unnamed);
    let is_silent = detail.texts.output.as_ref().is_some_and(|text| text.bytes.is_empty());
    match (unread, detail.left_files.iter().find(|name| is_silent && is_unnamed(name))) {
        (Some(name), _) if streams.input_file.is_none() => Some(format!(
            "it opens {name}, and the input comes on stdin; remove that freopen or open, or set input_file = \"{name}\" in problem.toml"
        )),
        (_, Some(name)) if streams.output_file.is_none() => Some(format!(
            "it printed nothing, and wrote {name}; remove that freopen or open, or set output_file = \"{name}\" in problem.toml"
        )),
        _ => None,
    }
}

pub fn too_deep(language: &str) -> String {
    let remedy = match language {
        "py" => "raise sys.setrecursionlimit, or loop over a stack of your own",
        "java" | "kt" => "run it in a Thread with a larger stack, or loop over a stack of your own",
        "rs" => "give a spawned thread a larger stack_size, or loop over a stack of your own",
        _ => "keep large arrays out of the function, or loop over a stack of your own",
    };
    format!("the recursion goes too deep and overflows the stack; check that it ends, and then {remedy}")
}

/// The words that look like the name of a file of input.
fn file_names(text: &str) -> impl Iterator<Item = String> + '_ {
    let words = text.split(|c: char| !lex::is_word_part(c) && !"./-".contains(c));
    words
        .filter(|word| {
            *word != "System.in" && [".in", ".txt", ".inp"].iter().any(|it| word.ends_with(it))
        })
        .map(String::from)
}

/// C's `freopen` fails without a word. Under an `#if` it may not have been called at all.
fn reopened_input(source: &str) -> Option<String> {
    let tokens = source.contains("freopen").then(|| lex::c::tokens(source))?;
    let mut depth = 0;
    lines(&tokens).iter().find_map(|line| {
        depth += i32::from(line.directive == Directive::If)
            - i32::from(line.directive == Directive::EndIf);
        let code: Vec<&str> = line.code().collect();
        let is_certain = depth == 0
            && line.directive == Directive::None
            && !code.contains(&"if")
            && !source.contains("fopen(");
        let call =
            code.windows(7).find(|it| it[0] == "freopen" && it[6] == "stdin" && is_certain)?;
        call[2].strip_prefix('"').map(|name| name.trim_end_matches('"').to_string())
    })
}

pub fn of_compile_error(source: &Path) -> Option<String> {
    let text = std::fs::read_to_string(source)
        .ok()
        .filter(|_| source.extension().is_some_and(|it| it == "java"))?;
    let name = java::local_package(
        &text,
        &Vec::from_iter(source.ancestors().skip(1).take(2).map(Path::to_path_buf)),
    )?;
    Some(format!(
        "it imports your package {name}, and a judge takes only one file; paste those classes in"
    ))
}

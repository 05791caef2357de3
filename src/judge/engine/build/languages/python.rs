//! Python 3.

use std::path::{Path, PathBuf};

pub use super::python_modules::{imports, locate, Located};
use super::rules::{Plan, Rules};
use super::Language;
use crate::engine::build::stage::Stage;
use crate::support::process::PYTHON;

const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn language() -> Language {
    let run = format!("{PYTHON} -B -X utf8 {{source}}");
    let build = [PYTHON, "-c", CHECK_SYNTAX, "{source}"].map(String::from).into();
    Language { build, ..Language::new("py", &Python, "", &run, "") }
}

struct Python;

impl Rules for Python {
    /// An import that is relative is looked for beside the file, and above it.
    fn mentioned(&self, text: &str, file: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
        let roots = Vec::from_iter(
            file.ancestors().skip(1).take(3).map(PathBuf::from).chain(search.to_vec()),
        );
        imports(text, "").iter().filter_map(|name| locate(name, &roots)).map(|it| it.path).collect()
    }

    fn search_variable(&self) -> Option<&'static str> {
        Some("PYTHONPATH")
    }

    /// With a grader, it is still the solution whose syntax is checked.
    fn arrange(&self, stage: &mut Stage) -> Plan {
        Plan::of([&stage.files[0].place].into_iter())
    }

    fn obstacle(&self, text: &str) -> Option<String> {
        is_python_2(text).then(|| "it is Python 2".to_string())
    }

    /// Kattis runs Python under PyPy.
    fn is_slower_here(&self, run: &[String]) -> bool {
        !run.iter().any(|word| word.contains("pypy"))
    }
}

fn is_python_2(text: &str) -> bool {
    let code = || text.lines().map(|line| line.split('#').next().unwrap_or("").trim());
    let is_print_statement = |line: &str| {
        let starts_value = |c: char| c.is_alphanumeric() || "\"'_".contains(c);
        line.strip_prefix("print ").is_some_and(|rest| rest.trim_start().starts_with(starts_value))
    };
    let calls_undefined = |name: &str| {
        code().any(|line| line.contains(&format!("{name}(")))
            && ![format!("{name} ="), format!("{name}="), format!("def {name}")]
                .iter()
                .any(|definition| text.contains(definition))
    };
    match text.lines().next().filter(|line| line.starts_with("#!")) {
        Some(line) if line.contains("python3") || line.contains("pypy3") => false,
        Some(line) if line.contains("python2") => true,
        _ => {
            code().any(is_print_statement)
                || ["raw_input", "xrange"].into_iter().any(calls_undefined)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_2_is_told_by_its_first_line_or_by_what_only_it_has() {
        for (text, expected) in [
            ("#!/usr/bin/env python2\nprint(1)", true),
            ("if 1:\n  print 'a'", true),
            ("print(raw_input())", true),
            ("xrange = range\nxrange(3)", false),
            ("# print x\nprint (x)", false),
        ] {
            assert_eq!(is_python_2(text), expected, "{text}");
        }
    }
}

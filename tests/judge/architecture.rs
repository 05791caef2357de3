//! Holds the code to what `docs/architecture.md` says of it.

use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = include_str!("../../docs/architecture.md");

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn in_judge(path: &str) -> PathBuf {
    root().join("src/judge").join(path)
}

/// The parts of a text that stand between backticks.
fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('`').skip(1).step_by(2))
}

/// The paths in the table of modules, from the top down: `interface/cli/`, …, `support/words.rs`.
fn listed_modules() -> Vec<&'static str> {
    let section = PAGE.split("\n## ").find(|section| section.starts_with("The modules")).unwrap();
    let rows = section.lines().filter(|line| line.starts_with("| `"));
    rows.map(|row| code_spans(row).next().unwrap()).collect()
}

/// How code names a module: `support::words` for `support/words.rs`.
fn rust_path(module: &str) -> String {
    module.trim_end_matches(".rs").trim_end_matches('/').replace('/', "::")
}

/// The text of all the Rust files at or under a path.
fn code_under(path: &Path) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code_under(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

#[test]
fn every_path_that_the_page_names_exists() {
    for path in code_spans(PAGE).filter(|span| span.contains('/') && !span.contains(' ')) {
        assert!(root().join(path).exists() || in_judge(path).exists(), "there is no {path}");
    }
}

#[test]
fn the_table_lists_every_module() {
    let listed: Vec<PathBuf> = listed_modules().into_iter().map(in_judge).collect();
    for layer in ["interface", "features", "engine", "support"] {
        for entry in fs::read_dir(in_judge(layer)).unwrap() {
            let path = entry.unwrap().path();
            assert!(path.ends_with("mod.rs") || listed.contains(&path), "{path:?} is not listed");
        }
    }
}

#[test]
fn no_module_uses_one_that_is_listed_above_it() {
    let modules = listed_modules();
    for (position, module) in modules.iter().enumerate() {
        let code = code_under(&in_judge(module));
        for above in &modules[..position] {
            let import = format!("crate::{}", rust_path(above));
            assert!(!code.contains(&import), "{module} uses {above}");
        }
    }
}

/// The test above looks for paths that start at `crate`.
#[test]
fn no_module_reaches_another_through_super() {
    for module in listed_modules() {
        let path = in_judge(module);
        assert!(!code_under(&path).contains("super::super::"), "{module}");
        let top_file = if path.is_dir() { path.join("mod.rs") } else { path };
        assert!(!code_under(&top_file).contains("\nuse super::"), "{module}");
    }
}

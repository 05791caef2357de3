//! Replaces a call of `include!`, `include_str!` or `include_bytes!` with the file that it names.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use super::rewrite::Rewritten;
use crate::engine::bundle::rust::file::RustFile;
use crate::engine::bundle::{BundleFailure, BundleResult, LARGEST_BUNDLE};
use crate::support::error::FileContext;
use crate::support::formats::DEEPEST;
use crate::support::limits::Size;

/// In `#[cfg(unix)] include!("a.rs");` the attribute applies to every item of the file. Before the
/// file's bare text it would apply only to the first. So that text goes into a call of this macro,
/// which expands to its argument.
const WRAPPER_DEFINITION: &str =
    "#[macro_export] macro_rules! __included { ($($code:tt)*) => { $($code)* } }";

#[derive(Default)]
pub struct Includer {
    has_called_wrapper: Cell<bool>,
}

impl Includer {
    /// Replaces the call that starts at `at`. `depth` counts the calls through which `file` was
    /// itself included.
    pub fn inline(
        &self,
        file: &RustFile,
        at: usize,
        path: &Path,
        depth: usize,
    ) -> BundleResult<Rewritten<'static>> {
        // The macro's name and a `!` come before the parenthesis.
        let open_parenthesis = at + 2;
        let mut next = file.skip(open_parenthesis);
        let text = match file.text(at) {
            "include_bytes" => format!("b\"{}\"", fs::read(path).reading(path)?.escape_ascii()),
            "include_str" => format!("{:?}", fs::read_to_string(path).reading(path)?),
            _ => {
                let follows_attribute = file.before(at) == "]";
                let stands_for_items =
                    follows_attribute || matches!(file.before(at), "" | ";" | "{" | "}");
                // A semicolon after the file's last item would be a syntax error.
                if stands_for_items && file.text(next) == ";" {
                    next += 1;
                }
                let code = self.code_in(path, depth)?;
                if follows_attribute {
                    self.has_called_wrapper.set(true);
                    format!("crate::__included! {{\n{code}\n}}")
                } else {
                    format!("\n{code}\n")
                }
            }
        };
        Ok(Rewritten::new(text, next))
    }

    /// The text of a Rust file, with the files that it includes in turn.
    fn code_in(&self, path: &Path, depth: usize) -> BundleResult<String> {
        let file = RustFile::read(path.to_path_buf())?;
        let mut code = String::new();
        let mut at = 0;
        while at < file.all().end {
            code += file.gap(at);
            // A call whose file is missing stays, because a `cfg` may turn it off.
            let Some(included) = file.included(at).filter(|included| included.is_file()) else {
                code += file.text(at);
                at += 1;
                continue;
            };
            if depth >= DEEPEST || Size(code.len() as u64) > LARGEST_BUNDLE {
                return Err(BundleFailure::Refused(format!(
                    "{}: its files include each other without end",
                    file.place_of(at)
                )));
            }
            let rewritten = self.inline(&file, at, &included, depth + 1)?;
            code += &rewritten.text;
            at = rewritten.next;
        }
        Ok(code + file.gap(at))
    }

    /// The macro that the bundle must define, if any of the inlined text calls it.
    pub fn wrapper_definition(&self) -> Option<&'static str> {
        self.has_called_wrapper.get().then_some(WRAPPER_DEFINITION)
    }
}

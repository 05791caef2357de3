//! Replaces a call of `include!`, `include_str!` or `include_bytes!` with the file that it names.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use super::rewrite::Rewritten;
use crate::engine::bundle::rust::file::{IncludeCall, RustFile};
use crate::engine::bundle::{BundleFailure, BundleResult, LARGEST_BUNDLE};
use crate::support::error::FileContext;
use crate::support::formats::DEEPEST;
use crate::support::limits::Size;

/// This macro expands to its argument, and takes the place of `include!`. The file's bare text would
/// not mean the same as the call did:
///
/// - If `k.rs` holds `1 + 2`, then `2 * include!("k.rs")` is 6, but `2 * 1 + 2` is 4.
/// - In `#[cfg(unix)] include!("a.rs");` the attribute applies to every item of the file, and not
///   only to the first.
const WRAPPER_DEFINITION: &str =
    "#[macro_export] macro_rules! __included { ($($code:tt)*) => { $($code)* } }";

/// Gives the bundle's text for the token at a position in an included file, or `None` if the
/// token stays as it is.
type RewriteToken<'a, 't> = dyn Fn(&RustFile, usize) -> Option<Rewritten<'t>> + 'a;

#[derive(Default)]
pub struct Includer {
    has_called_wrapper: Cell<bool>,
}

impl Includer {
    /// Replaces a call in one of a crate's own files.
    pub fn inline<'t>(
        &self,
        file: &RustFile,
        call: &IncludeCall,
        rewrite: &RewriteToken<'_, 't>,
    ) -> BundleResult<Rewritten<'t>> {
        let depth = 0;
        self.inline_nested(file, call, rewrite, depth)
    }

    /// `depth` counts the calls through which `file` was itself included.
    fn inline_nested<'t>(
        &self,
        file: &RustFile,
        call: &IncludeCall,
        rewrite: &RewriteToken<'_, 't>,
        depth: usize,
    ) -> BundleResult<Rewritten<'t>> {
        let path = &call.path;
        let after_call = file.after_group(call.opening_bracket);
        let text = match file.text(call.name) {
            "include_bytes" => format!("b\"{}\"", fs::read(path).reading(path)?.escape_ascii()),
            "include_str" => format!("{:?}", fs::read_to_string(path).reading(path)?),
            _ => {
                self.has_called_wrapper.set(true);
                let code = self.code_in(path, rewrite, depth)?;
                // The call keeps its own brackets, since they decide whether a `;` must follow.
                let opening = file.text(call.opening_bracket);
                let closing = file.before(after_call);
                format!("crate::__included!{opening}\n{code}\n{closing}")
            }
        };
        Ok(Rewritten::new(text, after_call))
    }

    /// The text of a Rust file, with the files that it includes in turn.
    fn code_in(&self, path: &Path, rewrite: &RewriteToken, depth: usize) -> BundleResult<String> {
        let file = RustFile::read(path.to_path_buf())?;
        let mut code = String::new();
        let mut at = 0;
        while file.all().contains(&at) {
            code += file.gap_before(at);
            let rewritten = match file.include_call(at) {
                // A call whose file is missing stays, because a `cfg` may turn it off.
                Some(call) if call.path.is_file() => {
                    if depth >= DEEPEST || Size(code.len() as u64) > LARGEST_BUNDLE {
                        return Err(BundleFailure::Refused(format!(
                            "{}: its files include each other without end",
                            file.place_of(at)
                        )));
                    }
                    self.inline_nested(&file, &call, rewrite, depth + 1)?
                }
                _ => match rewrite(&file, at) {
                    Some(rewritten) => rewritten,
                    None => Rewritten::new(file.text(at), at + 1),
                },
            };
            code += &rewritten.text;
            at = rewritten.next;
        }
        Ok(code + file.gap_before(at))
    }

    /// The macro that the bundle must define, if any of the inlined text calls it.
    pub fn wrapper_definition(&self) -> Option<&'static str> {
        self.has_called_wrapper.get().then_some(WRAPPER_DEFINITION)
    }
}

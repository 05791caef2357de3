//! Writes the text of a C or C++ bundle for the module `inline`: the lines that are copied from the
//! user's files, and the headings and guards that we add.

use std::mem;
use std::path::Path;

use super::headers::{is_on_judge, CFile, Headers};
use super::layout::{has_code, is_blank, is_in_notice, write_line};
use crate::engine::bundle::writer::{CodeLayout, Writer};
use crate::engine::bundle::BundleRequest;
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::formats::directives::{self, Line, Name};
use crate::support::formats::lex::{Kind, Token};
use crate::support::limits::Size;

/// How many digits of a header's digest go into the name of its guard.
const GUARD_DIGITS: usize = 12;

pub struct CWriter<'a> {
    request: &'a BundleRequest<'a>,
    headers: &'a Headers,
    /// The solution's own lines are always copied verbatim.
    header_layout: CodeLayout,
    writer: Writer,
    /// How deeply the current line is nested in headers. This is 0 in the solution's own file.
    open_headers: usize,
    /// Whether a header has been written since the solution's last line of text.
    solution_needs_heading: bool,
    /// Whether a `__has_include` has been replaced by its value.
    pub has_replaced_query: bool,
}

impl<'a> CWriter<'a> {
    pub fn new(
        request: &'a BundleRequest,
        headers: &'a Headers,
        layout: CodeLayout,
    ) -> CWriter<'a> {
        CWriter {
            request,
            headers,
            header_layout: layout,
            writer: Writer::default(),
            open_headers: 0,
            solution_needs_heading: false,
            has_replaced_query: false,
        }
    }

    pub fn size(&self) -> Size {
        Size(self.writer.merged.text.len() as u64)
    }

    pub fn take(&mut self) -> Merged {
        mem::take(&mut self.writer).merged
    }

    pub fn start_header(&mut self, name: &Name) {
        self.open_headers += 1;
        // An absolute path would publish the name of the user's home folder.
        let path = Path::new(&name.path);
        let title = if path.is_absolute() { files::name(path) } else { name.path.clone() };
        self.writer.heading("//", &title);
    }

    pub fn end_header(&mut self) {
        self.open_headers -= 1;
        self.solution_needs_heading = true;
        self.writer.end_line();
        // A final backslash must not join the next file's first line to this file's last.
        if self.writer.merged.text.trim_end_matches([' ', '\t', '\n']).ends_with('\\') {
            self.writer.push("\n");
        }
    }

    pub fn start_guard(&mut self, header: &CFile) {
        let guard = format!("ONCE_{}", &header.digest[..GUARD_DIGITS]);
        self.writer.line(&format!("#ifndef {guard}\n#define {guard}"));
    }

    pub fn end_guard(&mut self) {
        self.writer.line("#endif");
    }

    /// Copies `lines[index]` of the file at `path`.
    pub fn copy_line(&mut self, lines: &[Line], index: usize, path: &Path) {
        let line = &lines[index];
        let is_in_solution = self.open_headers == 0;
        let mut layout = if is_in_solution { CodeLayout::Original } else { self.header_layout };
        if layout == CodeLayout::Compact {
            if is_in_notice(lines, index) {
                layout = CodeLayout::Original;
            } else if !has_code(line) {
                return;
            }
        }
        if is_in_solution && self.solution_needs_heading && !is_blank(line) {
            self.writer.heading("//", &format!("the solution, {}", files::name(path)));
            self.solution_needs_heading = false;
        }
        let tokens = self.with_queries_replaced(line.tokens, path);
        self.writer.locate(path, line.tokens[0].line);
        write_line(&mut self.writer, &tokens, layout);
    }

    /// Replaces each `__has_include` of one of the user's headers by `1`. The header is now a
    /// part of the bundle, and the online judge has no such file to find.
    fn with_queries_replaced<'t>(&mut self, tokens: &[Token<'t>], path: &Path) -> Vec<Token<'t>> {
        let mut replaced = Vec::with_capacity(tokens.len());
        let mut at = 0;
        while let Some(&token) = tokens.get(at) {
            match query_at(tokens, at) {
                Some(query) if self.is_bundled(&query.header, path) => {
                    replaced.push(Token { kind: Kind::Word, text: "1", ..token });
                    self.has_replaced_query = true;
                    at = query.end;
                }
                _ => {
                    replaced.push(token);
                    at += 1;
                }
            }
        }
        replaced
    }

    fn is_bundled(&self, name: &Name, includer: &Path) -> bool {
        self.headers.folder_of(name, includer).is_some() && !is_on_judge(self.request, name)
    }
}

/// A `__has_include(NAME)` expression.
struct IncludeQuery {
    header: Name,
    /// The position after the closing parenthesis.
    end: usize,
}

/// Reads the `__has_include(NAME)` that starts at this token, if there is one.
fn query_at(tokens: &[Token], at: usize) -> Option<IncludeQuery> {
    if tokens[at].text != "__has_include" {
        return None;
    }
    let next_code = |from: usize| (from..tokens.len()).find(|&index| tokens[index].is_code());
    let open_parenthesis = next_code(at + 1)?;
    let name_start = next_code(open_parenthesis + 1)?;
    let (header, after_name) = directives::name_at(tokens, name_start)?;
    let close_parenthesis = next_code(after_name)?;
    Some(IncludeQuery { header, end: close_parenthesis + 1 })
}

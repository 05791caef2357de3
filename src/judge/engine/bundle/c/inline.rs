//! Walks through a C or C++ solution, and replaces each `#include` of one of the user's headers
//! with the text of that header.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::bounds::InlineProgress;
use super::branches::Branches;
use super::conditions::{JudgeMacros, Truth};
use super::headers::{is_on_judge, CFile, Headers};
use super::output::CWriter;
use crate::engine::build::Language;
use crate::engine::bundle::writer::CodeLayout;
use crate::engine::bundle::{Bundle, BundleFailure, BundleRequest, BundleResult};
use crate::support::disk::files;
use crate::support::formats::directives::{self, Directive, Line, Name};
use crate::support::formats::lex;

/// Only the compiler and the system have headers in these folders.
const SYSTEM_PREFIXES: [&str; 5] = ["bits/", "ext/", "sys/", "tr1/", "tr2/"];

/// Which headers to inline. Each set holds the real paths of the headers that the preprocessor has
/// read on this machine.
#[derive(Clone, Copy)]
pub enum Selection<'a> {
    /// The headers that the judge may read, according to the conditions around them.
    Predicted,
    /// The predicted headers, and also those in the set.
    PredictedOrRead(&'a HashSet<PathBuf>),
    /// Only the headers in the set.
    OnlyRead(&'a HashSet<PathBuf>),
}

pub struct Inliner<'a> {
    pub request: &'a BundleRequest<'a>,
    pub language: &'a Language,
    pub headers: &'a Headers,
}

#[derive(Default)]
pub struct Inlined {
    pub bundle: Bundle,
    /// Whether the bundle differs from the solution's own file.
    pub is_changed: bool,
    /// Whether the preprocessor must check the bundle. That is so if the solution includes any
    /// header that may be the user's.
    pub needs_the_compiler: bool,
}

/// Why inlining has stopped.
pub struct InlineFailure {
    pub failure: BundleFailure,
    /// This is false if the failure is inside an `#if` branch, which the compiler may skip.
    pub is_certain: bool,
}

impl Inliner<'_> {
    /// The headers keep their layout, unless that makes the bundle too large.
    pub fn run(&self, selection: Selection) -> Result<Inlined, InlineFailure> {
        let readable = self.run_with(selection, CodeLayout::Original)?;
        if self.request.fits(&readable.bundle.merged) {
            return Ok(readable);
        }
        self.run_with(selection, CodeLayout::Compact)
    }

    fn run_with(&self, selection: Selection, layout: CodeLayout) -> Result<Inlined, InlineFailure> {
        let mut pass = InlinePass {
            request: self.request,
            headers: self.headers,
            selection,
            output: CWriter::new(self.request, self.headers, layout),
            macros: JudgeMacros::new(&self.language.local_flags, self.request.defines_online_judge),
            branches: Branches::default(),
            open_files: Vec::new(),
            includes_seen: 0,
            result: Inlined::default(),
        };
        match pass.inline_solution() {
            Ok(()) => Ok(pass.result),
            Err(failure) => Err(InlineFailure { failure, is_certain: pass.branches.depth() == 0 }),
        }
    }
}

/// One walk through the solution and its headers.
struct InlinePass<'a> {
    request: &'a BundleRequest<'a>,
    headers: &'a Headers,
    selection: Selection<'a>,
    output: CWriter<'a>,
    macros: JudgeMacros,
    branches: Branches,
    /// The real paths of the files that are being read, the solution's first.
    open_files: Vec<PathBuf>,
    includes_seen: usize,
    result: Inlined,
}

impl InlinePass<'_> {
    fn inline_solution(&mut self) -> BundleResult<()> {
        let solution = self.headers.load(&self.request.source.main)?;
        self.copy_file(&solution)?;
        self.result.is_changed |= self.output.has_replaced_query;
        self.result.bundle.merged = if self.result.is_changed {
            self.output.take()
        } else {
            Bundle::unchanged(self.request.source)?.merged
        };
        Ok(())
    }

    fn inline_header(&mut self, header: &CFile, name: &Name) -> BundleResult<()> {
        self.result.is_changed = true;
        if self.branches.is_sure_to_be_read(header) {
            return Ok(());
        }
        let progress = InlineProgress {
            open_files: &self.open_files,
            bundle_size: self.output.size(),
            includes_seen: self.includes_seen,
        };
        progress.check_before_entering(header)?;

        // `#pragma once` means nothing in a bundle, so a header that may get copies in several
        // branches needs a guard of ours.
        let may_repeat = self.branches.depth() > 0 || self.branches.has_copy_anywhere(header);
        let needs_guard = header.has_pragma_once && !header.has_guard && may_repeat;

        self.output.start_header(name);
        if needs_guard {
            self.output.start_guard(header);
        }
        self.copy_file(header)?;
        self.output.end_header();
        if needs_guard {
            self.output.end_guard();
        }
        Ok(())
    }

    fn copy_file(&mut self, file: &CFile) -> BundleResult<()> {
        if file.is_read_once() {
            self.branches.record_copy(file);
        }
        self.open_files.push(file.real_path.clone());
        let outer_depth = self.branches.depth();
        // A file's own guard starts no branch, since the first copy of the file is always read.
        let mut is_before_guard = file.has_guard;

        let tokens = lex::c::tokens(&file.text);
        let lines = directives::lines(&tokens);
        for (index, line) in lines.iter().enumerate() {
            match &line.directive {
                Directive::None => {}
                Directive::PragmaOnce => continue,
                Directive::Include(Some(name)) => {
                    if self.replace_include(name, &file.path)? {
                        continue;
                    }
                }
                Directive::If if is_before_guard => is_before_guard = false,
                _ => self.follow_directive(line, outer_depth),
            }
            self.output.copy_line(&lines, index, &file.path);
        }

        self.branches.end_down_to(outer_depth);
        self.open_files.pop();
        Ok(())
    }

    /// `outer_depth` counts the branches that were open when the current file began. No directive
    /// of this file can end one of those.
    fn follow_directive(&mut self, line: &Line, outer_depth: usize) {
        let words: Vec<&str> = line.code().collect();
        let depth = self.branches.depth();
        match line.directive {
            Directive::If => self.branches.start(self.macros.condition_of(&words)),
            Directive::Else if depth > outer_depth => {
                self.branches.start_alternative(self.macros.condition_of(&words));
            }
            Directive::EndIf if depth > outer_depth => self.branches.end_down_to(depth - 1),
            // A macro names the header, as in `#include HEADER`, so we cannot inline it.
            Directive::Include(None) => {
                self.result.needs_the_compiler = true;
                // The preprocessor on this machine may skip this branch and report nothing, while
                // the judge's reads it. So the user gets a warning.
                // `#include __FILE__` needs none, since on the judge it names the bundle.
                let includes_itself =
                    words.contains(&"__FILE__") || words.contains(&"__BASE_FILE__");
                if self.branches.is_reached() == Truth::Unknown && !includes_itself {
                    let after_include = &words[2..];
                    self.leave_out(&after_include.concat());
                }
            }
            _ => self.macros.record(&words, self.branches.is_reached()),
        }
    }

    /// Handles an `#include` line. Returns true if the header has replaced the line, and false if
    /// the line must stay in the bundle.
    fn replace_include(&mut self, name: &Name, includer: &Path) -> BundleResult<bool> {
        self.includes_seen += 1;
        let is_provided = is_on_judge(self.request, name);
        let Some(folder) = self.headers.folder_of(name, includer) else {
            if !is_provided {
                self.note_foreign_header(name);
            }
            return Ok(false);
        };
        if is_provided {
            push_once(&mut self.result.bundle.search, folder);
            return Ok(false);
        }

        self.result.needs_the_compiler = true;
        let path = files::without_dots(&folder.join(&name.path));
        if !self.is_selected(&path) {
            if self.judge_may_get_here() {
                self.leave_out(&name.path);
            }
            return Ok(false);
        }
        let header = self.headers.load(&path)?;
        self.inline_header(&header, name)?;
        Ok(true)
    }

    /// Handles a header that is in none of the user's folders: it is the system's, or is missing.
    fn note_foreign_header(&mut self, name: &Name) {
        if self.headers.is_in_system_folder(name) {
            push_once(&mut self.result.bundle.system_headers, name.path.clone());
        }
        let has_system_prefix = SYSTEM_PREFIXES.iter().any(|prefix| name.path.starts_with(prefix));
        // The standard library's names, such as `<vector>`, have no folder and no extension.
        let is_standard_name = !name.is_quoted && !name.path.contains(['/', '.']);
        if has_system_prefix || is_standard_name {
            return;
        }
        self.result.needs_the_compiler = true;
        if self.is_missing(name) && self.judge_may_get_here() {
            self.leave_out(&name.path);
        }
    }

    /// Whether a header that is in none of the user's folders is known to be missing.
    fn is_missing(&self, name: &Name) -> bool {
        let read = match self.selection {
            Selection::Predicted => return false,
            Selection::PredictedOrRead(read) | Selection::OnlyRead(read) => read,
        };
        // The judge may have `<windows.h>`, but a name in quotes is meant to be the user's header.
        name.is_quoted
            && !read.iter().any(|path| path.ends_with(&name.path))
            && !self.headers.is_in_system_folder(name)
    }

    fn is_selected(&self, path: &Path) -> bool {
        match self.selection {
            Selection::Predicted => self.judge_may_get_here(),
            Selection::PredictedOrRead(read) => {
                self.judge_may_get_here() || self.was_read(read, path)
            }
            Selection::OnlyRead(read) => self.was_read(read, path),
        }
    }

    fn was_read(&self, read: &HashSet<PathBuf>, path: &Path) -> bool {
        match self.headers.load(path) {
            // GCC skips a file with the same text as an earlier `#pragma once` header, so such a
            // file is not in `read`. Its `#include` must still be removed.
            Ok(header) => {
                read.contains(&header.real_path) || self.branches.has_copy_anywhere(&header)
            }
            Err(_) => path.canonicalize().is_ok_and(|real_path| read.contains(&real_path)),
        }
    }

    fn judge_may_get_here(&self) -> bool {
        self.branches.is_reached() != Truth::False
    }

    /// Records a header that the judge may need and that stays out, so that the user is warned.
    fn leave_out(&mut self, header: &str) {
        push_once(&mut self.result.bundle.headers_left_out, header.to_string());
    }
}

fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

//! Puts each of the user's headers in the place of its `#include`.
//!
//! Conditions are not evaluated. A header that is meant to be read once is left out only where an
//! earlier copy is sure to have been read: in the same branch of an `#if`, or in one around it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::engine::bundle::writer::Writer;
use crate::engine::bundle::{is_notice, read, Failure, Request, LARGEST_BUNDLE};
use crate::engine::problem::Merged;
use crate::support::disk::cache::Digest;
use crate::support::disk::files;
use crate::support::error::{shown, Error};
use crate::support::formats::directives::{self, is_guarded, Directive, Line, Name};
use crate::support::formats::lex::{self, Kind, Token};

/// As in GCC.
const DEEPEST: usize = 200;

pub struct Inliner<'a> {
    request: &'a Request<'a>,
    search: Vec<PathBuf>,
    system: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Inlined {
    pub merged: Merged,
    pub is_changed: bool,
    /// Whether it names any header that may not be the system's.
    pub needs_the_compiler: bool,
    pub search: Vec<PathBuf>,
    pub system_headers: Vec<String>,
}

pub enum Stop {
    Certain(Failure),
    /// It happened under an `#if`, where the compiler may never get.
    Conditional(Failure),
}

impl Stop {
    pub fn into_failure(self) -> Failure {
        let (Stop::Certain(failure) | Stop::Conditional(failure)) = self;
        failure
    }
}

impl<'a> Inliner<'a> {
    pub fn new(request: &'a Request, search: Vec<PathBuf>, system: Vec<PathBuf>) -> Inliner<'a> {
        Inliner { request, search, system }
    }

    /// Inlines the headers that are `wanted`, or else all that it finds.
    pub fn run(&self, wanted: Option<&HashSet<PathBuf>>) -> Result<Inlined, Stop> {
        let write = |is_compact| {
            let (result, writer, open, branches, copies) = Default::default();
            let mut pass = Pass {
                inliner: self,
                wanted,
                is_compact,
                result,
                writer,
                open,
                branches,
                copies,
                is_returning: false,
            };
            let main = &self.request.source.main;
            pass.file(main, &files::name(main))?;
            Ok(Inlined { merged: pass.writer.merged, ..pass.result })
        };
        match write(false)? {
            roomy if roomy.merged.text.len() as u64 <= self.request.compact_above.0 => Ok(roomy),
            _ => write(true),
        }
    }

    /// The folder in which the compiler finds a header.
    fn folder_of(&self, name: &Name, includer: &Path) -> Option<PathBuf> {
        let beside = name.is_quoted.then(|| includer.with_file_name(""));
        beside.iter().chain(&self.search).find(|folder| folder.join(&name.path).is_file()).cloned()
    }
}

struct Pass<'a> {
    inliner: &'a Inliner<'a>,
    wanted: Option<&'a HashSet<PathBuf>>,
    is_compact: bool,
    result: Inlined,
    writer: Writer,
    /// The files that are being read, the solution first.
    open: Vec<PathBuf>,
    /// The `#if` branches that we are in, each known by where it starts in the bundle.
    branches: Vec<usize>,
    /// For the text of each header that is read once, the branches in which it has a copy.
    copies: HashMap<String, Vec<Vec<usize>>>,
    /// Whether the solution's own code has yet to get its heading, after a header.
    is_returning: bool,
}

impl Pass<'_> {
    fn file(&mut self, path: &Path, name: &str) -> Result<(), Stop> {
        let text = read(path).map_err(|error: Error| self.stop(error.into()))?;
        let tokens = lex::c::tokens(&text);
        let lines = directives::lines(&tokens);
        let (is_own, has_guard) = (self.open.is_empty(), is_guarded(&lines));
        let has_pragma = lines.iter().any(|line| line.directive == Directive::PragmaOnce);
        let mut new_guard = None;
        if has_guard || has_pragma {
            let copies = self.copies.entry(text.clone()).or_default();
            if copies.iter().any(|branches| self.branches.starts_with(branches)) {
                return Ok(());
            }
            copies.push(self.branches.clone());
            // The pragma means nothing in a bundle, so copies in several branches need a guard.
            let needs_guard = !has_guard && (copies.len() > 1 || !self.branches.is_empty());
            new_guard = needs_guard.then(|| format!("ONCE_{:.12}", Digest::of(&text).to_hex()));
        }
        self.enter(path)?;
        if !is_own {
            self.writer.heading("//", name);
        }
        new_guard.iter().for_each(|it| self.writer.line(&format!("#ifndef {it}\n#define {it}")));
        let (outside, mut depth) = (self.branches.len(), 0);
        for (index, line) in lines.iter().enumerate() {
            // A file's own guard is no branch: its first copy is always read.
            let is_branch = |depth| depth > usize::from(has_guard);
            let branch = self.writer.merged.text.len();
            match &line.directive {
                Directive::Include(Some(name)) if self.include(name, path)? => continue,
                Directive::Include(None) => self.result.needs_the_compiler = true,
                Directive::PragmaOnce => continue,
                Directive::If => {
                    depth += 1;
                    self.branches.extend(is_branch(depth).then_some(branch));
                }
                Directive::Else if is_branch(depth) => {
                    self.branches.last_mut().into_iter().for_each(|it| *it = branch)
                }
                Directive::EndIf if depth > 0 => {
                    self.branches.truncate(self.branches.len() - usize::from(is_branch(depth)));
                    depth -= 1;
                }
                _ => {}
            }
            let keeps_all = is_own || !self.is_compact || is_in_notice(&lines, index);
            self.write(line, path, keeps_all);
        }
        self.branches.truncate(outside);
        self.open.pop();
        if !is_own {
            // A last backslash must not join the next file's line to this one's.
            self.writer.end_line();
            if self.writer.merged.text.trim_end_matches([' ', '\t', '\n']).ends_with('\\') {
                self.writer.push("\n");
            }
            new_guard.iter().for_each(|_| self.writer.line("#endif"));
            self.is_returning = true;
        }
        Ok(())
    }

    fn enter(&mut self, path: &Path) -> Result<(), Stop> {
        let real = path.canonicalize().unwrap_or_default();
        let refusal = if let Some(start) = self.open.iter().position(|it| *it == real) {
            let cycle: Vec<_> =
                self.open[start..].iter().chain([&real]).map(|it| shown(it)).collect();
            format!(
                "its headers include each other without end: {}; add #pragma once",
                cycle.join(" → ")
            )
        } else if self.open.len() > DEEPEST {
            format!("its headers are nested more than {DEEPEST} deep, at {}", shown(path))
        } else if self.writer.merged.text.len() as u64 > LARGEST_BUNDLE.0 {
            format!(
                "its headers come to more than {LARGEST_BUNDLE}; add #pragma once to {}",
                shown(path)
            )
        } else {
            self.open.push(real);
            return Ok(());
        };
        Err(self.stop(Failure::Refused(refusal)))
    }

    fn stop(&self, failure: Failure) -> Stop {
        if self.branches.is_empty() {
            Stop::Certain(failure)
        } else {
            Stop::Conditional(failure)
        }
    }

    /// Tells whether the directive has been replaced.
    fn include(&mut self, name: &Name, includer: &Path) -> Result<bool, Stop> {
        let (inliner, result) = (self.inliner, &mut self.result);
        let is_standard =
            ["bits/", "ext/", "sys/", "tr1/", "tr2/"].iter().any(|it| name.path.starts_with(it));
        let is_provided = inliner.request.is_provided(&name.path) || name.path == "bits/stdc++.h";
        let Some(folder) = inliner.folder_of(name, includer) else {
            let is_system = inliner.system.iter().any(|it| it.join(&name.path).is_file());
            result.system_headers.extend((is_system && !is_provided).then(|| name.path.clone()));
            result.needs_the_compiler |=
                !is_standard && !is_provided && (name.is_quoted || name.path.contains(['/', '.']));
            return Ok(false);
        };
        if is_provided {
            result.search.extend((!result.search.contains(&folder)).then_some(folder));
            return Ok(false);
        }
        result.needs_the_compiler = true;
        let path = files::without_dots(&folder.join(&name.path));
        let real = path.canonicalize().unwrap_or_default();
        let is_wanted = |wanted: &HashSet<PathBuf>| {
            // GCC does not list a second file with the same text, if that is read once.
            wanted.contains(&real) || read(&path).is_ok_and(|text| self.copies.contains_key(&text))
        };
        if !self.wanted.map_or(true, is_wanted) {
            return Ok(false);
        }
        self.result.is_changed = true;
        let title = if Path::new(&name.path).is_absolute() {
            files::name(&path)
        } else {
            name.path.clone()
        };
        self.file(&path, &title).map(|()| true)
    }

    fn write(&mut self, line: &Line, path: &Path, keeps_all: bool) {
        if !keeps_all && line.code().next().is_none() {
            return;
        }
        let has_text = line.tokens.iter().any(|it| !matches!(it.kind, Kind::Space | Kind::Newline));
        if self.open.len() == 1 && has_text && std::mem::take(&mut self.is_returning) {
            self.writer.heading("//", &format!("the solution, {}", files::name(path)));
        }
        self.writer.locate(path, line.tokens[0].line);
        let (mut at, mut has_code, mut has_gap) = (0, false, false);
        while let Some(token) = line.tokens.get(at) {
            let settled = self.settled_query(line.tokens, at, path);
            self.result.is_changed |= settled.is_some();
            at = settled.unwrap_or(at + 1);
            if keeps_all || token.is_code() {
                self.writer.push(if std::mem::take(&mut has_gap) { " " } else { "" });
                self.writer.push(if settled.is_some() { "1" } else { token.text });
                has_code = true;
            } else if token.kind == Kind::Newline {
                self.writer.push("\n");
            } else {
                // A backslash that joins two lines is no space.
                has_gap |= has_code && !token.text.starts_with('\\');
            }
        }
    }

    /// If a `__has_include` of one of the user's headers starts here, the place after it.
    fn settled_query(&self, tokens: &[Token], at: usize, path: &Path) -> Option<usize> {
        let code_from = |from: usize| (from..tokens.len()).find(|&at| tokens[at].is_code());
        let open =
            Some(at + 1).filter(|_| tokens[at].text == "__has_include").and_then(code_from)?;
        let (name, end) = directives::name_at(tokens, code_from(open + 1)?)?;
        self.inliner
            .folder_of(&name, path)
            .filter(|_| !self.inliner.request.is_provided(&name.path))?;
        Some(code_from(end)? + 1)
    }
}

/// Whether a line has a notice, or is one of a block of comments that has.
fn is_in_notice(lines: &[Line], index: usize) -> bool {
    let has_notice =
        |line: &Line| line.tokens.iter().any(|it| it.kind == Kind::Comment && is_notice(it.text));
    let is_comment = |line: &&Line| {
        line.code().next().is_none() && line.tokens.iter().any(|it| it.kind == Kind::Comment)
    };
    let mut block = lines[..=index]
        .iter()
        .rev()
        .take_while(is_comment)
        .take(60)
        .chain(lines[index..].iter().take_while(is_comment).take(60));
    has_notice(&lines[index]) || block.any(has_notice)
}

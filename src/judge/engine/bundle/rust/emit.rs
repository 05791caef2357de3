//! Writes the solution as it stands, and after it the live items of each crate as a module.
//!
//! In the library `lib`, `crate::a` becomes `crate::lib::a`, and a dependency's `dep::b` becomes
//! `crate::dep::b`. An exported `m!` becomes `crate::__lib_m!`, which `lib` exports as `m` again.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;

use super::file::File;
use super::prune::Live;
use super::tree::{Import, Item, ItemId, Kind, Tree};
use super::uses::GLOB;
use crate::engine::bundle::writer::Writer;
use crate::engine::bundle::{read, Bundled};
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::error::FileContext;

struct Emitter<'t> {
    tree: &'t Tree,
    live: &'t Live,
    is_compact: bool,
    writer: Writer,
    notices: BTreeSet<&'t str>,
}

pub fn write(tree: &Tree, live: &Live, is_compact: bool) -> Bundled<Merged> {
    let mut emitter =
        Emitter { tree, live, is_compact, writer: Writer::default(), notices: BTreeSet::new() };
    emitter.solution()?;
    let mut outside = BTreeSet::<String>::new();
    for krate in tree.crates[1..].iter().filter(|it| live.items[it.root]) {
        emitter.writer.line("");
        emitter.writer.heading("//", &format!("the library {}", krate.name));
        emitter
            .writer
            .push(&format!("#[allow(warnings, static_mut_refs)]\npub mod {} {{", krate.name));
        emitter.children(krate.root)?;
        for id in (0..tree.items.len()).filter(|&id| tree.crate_of(id).root == krate.root) {
            let item = &tree.items[id];
            if let Some(name) = tree.exported_name(id).filter(|_| live.items[id]) {
                emitter.writer.line(&format!("pub use crate::{name} as {};", item.name));
            } else if item.kind == Kind::ExternCrate
                && !emitter.is_bundled_crate(id)
                && item.name != "std"
            {
                let lends_macros = tree.has_attribute(id, "macro_use") && item.name != "core";
                outside.insert(
                    ["", "#[macro_use] "][usize::from(lends_macros)].to_string()
                        + &emitter.declaration(id),
                );
            }
        }
        emitter.writer.line("}");
    }
    // Only in the root does `extern crate alloc` hold for every module.
    outside.retain(|it| !tree.files[0].source.contains(it.trim_start_matches("#[macro_use] ")));
    outside.iter().for_each(|declaration| emitter.writer.line(declaration));
    Ok(emitter.writer.merged)
}

impl<'t> Emitter<'t> {
    /// The user's file keeps every comment and space.
    fn solution(&mut self) -> Bundled<()> {
        let (tree, file) = (self.tree, &self.tree.files[0]);
        let mut own: Vec<ItemId> = (1..tree.items.len())
            .filter(|&id| tree.items[id].file == 0 && tree.is_attached(id))
            .collect();
        own.sort_by_key(|&id| tree.items[id].start);
        self.writer.locate(&file.path, 1);
        let mut at = 0;
        for id in own {
            let item = &tree.items[id];
            self.tokens(file, at..item.start, item.parent)?;
            at = item.tokens.end;
            if item.body.is_some() {
                self.writer.push(file.gap(item.start));
                self.writer.heading("//", &format!("the module {}", item.name));
                self.writer.push("#[allow(warnings)]");
                self.item(id)?;
                self.writer.heading("//", &format!("the solution, {}", files::name(&file.path)));
                self.writer.locate(&file.path, file.line(at - 1));
            } else if self.is_redundant(id) {
                self.writer.push(file.gap(item.start));
            } else {
                self.tokens(file, item.start..at, item.scope)?;
            }
        }
        self.tokens(file, at..file.all().end, 0)?;
        self.writer.push(file.gap(file.all().end));
        Ok(())
    }

    /// An `extern crate`, with no attributes.
    fn declaration(&self, id: ItemId) -> String {
        let (item, file) = (&self.tree.items[id], self.tree.file_of(id));
        Vec::from_iter((item.keyword..item.tokens.end - 1).map(|at| file.text(at))).join(" ") + ";"
    }

    fn is_bundled_crate(&self, id: ItemId) -> bool {
        let name = &self.tree.items[id].name;
        name == "self" || self.tree.crate_of(id).dependencies.contains_key(name)
    }

    /// Whether it brings in a crate that is now a module of the root.
    fn is_redundant(&self, id: ItemId) -> bool {
        let item = &self.tree.items[id];
        let names_crate = |import: &Import| {
            import.path == [import.name.clone()]
                && self.tree.crates[0].dependencies.contains_key(&import.name)
        };
        match item.kind {
            Kind::ExternCrate => self.is_bundled_crate(id),
            Kind::Use => {
                item.scope == 0
                    && item.imports.iter().all(|&it| names_crate(&self.tree.imports[it]))
            }
            _ => false,
        }
    }

    fn children(&mut self, parent: ItemId) -> Bundled<()> {
        let tree = self.tree;
        for notice in tree.items[parent].body.iter().flat_map(|&file| &tree.files[file].notices) {
            if self.notices.insert(notice) {
                notice.lines().for_each(|line| {
                    self.writer.line(&format!("// {}", line.trim_start_matches(['/', '!', ' '])))
                });
            }
        }
        for &id in &tree.items[parent].children {
            match tree.items[id].kind {
                Kind::Use => self.imports(id)?,
                Kind::ExternCrate if !self.is_bundled_crate(id) => {
                    self.writer.line(&format!("pub {}", self.declaration(id)))
                }
                Kind::ExternCrate => {
                    let named = tree.crate_of(id).dependencies.get(&tree.items[id].name);
                    named
                        .filter(|&&it| self.live.items[tree.crates[it].root])
                        .map_or(Ok(()), |_| self.item(id))?
                }
                _ if self.live.items[id] => self.item(id)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn item(&mut self, id: ItemId) -> Bundled<()> {
        let (item, file) = (&self.tree.items[id], self.tree.file_of(id));
        let (has_file, indent) = (item.body.is_some(), self.begin(id)?);
        let range = item.tokens.start..item.tokens.end - usize::from(has_file);
        match self.tree.exported_name(id) {
            Some(name) => {
                self.writer.push(&format!("macro_rules! {name}"));
                self.spaced(file, item.keyword + 3..range.end, item.scope, false)?;
            }
            None => self.spaced(file, range, item.scope, true)?,
        }
        if has_file
            || (matches!(item.kind, Kind::Module | Kind::Impl | Kind::Trait)
                && file.before(item.tokens.end) == "{")
        {
            self.writer.push(if has_file { " {" } else { "" });
            self.children(id)?;
            self.writer.end_line();
            self.writer.push(&format!("{indent}}}"));
        }
        Ok(())
    }

    /// Starts an item's line, after its attributes. Gives its indentation.
    fn begin(&mut self, id: ItemId) -> Bundled<&'t str> {
        let (Item { attributes, scope, start, .. }, file) =
            (&self.tree.items[id], self.tree.file_of(id));
        let indent = self.indentation(file.gap(*start)).unwrap_or_default();
        for attribute in attributes.kept(file) {
            self.writer.end_line();
            self.writer.push(&format!("{indent}#["));
            self.spaced(file, attribute, *scope, true)?;
            self.writer.push("]");
        }
        self.writer.end_line();
        self.writer.push(indent);
        Ok(indent)
    }

    /// The live part of a `use`.
    fn imports(&mut self, id: ItemId) -> Bundled<()> {
        let (tree, item) = (self.tree, &self.tree.items[id]);
        let mut by_prefix: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for import in
            item.imports.iter().filter(|&&it| self.live.imports[it]).map(|&it| &tree.imports[it])
        {
            let mut path = import.path.clone();
            let exported = tree
                .crate_of(id)
                .bare_macros
                .get(&path[0])
                .filter(|_| path.len() == 1 && tree.bindings(item.scope, &path[0]).len() == 1);
            path[0] = match exported.and_then(|&it| tree.exported_name(it)) {
                Some(name) => format!("crate::{name}"),
                None => self.anchored(&path[0], item.scope).unwrap_or(path[0].clone()),
            };
            path.extend((import.name == GLOB).then(|| GLOB.to_string()));
            let whole = path.join("::");
            let (prefix, last) = whole.split_at(whole.rfind("::").map_or(0, |at| at + 2));
            let renamed = if last == import.name {
                last.to_string()
            } else {
                format!("{last} as {}", import.name)
            };
            by_prefix.entry(prefix.to_string()).or_default().push(renamed);
        }
        for (prefix, names) in by_prefix {
            self.begin(id)?;
            self.spaced(tree.file_of(id), item.tokens.start..item.keyword + 1, item.scope, true)?;
            self.writer.push(&match &names[..] {
                [name] => format!(" {prefix}{name};"),
                _ => format!(" {prefix}{{{}}};", names.join(", ")),
            });
        }
        Ok(())
    }

    /// What the first word of a path becomes, if it is a crate.
    fn anchored(&self, word: &str, scope: ItemId) -> Option<String> {
        let (tree, own) = (self.tree, self.tree.items[scope].krate);
        let krate = if word == "crate" { own } else { *tree.crates[own].dependencies.get(word)? };
        let is_shadowed = || {
            tree.meanings(scope, word)
                .iter()
                .any(|&it| tree.is_module(it) && it != tree.crates[krate].root)
        };
        let is_at_hand = scope == 0 && tree.crates[krate].name == word;
        (krate > 0 && !is_at_hand && !is_shadowed())
            .then(|| format!("crate::{}", tree.crates[krate].name))
    }

    /// The spaces that begin the last line of a gap, if it has a line end.
    fn indentation<'g>(&self, gap: &'g str) -> Option<&'g str> {
        let (_, last) = gap.rsplit_once('\n')?;
        Some(if self.is_compact { "" } else { &last[..last.len() - last.trim_start().len()] })
    }

    /// Tokens of the user's file, with all that lies between them.
    fn tokens(&mut self, file: &File, range: Range<usize>, scope: ItemId) -> Bundled<()> {
        let mut at = range.start;
        while at < range.end {
            self.writer.push(file.gap(at));
            at = self.token(file, at, scope)?;
        }
        Ok(())
    }

    /// Tokens of a library, without comments and blank lines.
    fn spaced(
        &mut self,
        file: &File,
        range: Range<usize>,
        scope: ItemId,
        is_begun: bool,
    ) -> Bundled<()> {
        let mut at = range.start;
        while at < range.end {
            match self.indentation(file.gap(at)) {
                _ if file.gap(at).is_empty() || (is_begun && at == range.start) => {}
                Some(indent) => self.writer.push(&format!("\n{indent}")),
                None => self.writer.push(" "),
            }
            self.writer.locate(&file.path, file.line(at));
            at = self.token(file, at, scope)?;
        }
        Ok(())
    }

    /// Writes what a token becomes, and gives the place of the next.
    fn token(&mut self, file: &File, at: usize, scope: ItemId) -> Bundled<usize> {
        let (tree, word, next) = (self.tree, file.text(at), file.text(at + 1));
        let (krate, is_library) = (tree.crate_of(scope), tree.items[scope].krate > 0);
        let is_path = |at| {
            matches!(file.text(at + 1), "::")
                || (file.before(at) == "use" && file.text(at + 1) != "::")
        };
        let (text, end) = if let Some(path) = file.included(at) {
            let text = match word {
                "include_bytes" => {
                    format!("b\"{}\"", fs::read(&path).reading(&path)?.escape_ascii())
                }
                "include_str" => format!("{:?}", fs::read_to_string(&path).reading(&path)?),
                _ => format!("\n{}\n", read(&path)?),
            };
            // Where a file of items stood, the semicolon after it would now be astray.
            let is_items = word == "include" && matches!(file.before(at), "" | ";" | "{" | "}");
            let end = file.skip(at + 2);
            (text, end + usize::from(is_items && file.text(end) == ";"))
        } else if word == "extern"
            && next == "crate"
            && krate.dependencies.contains_key(file.text(at + 2))
        {
            let (name, end) = (
                &tree.crates[krate.dependencies[file.text(at + 2)]].name,
                file.end_of_statement(at),
            );
            (format!("use crate::{name} as {}", file.before(end)), end)
        } else if is_library
            && word == "feature"
            && next == "="
            && matches!(file.before(at), "(" | ",")
            && file.string(at + 2).is_some()
        {
            let is_on = krate.features.iter().any(|it| Some(&**it) == file.string(at + 2));
            (if is_on { "all()" } else { "any()" }.to_string(), at + 3)
        } else if file.is_global(at) && krate.dependencies.contains_key(next) {
            (format!("crate::{}", tree.crates[krate.dependencies[next]].name), at + 2)
        } else if word == "gen"
            && is_library
            && tree.crates[0].edition > krate.edition
            && tree.crates[0].edition != "2021"
            && file.before(at) != "$"
        {
            ("r#gen".to_string(), at + 1)
        } else if file.is_word(at) && file.begins_path(at) && file.before(at) != "::" {
            let called =
                krate.bare_macros.get(word).filter(|_| next == "!" && file.text(at + 2) != "=");
            let exported =
                called.and_then(|&it| tree.exported_name(it)).map(|name| format!("crate::{name}"));
            (
                exported
                    .or_else(|| self.anchored(word, scope).filter(|_| is_path(at)))
                    .unwrap_or(word.to_string()),
                at + 1,
            )
        } else {
            (word.to_string(), at + 1)
        };
        self.writer.push(&text);
        Ok(end)
    }
}

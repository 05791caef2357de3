//! Writes the live items of a library's module, without comments and blank lines.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Emitter;
use crate::engine::bundle::rust::naming::TokenSite;
use crate::engine::bundle::rust::tree::{ItemId, ItemKind};
use crate::engine::bundle::writer::CodeLayout;
use crate::engine::bundle::BundleResult;

impl<'t> Emitter<'t> {
    pub(super) fn write_children(&mut self, parent: ItemId) -> BundleResult<()> {
        let tree = self.tree;
        if tree.items[parent].has_inner_macro_use {
            self.writer.line("#![macro_use]");
        }
        self.write_notices(parent);
        for &id in &tree.items[parent].children {
            match tree.items[id].kind {
                ItemKind::Use => self.write_use(id)?,
                ItemKind::ExternCrate => self.write_extern_crate(id)?,
                _ if self.live.items[id] => self.write_item(id)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Writes the copyright and licence notices of a module's file, unless they are already
    /// written.
    fn write_notices(&mut self, module: ItemId) {
        let tree = self.tree;
        let Some(file) = tree.items[module].module_file else { return };
        for notice in &tree.files[file].notices {
            if !self.notices.insert(notice) {
                continue;
            }
            for line in notice.lines() {
                self.writer.line(&format!("// {}", line.trim_start_matches(['/', '!', ' '])));
            }
        }
    }

    fn write_extern_crate(&mut self, id: ItemId) -> BundleResult<()> {
        if !self.names_bundled_crate(id) {
            // `#[macro_use]` is allowed only in the root, so `write_extern_crates` writes it there.
            self.writer.line(&format!("pub {}", self.extern_crate_text(id)));
            return Ok(());
        }
        let named = self.tree.dependency(id, &self.tree.items[id].name);
        if named.is_some_and(|krate| self.live.items[krate.root]) {
            self.write_item(id)?;
        }
        Ok(())
    }

    pub(super) fn write_item(&mut self, id: ItemId) -> BundleResult<()> {
        let item = &self.tree.items[id];
        let file = self.tree.file_of(id);
        self.start_item(id)?;

        if let Some(name) = self.tree.exported_name(id) {
            // The rules come after three tokens: `macro_rules`, `!` and the old name.
            let rules = item.keyword + 3..item.tokens.end;
            self.writer.push(&format!("macro_rules! {name}"));
            self.write_spacing(file.gap_before(rules.start));
            return self.write_tokens(id, rules);
        }
        if item.module_file.is_some() {
            // `mod name;` becomes `mod name {`.
            self.write_tokens(id, item.tokens.start..item.tokens.end - 1)?;
            self.writer.push(" {");
        } else {
            self.write_tokens(id, item.tokens.clone())?;
            let has_children = file.before(item.tokens.end) == "{";
            if !has_children {
                return Ok(());
            }
        }
        self.write_children(id)?;
        self.writer.end_line();
        self.writer.push(self.indentation_of(id));
        self.writer.push("}");
        Ok(())
    }

    /// Writes an item's attributes, and the indentation of its first line.
    fn start_item(&mut self, id: ItemId) -> BundleResult<()> {
        let tree = self.tree;
        let indentation = self.indentation_of(id);
        for attribute in tree.items[id].attributes.kept(tree.file_of(id)) {
            self.write_attribute(id, attribute, indentation)?;
        }
        self.writer.end_line();
        self.writer.push(indentation);
        Ok(())
    }

    /// Writes the `#[cfg]` attributes of an item and of the modules around it, so that what is
    /// written next exists only where that item does.
    pub(super) fn write_conditions_of(&mut self, mut id: ItemId) -> BundleResult<()> {
        let tree = self.tree;
        while id != tree.crate_of(id).root {
            let file = tree.file_of(id);
            for attribute in tree.items[id].attributes.kept(file) {
                if file.text(attribute.start) == "cfg" {
                    let indentation = "";
                    self.write_attribute(id, attribute, indentation)?;
                }
            }
            id = tree.items[id].parent;
        }
        Ok(())
    }

    fn write_attribute(
        &mut self,
        id: ItemId,
        content: Range<usize>,
        indentation: &str,
    ) -> BundleResult<()> {
        self.writer.end_line();
        self.writer.push(&format!("{indentation}#["));
        self.write_tokens(id, content)?;
        self.writer.push("]");
        Ok(())
    }

    /// Writes the live imports of a `use`. Imports from the same module share a line.
    fn write_use(&mut self, id: ItemId) -> BundleResult<()> {
        let item = &self.tree.items[id];
        let mut names_by_prefix: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for &import in item.imports.iter().filter(|&&import| self.live.imports[import]) {
            let path = self.rewriter.import_path(import);
            // `a::b::c` has the prefix `a::b::`.
            let end_of_prefix = match path.rfind("::") {
                Some(colons) => colons + "::".len(),
                None => 0,
            };
            let (prefix, last) = path.split_at(end_of_prefix);
            let name = &self.tree.imports[import].path.name;
            let entry = if last == name { name.clone() } else { format!("{last} as {name}") };
            names_by_prefix.entry(prefix.to_string()).or_default().push(entry);
        }
        for (prefix, names) in names_by_prefix {
            self.start_item(id)?;
            // This is `use`, with any `pub` before it.
            self.write_tokens(id, item.tokens.start..item.keyword + 1)?;
            match &names[..] {
                [name] => self.writer.push(&format!(" {prefix}{name};")),
                _ => self.writer.push(&format!(" {prefix}{{{}}};", names.join(", "))),
            }
        }
        Ok(())
    }

    /// Writes some of an item's tokens, with one space or one line break for each gap between them.
    fn write_tokens(&mut self, id: ItemId, tokens: Range<usize>) -> BundleResult<()> {
        let file = self.tree.file_of(id);
        let scope = self.tree.items[id].scope;
        let mut at = tokens.start;
        while at < tokens.end {
            if at > tokens.start {
                self.write_spacing(file.gap_before(at));
            }
            let rewritten = self.rewriter.rewrite(file, TokenSite { scope, at })?;
            self.writer.locate(&file.path, file.line(at));
            self.writer.push(&rewritten.text);
            at = rewritten.next;
        }
        Ok(())
    }

    fn write_spacing(&mut self, gap: &str) {
        if gap.contains('\n') {
            self.writer.push("\n");
            self.writer.push(self.indentation_in(gap));
        } else if !gap.is_empty() {
            self.writer.push(" ");
        }
    }

    fn indentation_of(&self, id: ItemId) -> &'t str {
        self.indentation_in(self.tree.file_of(id).gap_before(self.tree.items[id].start))
    }

    /// The spaces after the last line break of a gap.
    fn indentation_in<'g>(&self, gap: &'g str) -> &'g str {
        match gap.rsplit_once('\n') {
            Some((_, last_line)) if self.layout == CodeLayout::Original => {
                let width = last_line.len() - last_line.trim_start().len();
                &last_line[..width]
            }
            _ => "",
        }
    }
}

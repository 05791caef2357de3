//! Writes the bundle: first the solution as it stands, then each library as a module.
//!
//! The solution's file keeps every comment and space. A library keeps only its live items, without
//! comments. `items` writes those, and `rewrite` says what each token becomes.

mod include;
mod items;
mod rewrite;

use std::collections::BTreeSet;
use std::ops::Range;

use super::naming::TokenSite;
use super::prune::Live;
use super::tree::{CrateId, ItemId, ItemKind, Tree, BUNDLE_ROOT, SOLUTION, SOLUTION_FILE};
use crate::engine::bundle::writer::{CodeLayout, Writer};
use crate::engine::bundle::BundleResult;
use crate::engine::problem::Merged;
use crate::support::disk::files;
use rewrite::Rewriter;

const MACRO_USE: &str = "#[macro_use] ";

struct Emitter<'t> {
    tree: &'t Tree,
    live: &'t Live,
    rewriter: Rewriter<'t>,
    layout: CodeLayout,
    writer: Writer,
    /// The copyright notices that have been written. Each is written once.
    notices: BTreeSet<&'t str>,
}

pub fn write(tree: &Tree, live: &Live, layout: CodeLayout) -> BundleResult<Merged> {
    let mut emitter = Emitter {
        tree,
        live,
        rewriter: Rewriter::new(tree),
        layout,
        writer: Writer::default(),
        notices: BTreeSet::new(),
    };
    emitter.write_solution()?;
    for id in tree.libraries() {
        if live.items[tree.crates[id].root] {
            emitter.write_library(id)?;
        }
    }
    emitter.write_extern_crates();
    if let Some(definition) = emitter.rewriter.includer.wrapper_definition() {
        emitter.writer.line(definition);
    }
    Ok(emitter.writer.merged)
}

impl Emitter<'_> {
    fn write_solution(&mut self) -> BundleResult<()> {
        let tree = self.tree;
        let file = tree.solution_file();
        let mut own_items: Vec<ItemId> = (BUNDLE_ROOT + 1..tree.items.len())
            .filter(|&id| tree.items[id].file == SOLUTION_FILE && tree.is_enabled(id))
            .collect();
        own_items.sort_by_key(|&id| tree.items[id].start);

        self.writer.locate(&file.path, 1);
        let mut written_up_to = 0;
        for id in own_items {
            let item = &tree.items[id];
            // Between two items there may be closing braces, and items that a `cfg` turns off.
            self.write_verbatim(written_up_to..item.start, item.parent)?;
            if item.module_file.is_some() {
                self.writer.push(file.gap_before(item.start));
                self.write_own_module(id)?;
            } else if self.is_redundant(id) {
                self.writer.push(file.gap_before(item.start));
            } else {
                self.write_verbatim(item.start..item.tokens.end, item.scope)?;
            }
            written_up_to = item.tokens.end;
        }
        self.write_verbatim(written_up_to..file.all().end, BUNDLE_ROOT)?;
        self.writer.push(file.gap_before(file.all().end));
        Ok(())
    }

    /// Writes tokens of the solution's file, with all the spaces and comments before each.
    fn write_verbatim(&mut self, tokens: Range<usize>, scope: ItemId) -> BundleResult<()> {
        let file = self.tree.solution_file();
        let mut at = tokens.start;
        while at < tokens.end {
            let rewritten = self.rewriter.rewrite(file, TokenSite { scope, at })?;
            self.writer.push(file.gap_before(at));
            self.writer.push(&rewritten.text);
            at = rewritten.next;
        }
        Ok(())
    }

    /// Writes a module's live items in place of the solution's `mod name;`.
    fn write_own_module(&mut self, id: ItemId) -> BundleResult<()> {
        let module = &self.tree.items[id];
        let file = self.tree.solution_file();
        self.writer.heading("//", &format!("the module {}", module.name));
        self.writer.push(&self.allow_attribute(SOLUTION));
        self.write_item(id)?;
        self.writer.heading("//", &format!("the solution, {}", files::name(&file.path)));
        self.writer.locate(&file.path, file.line(module.tokens.end - 1));
        Ok(())
    }

    /// Whether an item in the solution only imports a crate that is now a module of the root, as
    /// `use mine;` and `extern crate mine;` do. Such an item would clash with the module.
    fn is_redundant(&self, id: ItemId) -> bool {
        let item = &self.tree.items[id];
        match item.kind {
            ItemKind::ExternCrate => self.names_bundled_crate(id),
            ItemKind::Use => item
                .imports
                .iter()
                .all(|&import| self.rewriter.repeats_a_module_of_the_root(import)),
            _ => false,
        }
    }

    fn names_bundled_crate(&self, extern_crate: ItemId) -> bool {
        let name = &self.tree.items[extern_crate].name;
        name == "self" || self.tree.dependency(extern_crate, name).is_some()
    }

    fn write_library(&mut self, id: CrateId) -> BundleResult<()> {
        let tree = self.tree;
        let library = &tree.crates[id];
        self.writer.line("");
        self.writer.heading("//", &format!("the library {}", library.module));
        self.writer.line(&self.allow_attribute(id));
        self.writer.push(&format!("pub mod {} {{", library.module));
        self.write_children(library.root)?;
        // `#[macro_export]` puts a macro in the bundle's root, under the name from `exported_name`.
        // A `pub use` makes the macro available again in its library, under its original name.
        for definition in tree.items_of_kind(ItemKind::Macro) {
            let item = &tree.items[definition];
            if item.krate != id || !self.live.items[definition] {
                continue;
            }
            if let Some(exported) = tree.exported_name(definition) {
                self.write_conditions_of(definition)?;
                self.writer.line(&format!("pub use crate::{exported} as {};", item.name));
            }
        }
        self.writer.line("}");
        Ok(())
    }

    /// The one `#[allow]` that replaces those of a crate's bundled files.
    ///
    /// `warnings` does not cover a lint that is an error by default, so each lint that the files
    /// allow is named. `static_mut_refs` is always named, since a library of an earlier edition
    /// need not allow it, and edition 2024 makes it an error.
    fn allow_attribute(&self, krate: CrateId) -> String {
        let tree = self.tree;
        let mut lints = vec!["warnings", "static_mut_refs"];
        for id in tree.items_of_kind(ItemKind::Module) {
            let module = &tree.items[id];
            let Some(file) = module.module_file else { continue };
            if module.krate != krate || file == SOLUTION_FILE || !self.live.items[id] {
                continue;
            }
            for lint in tree.files[file].allowed_lints() {
                if !lints.contains(&lint) {
                    lints.push(lint);
                }
            }
        }
        format!("#[allow({})]", lints.join(", "))
    }

    /// Declares the crates that libraries need and that are not bundled, such as `alloc`. This is
    /// done in the root, because only there does an `extern crate` apply to every module.
    fn write_extern_crates(&mut self) {
        let tree = self.tree;
        let mut declarations = BTreeSet::new();
        for id in tree.items_of_kind(ItemKind::ExternCrate) {
            let item = &tree.items[id];
            let is_in_library = item.krate != SOLUTION && self.live.items[tree.crate_of(id).root];
            if !is_in_library || self.names_bundled_crate(id) || item.name == "std" {
                continue;
            }
            // The bundle uses `std`, which already brings in the macros of `core`.
            let imports_macros = tree.has_attribute(id, "macro_use") && item.name != "core";
            let attribute = if imports_macros { MACRO_USE } else { "" };
            declarations.insert(format!("{attribute}{}", self.extern_crate_text(id)));
        }
        for renamed in tree.provided.iter().filter(|provided| provided.is_renamed()) {
            declarations
                .insert(format!("extern crate {} as {};", renamed.on_judge, renamed.in_code));
        }
        for declaration in declarations {
            // A second declaration of the same crate in the root would be an error.
            if !tree.solution_file().source.contains(declaration.trim_start_matches(MACRO_USE)) {
                self.writer.line(&declaration);
            }
        }
    }

    /// The text of an `extern crate`, without its attributes and its `pub`.
    fn extern_crate_text(&self, id: ItemId) -> String {
        let item = &self.tree.items[id];
        let file = self.tree.file_of(id);
        let semicolon = item.tokens.end - 1;
        let words: Vec<&str> = (item.keyword..semicolon).map(|at| file.text(at)).collect();
        words.join(" ") + ";"
    }
}

//! Records the names that an item brings into its module or its crate. `resolve` looks them up.

use std::mem;

use crate::engine::bundle::rust::tree::{
    Binding, Crate, CrateId, ItemId, ItemKind, RustImport, Tree, SOLUTION,
};
use crate::engine::bundle::rust::uses::{self, UsePath};

impl Tree {
    pub(super) fn note_bindings(&mut self, id: ItemId) {
        let item = &self.items[id];
        let kind = item.kind;
        match kind {
            ItemKind::ExternCrate => self.note_extern_crate(id),
            ItemKind::Macro => self.note_macro(id),
            ItemKind::Use | ItemKind::Impl | ItemKind::Opaque => {}
            // What an `impl` or a trait holds has no name in the module.
            _ if !self.is_module(item.parent) => {}
            _ => self.bind(item.parent, item.name.clone(), Binding::Item(id)),
        }
        // A `use` inside a macro applies where the macro is called, and not where it is defined.
        if kind != ItemKind::Macro {
            self.note_imports(id);
        }
    }

    /// Records the imports of every `use` among an item's tokens. A `use` in a function's body is
    /// bound in the whole module. That is safe for pruning, because it can only keep more items.
    fn note_imports(&mut self, owner: ItemId) {
        for import in self.imports_in(owner) {
            let id = self.imports.len();
            let scope = import.scope;
            // A module may have many imports `as _`, so each is bound under a name of its own.
            let name = match &*import.path.name {
                "_" => format!("_ {id}"),
                name => name.to_string(),
            };
            self.bind(scope, name, Binding::Import(id));
            self.imports.push(import);
            self.items[owner].imports.push(id);
            self.items[scope].imports.push(id);
        }
    }

    fn imports_in(&self, owner: ItemId) -> Vec<RustImport> {
        let item = &self.items[owner];
        let file = self.file_of(owner);
        let mut imports = Vec::new();
        for at in item.tokens.clone() {
            // `impl Trait + use<'a>` is a bound.
            if file.text(at) != "use" || file.text(at + 1) == "<" {
                continue;
            }
            let end = file.end_of_statement(at);
            for mut path in uses::flatten(file, at + 1..end) {
                if starts_at_crate_root(&path, self.crate_of(owner)) {
                    path.segments.insert(0, "crate".to_string());
                }
                imports.push(RustImport {
                    path,
                    owner,
                    scope: item.scope,
                    statement: at..end,
                    block: file.block_around(at, item.tokens.start),
                    targets: Vec::new(),
                });
            }
        }
        imports
    }

    fn note_macro(&mut self, id: ItemId) {
        let name = self.items[id].name.clone();
        let krate = self.items[id].krate;
        self.macros.entry(name.clone()).or_default().push(id);
        if self.has_attribute(id, "macro_export") {
            self.bind(self.crates[krate].root, name.clone(), Binding::Item(id));
            if krate != SOLUTION {
                self.crates[krate].bare_macros.insert(name, id);
            }
        }
    }

    /// `extern crate a as b` gives a crate a second name. `#[macro_use]` also imports its macros.
    fn note_extern_crate(&mut self, id: ItemId) {
        let item = &self.items[id];
        let user = item.krate;
        let named = match self.crates[user].dependencies.get(&item.name) {
            Some(&dependency) => dependency,
            None if item.name == "self" => user,
            None => return,
        };
        let file = self.file_of(id);
        // The name comes after `extern` and `crate`.
        let name_at = item.keyword + 2;
        let alias = match file.text(name_at + 1) {
            "as" => file.text(name_at + 2).to_string(),
            _ => item.name.clone(),
        };
        self.crates[user].dependencies.insert(alias, named);

        if self.has_attribute(id, "macro_use") {
            // Only the crate's own macros come along, and not those that it has imported.
            let mut macros = self.crates[named].bare_macros.clone();
            macros.retain(|_, definition| self.items[*definition].krate == named);
            self.crates[user].bare_macros.extend(macros);
        }
    }

    /// A crate of procedural macros exports those macros and nothing else.
    pub(super) fn bind_only_procedural_macros(&mut self, krate: CrateId) {
        let root = self.crates[krate].root;
        self.names.remove(&root);
        self.items[root].imports.clear();
        for id in mem::take(&mut self.items[root].children) {
            if let Some(name) = self.procedural_macro_name(id) {
                self.bind(root, name, Binding::Item(id));
            }
        }
    }

    fn procedural_macro_name(&self, function: ItemId) -> Option<String> {
        let item = &self.items[function];
        let file = self.file_of(function);
        if let Some(derive) = item.attributes.find(file, "proc_macro_derive") {
            // The attribute is `proc_macro_derive(Name)`.
            return Some(file.text(derive + 2).to_string());
        }
        if self.has_attribute(function, "proc_macro")
            || self.has_attribute(function, "proc_macro_attribute")
        {
            return Some(item.name.clone());
        }
        None
    }
}

/// In edition 2015, `use a::b` means `use crate::a::b`.
fn starts_at_crate_root(path: &UsePath, krate: &Crate) -> bool {
    krate.edition == "2015"
        && !path.is_from_std()
        && !matches!(path.first(), "crate" | "self" | "super")
        && !krate.dependencies.contains_key(path.first())
}

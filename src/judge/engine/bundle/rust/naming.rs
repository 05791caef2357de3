//! Keeps the names of crates apart from the names in the code.
//!
//! In Rust, a local name shadows the name of a crate. After `use std::io;` the word `io` means
//! std's module, even if there is a crate `io`. But in a bundle that crate is a module of the root,
//! and a second `io` there is an error. So if the solution uses a crate's name for something else,
//! the crate's module gets another name, such as `io_2`. A path is then rewritten only where its
//! first word really means the crate.

use super::tree::{
    Binding, Crate, CrateId, ItemId, ItemKind, RustImport, Tree, BUNDLE_ROOT, SOLUTION,
};
use crate::engine::build::rust_names::is_std_module;

/// The location of a token.
#[derive(Clone, Copy)]
pub struct TokenSite {
    /// The module that the token is in.
    pub scope: ItemId,
    /// The token's position in that module's file.
    pub at: usize,
}

impl Tree {
    /// Gives each library the name of its module in the bundle.
    pub fn name_modules(&mut self) {
        for id in self.libraries() {
            let mut module = self.crates[id].name.clone();
            while !self.is_free_for(id, &module) {
                module += &format!("_{id}");
            }
            self.crates[id].module = module;
        }
    }

    /// Whether the module for the crate `id` can have this name without a clash.
    fn is_free_for(&self, id: CrateId, name: &str) -> bool {
        let is_another_crate = self.crates.iter().any(|other| other.module == name)
            || self.provided.iter().any(|other| other.on_judge == name || other.in_code == name);
        let krate = &self.crates[id];
        if is_another_crate || self.root_has_type_named(name, krate) {
            return false;
        }
        if self.crates[SOLUTION].dependencies.get(name) == Some(&id) {
            let outside_any_item = TokenSite { scope: BUNDLE_ROOT, at: usize::MAX };
            return !self.is_hidden(krate, name, outside_any_item);
        }
        // The solution has no such crate, so a path that starts with this name means something
        // else.
        !self.solution_starts_a_path_with(name)
    }

    /// A module shares its namespace with types and traits, but not with functions and macros.
    fn root_has_type_named(&self, name: &str, krate: &Crate) -> bool {
        let is_type = |item: ItemId| {
            let kind = self.items[item].kind;
            !matches!(kind, ItemKind::Function | ItemKind::Value | ItemKind::Macro)
                && item != krate.root
        };
        self.bindings(BUNDLE_ROOT, name).iter().any(|binding| match *binding {
            Binding::Item(item) => is_type(item),
            Binding::Import(id) => {
                let import = &self.imports[id];
                let may_be_type =
                    import.targets.is_empty() || import.targets.iter().copied().any(is_type);
                import.block.is_none() && may_be_type
            }
        })
    }

    fn solution_starts_a_path_with(&self, name: &str) -> bool {
        let own_modules = self.items.iter().filter(|item| item.krate == SOLUTION);
        for file in own_modules.filter_map(|module| module.module_file) {
            let file = &self.files[file];
            for at in file.all() {
                if file.text(at) == name && file.text(at + 1) == "::" && file.begins_path(at) {
                    return true;
                }
            }
        }
        false
    }

    /// The bundled crate that the first word of a path means, unless a module hides it there.
    pub fn crate_named(&self, word: &str, site: TokenSite) -> Option<&Crate> {
        let krate = self.dependency(site.scope, word)?;
        if self.is_hidden(krate, word, site) {
            return None;
        }
        Some(krate)
    }

    /// Whether `name` means another module at this site, and so does not mean the crate.
    fn is_hidden(&self, krate: &Crate, name: &str, site: TokenSite) -> bool {
        for module in self.visible_from(site.scope) {
            for binding in self.bindings(module, name) {
                let hides = match *binding {
                    Binding::Item(item) => self.is_module(item) && self.can_see(site, module, item),
                    Binding::Import(id) => {
                        let import = &self.imports[id];
                        self.is_in_scope_at(import, site)
                            && self.brings_another_module(import, krate)
                    }
                };
                if hides {
                    return true;
                }
            }
        }
        // `use std::*` brings in `io`, `fmt` and all the others.
        is_std_module(name) && self.has_glob_of_std(site)
    }

    fn has_glob_of_std(&self, site: TokenSite) -> bool {
        self.visible_globs(site.scope).any(|id| {
            let glob = &self.imports[id];
            let is_all_of_std = glob.path.is_from_std() && glob.path.segments.len() == 1;
            is_all_of_std && self.is_in_scope_at(glob, site)
        })
    }

    fn is_in_scope_at(&self, import: &RustImport, site: TokenSite) -> bool {
        if import.scope != site.scope {
            return import.block.is_none() && self.can_see(site, import.scope, import.owner);
        }
        // `use segtree::segtree` does not hide the crate from itself.
        if import.path.repeats_its_start() && import.statement.contains(&site.at) {
            return false;
        }
        match &import.block {
            Some(block) => block.contains(&site.at),
            None => true,
        }
    }

    /// A private item of a module is seen only in that module and in those inside it.
    fn can_see(&self, site: TokenSite, module: ItemId, item: ItemId) -> bool {
        if self.file_of(item).text(self.items[item].tokens.start) == "pub" {
            return true;
        }
        let mut around = site.scope;
        while around != module && around != self.items[around].parent {
            around = self.items[around].parent;
        }
        around == module
    }

    fn brings_another_module(&self, import: &RustImport, krate: &Crate) -> bool {
        let path = &import.path;
        if path.is_from_std() {
            return path.segments.last().is_some_and(|last| is_std_module(last));
        }
        // We cannot see what an import from outside the bundle is, so we assume that it is a
        // module. The exception is `use gcd::gcd`, which usually imports a function.
        if import.targets.is_empty() {
            return !path.repeats_its_start();
        }
        import.targets.iter().any(|&target| self.is_module(target) && target != krate.root)
    }
}

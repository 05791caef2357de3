//! Keeps the names of crates apart from the names in the code.
//!
//! To Rust, a crate's name is a fallback: after `use std::io;` the word `io` means std's module, and
//! a crate `io` is no obstacle. In a bundle that crate is a module of the root, where a second `io`
//! is an error. So a crate whose name the solution has for something else gets another module name,
//! such as `io_2`. A path is then rewritten only where its first word really means the crate.

use super::tree::{Binding, Crate, CrateId, Import, ItemId, ItemKind, Tree, BUNDLE_ROOT, SOLUTION};
use crate::engine::build::Linkage;

/// Where a word stands.
#[derive(Clone, Copy)]
pub struct Site {
    /// The module that it is in.
    pub scope: ItemId,
    /// Its position in that module's file.
    pub at: usize,
}

impl Tree {
    /// Gives each library the name of its module in the bundle.
    pub fn name_modules(&mut self) {
        for id in SOLUTION + 1..self.crates.len() {
            let mut module = self.crates[id].name.clone();
            while !self.is_free_for(id, &module) {
                module += &format!("_{id}");
            }
            self.crates[id].module = module;
        }
    }

    fn is_free_for(&self, id: CrateId, name: &str) -> bool {
        let is_another_crate = self.crates.iter().any(|other| other.module == name)
            || self.provided.iter().any(|other| other.on_judge == name || other.in_code == name);
        let krate = &self.crates[id];
        if is_another_crate || self.root_has_type_named(name, krate) {
            return false;
        }
        if self.crates[SOLUTION].dependencies.get(name) == Some(&id) {
            let outside_any_item = Site { scope: BUNDLE_ROOT, at: usize::MAX };
            return !self.is_hidden(krate, name, outside_any_item);
        }
        // The solution does not know the crate by this name, so its paths mean something else by it.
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
    pub fn crate_named(&self, word: &str, site: Site) -> Option<&Crate> {
        let krate = self.dependency(site.scope, word)?;
        if self.is_hidden(krate, word, site) {
            return None;
        }
        Some(krate)
    }

    fn is_hidden(&self, krate: &Crate, name: &str, site: Site) -> bool {
        for module in self.visible_from(site.scope) {
            for binding in self.bindings(module, name) {
                let hides = match *binding {
                    Binding::Item(item) => self.is_module(item) && self.can_see(site, module, item),
                    Binding::Import(id) => {
                        let import = &self.imports[id];
                        self.holds_at(import, site) && self.brings_another_module(import, krate)
                    }
                };
                if hides {
                    return true;
                }
            }
        }
        // `use std::*` brings in `io`, `fmt` and all the others.
        Linkage::is_std_module(name)
            && self.visible_globs(site.scope).any(|glob| {
                let glob = &self.imports[glob];
                glob.path.is_from_std()
                    && glob.path.segments.len() == 1
                    && self.holds_at(glob, site)
            })
    }

    fn holds_at(&self, import: &Import, site: Site) -> bool {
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
    fn can_see(&self, site: Site, module: ItemId, item: ItemId) -> bool {
        if self.file_of(item).text(self.items[item].tokens.start) == "pub" {
            return true;
        }
        let mut around = site.scope;
        while around != module && around != self.items[around].parent {
            around = self.items[around].parent;
        }
        around == module
    }

    fn brings_another_module(&self, import: &Import, krate: &Crate) -> bool {
        let path = &import.path;
        if path.is_from_std() {
            return path.segments.last().is_some_and(|last| Linkage::is_std_module(last));
        }
        // What comes from outside the bundle is taken for a module, except in `use gcd::gcd`.
        if import.targets.is_empty() {
            return !path.repeats_its_start();
        }
        import.targets.iter().any(|&target| self.is_module(target) && target != krate.root)
    }
}

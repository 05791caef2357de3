//! Finds the items that a name or a path leads to.
//!
//! Privacy is ignored, and so are Rust's separate namespaces for types, values and macros. A name
//! may therefore lead to more items than the compiler finds, but never to fewer.

use super::tree::{Binding, ImportId, ItemId, ItemKind, Tree};
use super::uses::GLOB;

/// Where a path leads.
pub struct Route<'p> {
    /// The items at the end of the path. For `a::Type::new` that is `Type`, since a path is
    /// followed through modules only.
    pub ends: Vec<ItemId>,
    /// The names that were looked up on the way. Pruning must keep whatever binds them.
    pub lookups: Vec<NameLookup<'p>>,
}

/// A name that is looked up in a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NameLookup<'p> {
    pub module: ItemId,
    pub name: &'p str,
}

impl Tree {
    /// Fills in the targets of every import. One import may lead through another, so this repeats
    /// until no import gains a target.
    pub fn resolve_imports(&mut self) {
        self.bind_types_of_macro_calls();
        loop {
            let mut has_grown = false;
            for id in 0..self.imports.len() {
                let import = &self.imports[id];
                let mut targets = self.follow_import(id).ends;
                if let [name] = &import.path.segments[..] {
                    targets.extend(self.macros_named(name, import.scope));
                }
                has_grown |= targets.len() > import.targets.len();
                self.imports[id].targets = targets;
            }
            if !has_grown {
                return;
            }
        }
    }

    fn bind_types_of_macro_calls(&mut self) {
        let calls: Vec<ItemId> = self.items_of_kind(ItemKind::Opaque).collect();
        for call in calls {
            if let Some(name) = self.type_defined_by(call) {
                self.bind(self.items[call].scope, name.to_string(), Binding::Item(call));
            }
        }
    }

    /// If the macro `wrapper!` holds `struct $name`, then `wrapper!(Meters = u32)` is taken to
    /// define the first capitalised word in it, `Meters`.
    fn type_defined_by(&self, call: ItemId) -> Option<&str> {
        let file = self.file_of(call);
        let tokens = &self.items[call].tokens;
        let bang = tokens.clone().find(|&at| file.text(at) == "!")?;
        let definitions = self.macros.get(file.before(bang))?;
        if !definitions.iter().any(|&definition| self.defines_a_type(definition)) {
            return None;
        }
        (bang..tokens.end).map(|at| file.text(at)).find(|word| word.starts_with(char::is_uppercase))
    }

    fn defines_a_type(&self, definition: ItemId) -> bool {
        let file = self.file_of(definition);
        let mut tokens = self.items[definition].tokens.clone();
        tokens.any(|at| matches!(file.text(at), "struct" | "enum") && file.text(at + 1) == "$")
    }

    pub fn follow_import(&self, id: ImportId) -> Route<'_> {
        let import = &self.imports[id];
        let path: Vec<&str> = import.path.segments.iter().map(String::as_str).collect();
        if import.path.is_global || self.is_hidden_only_by_its_own_use(id) {
            return self.follow_global(import.scope, &path);
        }
        self.follow(import.scope, &path)
    }

    /// `use segtree::segtree` binds the name that it starts with, but it still starts at the crate.
    fn is_hidden_only_by_its_own_use(&self, id: ImportId) -> bool {
        let import = &self.imports[id];
        let bindings = self.bindings(import.scope, import.path.first());
        let is_in_same_use = |binding: &Binding| match *binding {
            Binding::Import(other) => self.imports[other].owner == import.owner,
            Binding::Item(_) => false,
        };
        !bindings.is_empty() && bindings.iter().all(is_in_same_use)
    }

    /// Follows a path that starts with `::`, so that its first word is a crate.
    pub fn follow_global<'p>(&self, scope: ItemId, path: &[&'p str]) -> Route<'p> {
        match self.dependency(scope, path[0]) {
            Some(krate) => self.follow(krate.root, &path[1..]),
            None => self.follow(scope, path),
        }
    }

    /// Follows a path that is written in the module `scope`.
    pub fn follow<'p>(&self, scope: ItemId, path: &[&'p str]) -> Route<'p> {
        let mut route = Route { ends: vec![scope], lookups: Vec::new() };
        for (index, &name) in path.iter().enumerate() {
            if !self.has_module(&route.ends) {
                break;
            }
            let mut found = Vec::new();
            for &module in route.ends.iter().filter(|&&end| self.is_module(end)) {
                match name {
                    "crate" => found.push(self.crate_of(scope).root),
                    "self" => found.push(module),
                    "super" => found.push(self.items[module].parent),
                    _ => {
                        route.lookups.push(NameLookup { module, name });
                        found.extend(self.meanings(module, name));
                    }
                }
            }
            // `crate::rand` is a crate too, if the root has `extern crate rand`.
            let may_be_crate = index == 0 || (index == 1 && path[0] == "crate");
            if may_be_crate && !self.has_module(&found) {
                if let Some(dependency) = self.dependency(scope, name) {
                    found.push(dependency.root);
                }
            }
            found.sort_unstable();
            found.dedup();
            route.ends = found;
        }
        route
    }

    /// Whether any of the items is a module.
    pub fn has_module(&self, items: &[ItemId]) -> bool {
        items.iter().any(|&item| self.is_module(item))
    }

    /// The items that a name may stand for in a module, also through its globs.
    pub fn meanings(&self, module: ItemId, name: &str) -> Vec<ItemId> {
        let mut items = Vec::new();
        for visible in self.visible_from(module) {
            for binding in self.bindings(visible, name) {
                match *binding {
                    Binding::Item(item) => items.push(item),
                    Binding::Import(import) => items.extend(&self.imports[import].targets),
                }
            }
        }
        items
    }

    /// What a module itself declares or imports under a name.
    pub fn bindings(&self, module: ItemId, name: &str) -> &[Binding] {
        match self.names.get(&module).and_then(|names| names.get(name)) {
            Some(bindings) => bindings,
            None => &[],
        }
    }

    /// A module, and all the modules whose names it imports through globs. If `a` has `use b::*`
    /// and `b` has `use c::*`, then the result for `a` is `a`, `b` and `c`.
    pub fn visible_from(&self, module: ItemId) -> Vec<ItemId> {
        let mut modules = vec![module];
        let mut visited = 0;
        while visited < modules.len() {
            for glob in self.globs(modules[visited]) {
                for &target in &self.imports[glob].targets {
                    if self.is_module(target) && !modules.contains(&target) {
                        modules.push(target);
                    }
                }
            }
            visited += 1;
        }
        modules
    }

    /// The globs of a module, and of all the modules that are visible from it.
    pub fn visible_globs(&self, module: ItemId) -> impl Iterator<Item = ImportId> + '_ {
        self.visible_from(module).into_iter().flat_map(|visible| self.globs(visible))
    }

    fn globs(&self, module: ItemId) -> impl Iterator<Item = ImportId> + '_ {
        self.bindings(module, GLOB).iter().filter_map(|binding| match *binding {
            Binding::Import(import) => Some(import),
            Binding::Item(_) => None,
        })
    }

    /// The macros that a name with no path may call. A `macro_rules!` is in scope by its place in
    /// the text, so any of that name in the same crate may be meant.
    pub fn macros_named(&self, name: &str, scope: ItemId) -> Vec<ItemId> {
        let own_crate = self.items[scope].krate;
        // The crate that exports the macro may define it several times, each under another `cfg`.
        let imported = self.crate_of(scope).bare_macros.get(name);
        let exporting_crate = imported.map(|&definition| self.items[definition].krate);
        let mut macros = self.macros.get(name).cloned().unwrap_or_default();
        macros.retain(|&id| {
            let krate = self.items[id].krate;
            krate == own_crate || Some(krate) == exporting_crate
        });
        macros
    }
}

//! What names and paths lead to. Privacy and namespaces are ignored, so a name may lead to more
//! items than the compiler finds, and never to fewer.

use super::tree::{Binding, ImportId, ItemId, Kind, Tree};
use super::uses::GLOB;

impl Tree {
    /// Imports lead through other imports, so this goes round until none learns anything new.
    pub fn resolve_uses(&mut self) {
        self.name_macro_calls();
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for id in 0..self.imports.len() {
                let import = &self.imports[id];
                let mut targets = self.follow(import.scope, &import.path, &mut |_, _| {});
                if let [name] = &import.path[..] {
                    targets.extend(self.macros_named(name, import.scope));
                }
                has_grown |= targets.len() > import.targets.len();
                self.imports[id].targets = targets;
            }
        }
    }

    /// If `wrapper!` holds a `struct`, then `wrapper!(Name = …)` is taken to define `Name`.
    fn name_macro_calls(&mut self) {
        for id in (0..self.items.len()).filter(|&id| self.items[id].kind == Kind::Opaque) {
            let (call, file) = (&self.items[id], self.file_of(id));
            let defines_type = |&called: &ItemId| {
                let file = self.file_of(called);
                self.items[called].tokens.clone().any(|at| {
                    matches!(file.text(at), "struct" | "enum") && file.text(at + 1) == "$"
                })
            };
            let Some(bang) = call.tokens.clone().find(|&at| file.text(at) == "!") else { continue };
            let name = call
                .tokens
                .clone()
                .skip_while(|&at| at < bang)
                .map(|at| file.text(at))
                .find(|it| it.starts_with(char::is_uppercase));
            let is_definition =
                self.macros.get(file.before(bang)).is_some_and(|it| it.iter().any(defines_type));
            if let Some(name) = name.filter(|_| is_definition).map(String::from) {
                self.names
                    .entry(call.scope)
                    .or_default()
                    .entry(name)
                    .or_default()
                    .push(Binding::Item(id));
            }
        }
    }

    /// The items at the end of as much of a path as leads through modules. `on_step` sees each
    /// module in which a name is looked up.
    pub fn follow<'p>(
        &self,
        scope: ItemId,
        path: &'p [impl AsRef<str>],
        on_step: &mut dyn FnMut(ItemId, &'p str),
    ) -> Vec<ItemId> {
        let (mut found, krate) = (vec![scope], self.crate_of(scope));
        for (index, name) in path.iter().map(AsRef::as_ref).enumerate() {
            let modules: Vec<ItemId> =
                found.iter().copied().filter(|&it| self.is_module(it)).collect();
            if modules.is_empty() {
                break;
            }
            found.clear();
            for module in modules {
                match name {
                    "crate" => found.push(krate.root),
                    "self" => found.push(module),
                    "super" => found.push(self.items[module].parent),
                    _ => {
                        on_step(module, name);
                        found.extend(self.meanings(module, name));
                    }
                }
            }
            // A crate's root also has its dependencies, through `extern crate`.
            let may_be_crate = index == 0 || (index == 1 && path[0].as_ref() == "crate");
            if may_be_crate && !found.iter().any(|&it| self.is_module(it)) {
                found.extend(krate.dependencies.get(name).map(|&it| self.crates[it].root));
            }
            found.sort_unstable();
            found.dedup();
        }
        found
    }

    pub fn meanings(&self, module: ItemId, name: &str) -> Vec<ItemId> {
        let items = |binding: &Binding| match *binding {
            Binding::Item(item) => vec![item],
            Binding::Import(import) => self.imports[import].targets.clone(),
        };
        self.visible_from(module)
            .into_iter()
            .flat_map(|it| self.bindings(it, name))
            .flat_map(items)
            .collect()
    }

    pub fn bindings(&self, module: ItemId, name: &str) -> &[Binding] {
        self.names.get(&module).and_then(|names| names.get(name)).map_or(&[], Vec::as_slice)
    }

    /// A module, and all whose names its globs bring in.
    pub fn visible_from(&self, module: ItemId) -> Vec<ItemId> {
        let (mut modules, mut next) = (vec![module], 0);
        while let Some(&module) = modules.get(next) {
            for &target in self.globs(module).flat_map(|glob| &self.imports[glob].targets) {
                if self.is_module(target) && !modules.contains(&target) {
                    modules.push(target);
                }
            }
            next += 1;
        }
        modules
    }

    pub fn globs(&self, module: ItemId) -> impl Iterator<Item = ImportId> + '_ {
        self.bindings(module, GLOB).iter().filter_map(|binding| match binding {
            Binding::Import(import) => Some(*import),
            Binding::Item(_) => None,
        })
    }

    /// The macros that a bare name may call, since those are in scope by their place in the text.
    pub fn macros_named<'a>(
        &'a self,
        name: &str,
        scope: ItemId,
    ) -> impl Iterator<Item = ItemId> + 'a {
        let bare = self.crate_of(scope).bare_macros.get(name).copied();
        let is_visible = move |it: &ItemId| {
            self.items[*it].krate == self.items[scope].krate || Some(*it) == bare
        };
        self.macros.get(name).into_iter().flatten().copied().filter(is_visible)
    }

    pub fn is_module(&self, item: ItemId) -> bool {
        self.items[item].kind == Kind::Module
    }
}

//! Reads live code, and keeps the items and the imports that its paths lead through.

use std::collections::{HashMap, HashSet};

use super::{LiveSearch, Pruning, ScopedCode};
use crate::engine::bundle::rust::resolve::{NameLookup, Route};
use crate::engine::bundle::rust::tree::{Binding, ImportId, ItemId, ItemKind, Tree, SOLUTION_FILE};
use crate::support::formats::lex::is_word_part;

/// The word after one of these is the name of an item.
const DEFINING_KEYWORDS: [&str; 8] =
    ["struct", "enum", "trait", "type", "fn", "const", "static", "mod"];

impl<'t> LiveSearch<'t> {
    /// Makes an item live, with the items around it.
    pub(super) fn keep(&mut self, id: ItemId) {
        if self.live.items[id] {
            return;
        }
        self.live.items[id] = true;
        let item = &self.tree.items[id];
        self.keep(item.parent);
        self.unread.push(ScopedCode { item: id, scope: item.scope });
        if item.kind != ItemKind::Module {
            self.activate(item.scope);
            for &import in &item.imports {
                self.keep_import(import);
            }
        }
    }

    /// Notes that a module has live code, and keeps what such code may need without naming it.
    fn activate(&mut self, module: ItemId) {
        if self.active_modules.contains_key(&module) {
            return;
        }
        self.active_modules.insert(module, HashSet::new());
        let tree = self.tree;
        for &child in &tree.items[module].children {
            let is_kept = match tree.items[child].kind {
                ItemKind::Opaque => true,
                ItemKind::Module | ItemKind::Use | ItemKind::Impl => false,
                _ => self.pruning != Pruning::Items,
            };
            if is_kept {
                self.keep(child);
            }
        }
        // We do not know the names that a glob imports from an enum or from outside the bundle, so
        // such a glob is always kept.
        for glob in tree.visible_globs(module) {
            if !tree.has_module(&tree.imports[glob].targets) {
                self.keep_import(glob);
                self.keep_globs_between(module, &[tree.imports[glob].scope]);
            }
        }
    }

    fn keep_import(&mut self, id: ImportId) {
        if self.live.imports[id] {
            return;
        }
        self.live.imports[id] = true;
        let tree = self.tree;
        self.keep(tree.imports[id].scope);
        self.keep_route(&tree.follow_import(id));
        for &target in &tree.imports[id].targets {
            self.keep(target);
        }
    }

    fn keep_route(&mut self, route: &Route<'t>) {
        for &lookup in &route.lookups {
            self.keep_name(lookup);
        }
    }

    /// Keeps all that a name may stand for in a module, and the globs that bring it there.
    pub(super) fn keep_name(&mut self, lookup: NameLookup<'t>) {
        if !self.already_looked_up.insert(lookup) {
            return;
        }
        let tree = self.tree;
        let mut defining_modules = Vec::new();
        for module in tree.visible_from(lookup.module) {
            let bindings = tree.bindings(module, lookup.name);
            if bindings.is_empty() {
                if !self.macro_call_may_define(module, lookup.name) {
                    continue;
                }
                self.activate(module);
            }
            for binding in bindings {
                match *binding {
                    Binding::Item(item) => self.keep(item),
                    Binding::Import(import) => self.keep_import(import),
                }
            }
            defining_modules.push(module);
        }
        self.keep_globs_between(lookup.module, &defining_modules);
    }

    fn macro_call_may_define(&self, module: ItemId, name: &str) -> bool {
        self.macro_defined_names.get(&module).is_some_and(|names| names.contains(name))
    }

    /// Keeps each glob on the way from a module to one of the `destinations`.
    fn keep_globs_between(&mut self, module: ItemId, destinations: &[ItemId]) {
        let tree = self.tree;
        for glob in tree.visible_globs(module) {
            if self.live.imports[glob] {
                continue;
            }
            let targets = tree.imports[glob].targets.iter();
            let mut reached = targets.flat_map(|&target| tree.visible_from(target));
            if reached.any(|module| destinations.contains(&module)) {
                self.keep_import(glob);
            }
        }
    }

    /// Keeps what the paths in an item lead to, and notes the names of the methods that it calls.
    pub(super) fn read(&mut self, code: ScopedCode) {
        let item = &self.tree.items[code.item];
        let file = self.tree.file_of(code.item);
        let has_no_code = matches!(item.kind, ItemKind::Module | ItemKind::Use);
        if has_no_code || !self.already_read.insert(code) {
            return;
        }
        // A macro may use any word of its definition or of its arguments as a method's name. To be
        // safe, we assume the same for every word in the solution's own file.
        let any_word_may_be_method = item.file == SOLUTION_FILE || item.kind == ItemKind::Macro;
        let mut end_of_macro_arguments = 0;

        let attribute_tokens = item.attributes.kept(file).flatten();
        for at in attribute_tokens.chain(item.tokens.clone()) {
            let word = file.text(at);
            // A raw string may end in `#`.
            let may_be_string = word.ends_with(['"', '#']);
            if may_be_string {
                self.keep_names_in_format_string(word, code.scope);
            }
            if !file.is_word(at) {
                continue;
            }
            let follows_receiver = matches!(file.before(at), "." | "::");
            if follows_receiver || any_word_may_be_method || at < end_of_macro_arguments {
                self.method_names.insert(word);
                self.active_modules.entry(code.scope).or_default().insert(word);
            }
            if !file.begins_path(at) {
                continue;
            }
            let path = file.path_at(at);
            // `$crate` means the crate that defines a macro, wherever the macro is called.
            let scope = if word == "crate" { item.scope } else { code.scope };
            let route = if file.before(at) == "::" {
                self.tree.follow_global(scope, &path)
            } else {
                self.tree.follow(scope, &path)
            };
            self.keep_route(&route);

            // The words of a path have a `::` between each two.
            let last_word = at + 2 * (path.len() - 1);
            if file.is_macro_name(last_word) {
                // The arguments are in the brackets that follow the `!`.
                let end_of_call = file.after_group(last_word + 2);
                end_of_macro_arguments = end_of_macro_arguments.max(end_of_call);
                self.keep_called_macros(code, word, route.ends);
            }
        }
    }

    /// `"{count:WIDTH$.DIGITS$}"` uses `count`, `WIDTH` and `DIGITS`.
    fn keep_names_in_format_string(&mut self, literal: &'t str, module: ItemId) {
        for after_sign in literal.split(['{', ':', '.']).skip(1) {
            let name = after_sign.split(|c| !is_word_part(c)).next().unwrap_or_default();
            self.keep_name(NameLookup { module, name });
        }
    }

    /// Keeps each macro that a call may mean, and queues its body to be read in the caller's
    /// module. `candidates` are the items that the path of the call leads to.
    fn keep_called_macros(&mut self, caller: ScopedCode, name: &str, mut candidates: Vec<ItemId>) {
        let tree = self.tree;
        candidates.extend(tree.macros_named(name, caller.scope));
        candidates.extend(tree.macros_named(name, tree.items[caller.item].scope));
        for called in candidates {
            if tree.items[called].kind == ItemKind::Macro {
                self.keep(called);
                self.unread.push(ScopedCode { item: called, scope: caller.scope });
            }
        }
    }
}

/// For each module, the names that the macro calls in it may define. Those are all the words of a
/// call, and the names of the items in the macro that it calls.
pub fn names_defined_by_macro_calls(tree: &Tree) -> HashMap<ItemId, HashSet<&str>> {
    let mut names_by_module: HashMap<ItemId, HashSet<&str>> = HashMap::new();
    for id in tree.items_of_kind(ItemKind::Opaque) {
        let call = &tree.items[id];
        let file = tree.file_of(id);
        let names = names_by_module.entry(call.scope).or_default();
        names.extend(call.tokens.clone().map(|at| file.text(at)));

        let macro_name = file.text(call.keyword);
        let Some(definitions) = tree.macros.get(macro_name) else { continue };
        for &definition in definitions {
            let file = tree.file_of(definition);
            for at in tree.items[definition].tokens.clone() {
                if DEFINING_KEYWORDS.contains(&file.before(at)) {
                    names.insert(file.text(at));
                }
            }
        }
    }
    names_by_module
}

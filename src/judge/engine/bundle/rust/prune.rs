//! Finds the live items, from the solution's own file outward.
//!
//! | item | is live once |
//! |---|---|
//! | one with a name, and an import | a path in live code leads to it |
//! | a trait | that, or it is in scope where live code names one of its methods |
//! | an `impl` | its trait and its types are live |
//! | a method | its `impl` or trait is, and live code has its name after a `.` or a `::` |
//! | a macro call | anything else in its module is |

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::file::File;
use super::tree::{Binding, Crate, ImportId, Item, ItemId, Kind, Tree};
use crate::support::formats::lex::is_word_part;

/// What the linker uses, although no code names it.
const ROOTS: [&str; 5] = ["global_allocator", "no_mangle", "used", "export_name", "link_section"];

#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    Items,
    Modules,
    Nothing,
}

pub struct Live {
    pub items: Vec<bool>,
    pub imports: Vec<bool>,
}

struct Search<'t> {
    tree: &'t Tree,
    pruning: Pruning,
    live: Live,
    /// Live code that is yet to be read, each with the module in which its names are looked up.
    unread: Vec<(ItemId, ItemId)>,
    read: HashSet<(ItemId, ItemId)>,
    demanded: HashSet<(ItemId, &'t str)>,
    /// The names of methods in live code: anywhere, and in each module that has live code.
    members: HashSet<&'t str>,
    members_in: HashMap<ItemId, HashSet<&'t str>>,
    /// For each module, the words in its macro calls, which may be names that those define.
    opaque_words: HashMap<ItemId, HashSet<&'t str>>,
}

pub fn live(tree: &Tree, pruning: Pruning) -> Live {
    let live =
        Live { items: vec![false; tree.items.len()], imports: vec![false; tree.imports.len()] };
    let (unread, read, demanded, members, members_in) = Default::default();
    let mut search = Search {
        tree,
        pruning,
        live,
        unread,
        read,
        demanded,
        members,
        members_in,
        opaque_words: opaque_words(tree),
    };
    let all = || (0..tree.items.len()).filter(|&id| tree.is_attached(id));
    for id in all() {
        let can_go_in = tree.crate_of(id).obstacle.is_none();
        let is_root =
            pruning == Pruning::Nothing || ROOTS.iter().any(|it| tree.has_attribute(id, it));
        if tree.items[id].file == 0 || (is_root && can_go_in) {
            search.keep(id);
        }
    }
    let mut waiting: Vec<_> = all()
        .filter(|&id| tree.items[id].kind == Kind::Impl)
        .map(|id| (id, Header::of(tree, id)))
        .collect();
    let mut traits = HashMap::new();
    while !search.unread.is_empty() {
        while let Some((item, scope)) = search.unread.pop() {
            search.read_item(item, scope);
        }
        waiting.retain(|(id, header)| !search.settle_impl(*id, header));
        for id in (0..tree.items.len()).filter(|&id| tree.items[id].kind == Kind::Trait) {
            search.keep_members(id, search.live.items[id], true);
        }
        for module in Vec::from_iter(search.members_in.keys().copied()) {
            search.import_traits(
                module,
                traits.entry(module).or_insert_with(|| traits_in_scope(tree, module)),
            );
        }
    }
    search.live
}

impl Live {
    /// Names a crate that is needed and cannot be bundled.
    pub fn obstacle(&self, tree: &Tree) -> Option<String> {
        let is_needed = |id: &ItemId| self.items[*id] && !tree.is_module(*id);
        (0..self.items.len()).filter(is_needed).map(|id| tree.crate_of(id)).find_map(Crate::refusal)
    }
}

impl<'t> Search<'t> {
    fn keep(&mut self, id: ItemId) {
        let Item { kind, parent, scope, .. } = self.tree.items[id];
        if std::mem::replace(&mut self.live.items[id], true) {
            return;
        }
        self.keep(parent);
        self.unread.push((id, scope));
        if kind != Kind::Module {
            self.wake(scope);
            self.tree.items[id].imports.iter().for_each(|&import| self.keep_import(import));
        }
    }

    /// A module has live code.
    fn wake(&mut self, module: ItemId) {
        let tree = self.tree;
        if self.members_in.contains_key(&module) {
            return;
        }
        self.members_in.insert(module, HashSet::new());
        for &child in &tree.items[module].children {
            match (tree.items[child].kind, self.pruning) {
                (Kind::Opaque, _) => self.keep(child),
                (Kind::Module | Kind::Use | Kind::Impl, _) | (_, Pruning::Items) => {}
                _ => self.keep(child),
            }
        }
        // There is no telling what a glob brings in from an enum, or from outside the bundle.
        for glob in tree.visible_from(module).into_iter().flat_map(|it| tree.globs(it)) {
            if !tree.imports[glob].targets.iter().any(|&it| tree.is_module(it)) {
                self.keep_import(glob);
                self.keep_globs(module, &|it| it == tree.imports[glob].scope);
            }
        }
    }

    fn keep_import(&mut self, id: ImportId) {
        let import = &self.tree.imports[id];
        if !std::mem::replace(&mut self.live.imports[id], true) {
            self.keep(import.scope);
            self.keep_path(import.scope, &Vec::from_iter(import.path.iter().map(String::as_str)));
            import.targets.iter().for_each(|&target| self.keep(target));
        }
    }

    /// Gives the items at its end.
    fn keep_path(&mut self, scope: ItemId, path: &[&'t str]) -> Vec<ItemId> {
        let mut steps = Vec::new();
        let found = self.tree.follow(scope, path, &mut |module, name| steps.push((module, name)));
        for (module, name) in steps {
            self.demand(module, path.iter().find(|it| **it == name).unwrap_or(&""));
        }
        found
    }

    fn demand(&mut self, module: ItemId, name: &'t str) {
        let tree = self.tree;
        if !self.demanded.insert((module, name)) {
            return;
        }
        let may_define =
            |it: &ItemId| self.opaque_words.get(it).is_some_and(|words| words.contains(name));
        let mut homes = tree.visible_from(module);
        homes.retain(|it| !tree.bindings(*it, name).is_empty() || may_define(it));
        for &home in &homes {
            if tree.bindings(home, name).is_empty() {
                self.wake(home);
            }
            for binding in tree.bindings(home, name) {
                match *binding {
                    Binding::Item(item) => self.keep(item),
                    Binding::Import(import) => self.keep_import(import),
                }
            }
        }
        self.keep_globs(module, &|it| homes.contains(&it));
    }

    /// Keeps the globs on the way from a module to those that are wanted.
    fn keep_globs(&mut self, module: ItemId, is_wanted: &dyn Fn(ItemId) -> bool) {
        let tree = self.tree;
        for glob in tree.visible_from(module).into_iter().flat_map(|it| tree.globs(it)) {
            let leads_there =
                |&target: &ItemId| tree.visible_from(target).into_iter().any(is_wanted);
            if !self.live.imports[glob] && tree.imports[glob].targets.iter().any(leads_there) {
                self.keep_import(glob);
            }
        }
    }

    /// A macro is read again for each module that calls it, since its names are looked up there.
    fn read_item(&mut self, id: ItemId, scope: ItemId) {
        let (item, file) = (&self.tree.items[id], self.tree.file_of(id));
        if !self.read.insert((id, scope)) || matches!(item.kind, Kind::Module | Kind::Use) {
            return;
        }
        // Any word in the user's file or in a macro may become a method's name.
        let mut loose_until =
            if item.file == 0 || item.kind == Kind::Macro { usize::MAX } else { 0 };
        for at in item.attributes.kept(file).flatten().chain(item.tokens.clone()) {
            let word = file.text(at);
            if word.ends_with(['"', '#']) {
                let names = word
                    .split(['{', ':', '.'])
                    .skip(1)
                    .filter_map(|it| it.split(|c| !is_word_part(c)).next());
                names.for_each(|name| self.demand(scope, name));
            }
            if !file.is_word(at) {
                continue;
            }
            if at < loose_until || matches!(file.before(at), "." | "::") {
                self.members.insert(word);
                self.members_in.entry(scope).or_default().insert(word);
            }
            if file.begins_path(at) {
                let path = path_at(file, at);
                let (mut found, end) = (
                    self.keep_path(if word == "crate" { item.scope } else { scope }, &path),
                    at + 2 * path.len() - 1,
                );
                if file.text(end) == "!" && file.text(end + 1) != "=" {
                    loose_until = loose_until.max(file.skip(end + 1));
                    found.extend(
                        [scope, item.scope].iter().flat_map(|&it| self.tree.macros_named(word, it)),
                    );
                    for called in
                        found.into_iter().filter(|&it| self.tree.items[it].kind == Kind::Macro)
                    {
                        self.keep(called);
                        self.unread.push((called, scope));
                    }
                }
            }
        }
    }

    /// Tells whether nothing of it is left to keep.
    fn settle_impl(&mut self, id: ItemId, header: &Header) -> bool {
        let item = &self.tree.items[id];
        let is_due = match header.gates.is_empty() {
            true => self.members_in.contains_key(&item.scope),
            false => header.gates.iter().all(|gate| gate.iter().any(|&it| self.live.items[it])),
        };
        if is_due && header.has_trait {
            self.keep(id);
        }
        self.keep_members(id, is_due, !header.has_trait || header.has_bundled_trait);
        self.live.items[id] && item.children.iter().all(|&child| self.live.items[child])
    }

    /// Methods go by their names, unless the trait is one whose methods others call.
    fn keep_members(&mut self, id: ItemId, is_due: bool, goes_by_name: bool) {
        for &child in self.tree.items[id].children.iter().filter(|_| is_due) {
            let Item { kind, name, .. } = &self.tree.items[child];
            let is_prunable =
                goes_by_name && *kind == Kind::Function && self.pruning == Pruning::Items;
            if !is_prunable || self.members.contains(&**name) {
                self.keep(child);
            }
        }
    }

    fn import_traits(&mut self, module: ItemId, traits: &[(&'t str, Option<ItemId>)]) {
        for &(name, known) in traits {
            let is_called = |&member: &ItemId| {
                let Item { kind, name, .. } = &self.tree.items[member];
                *kind == Kind::Opaque || self.members_in[&module].contains(&**name)
            };
            if known.map_or(true, |it| self.tree.items[it].children.iter().any(is_called)) {
                self.demand(module, name);
            }
        }
    }
}

/// What the first line of an `impl` names.
struct Header {
    /// For each bundled type and trait in it, the items that its name may mean.
    gates: Vec<Vec<ItemId>>,
    has_trait: bool,
    has_bundled_trait: bool,
}

impl Header {
    /// Bounds are left out: `impl<T: Ring> Read for Matrix<T>` is needed even if nothing else
    /// names `Ring`.
    fn of(tree: &Tree, id: ItemId) -> Header {
        let (item, file) = (&tree.items[id], tree.file_of(id));
        let (mut start, mut depth) = (item.keyword + 1, 0);
        while start < item.tokens.end
            && (depth > 0 || (start == item.keyword + 1 && file.text(start) == "<"))
        {
            depth += i32::from(file.text(start) == "<")
                - i32::from(file.text(start) == ">" && file.before(start) != "-");
            start += 1;
        }
        let parameters: Vec<_> = (item.keyword..start)
            .filter(|&at| matches!(file.before(at), "<" | "," | "const"))
            .map(|at| file.text(at))
            .collect();
        let end = (start..item.tokens.end)
            .find(|&at| file.text(at) == "where")
            .unwrap_or(item.tokens.end);
        let has_trait = (start..end).any(|at| file.text(at) == "for" && file.text(at + 1) != "<");
        let gates = |range: Range<usize>| -> Vec<Vec<ItemId>> {
            let paths = range.filter(|&at| {
                file.is_word(at) && file.begins_path(at) && !parameters.contains(&file.text(at))
            });
            let gate = |at| {
                let mut found = tree.follow(item.scope, &path_at(file, at), &mut |_, _| {});
                found.retain(|&it| {
                    matches!(tree.items[it].kind, Kind::Type | Kind::Trait | Kind::Opaque)
                });
                found
            };
            paths.map(gate).filter(|gate| !gate.is_empty()).collect()
        };
        Header {
            gates: gates(start..end),
            has_trait,
            has_bundled_trait: has_trait && !gates(start..start + 1).is_empty(),
        }
    }
}

fn path_at(file: &File, start: usize) -> Vec<&str> {
    let next = |&at: &usize| (file.text(at + 1) == "::" && file.is_word(at + 2)).then_some(at + 2);
    std::iter::successors(Some(start), next).map(|at| file.text(at)).collect()
}

/// The names in a module that are traits, or that come from elsewhere and may be.
fn traits_in_scope(tree: &Tree, module: ItemId) -> Vec<(&str, Option<ItemId>)> {
    let mut traits = Vec::new();
    let homes = tree.visible_from(module).into_iter().filter_map(|it| tree.names.get(&it));
    for name in homes
        .flat_map(HashMap::keys)
        .filter(|name| name.starts_with(|c: char| c == '_' || c.is_uppercase()))
    {
        let meanings = tree.meanings(module, name);
        traits.extend(meanings.is_empty().then_some((&**name, None)));
        traits.extend(
            meanings
                .into_iter()
                .filter(|&it| tree.items[it].kind == Kind::Trait)
                .map(|it| (&**name, Some(it))),
        );
    }
    traits
}

fn opaque_words(tree: &Tree) -> HashMap<ItemId, HashSet<&str>> {
    let mut words: HashMap<ItemId, HashSet<&str>> = HashMap::new();
    for (id, call) in tree.items.iter().enumerate().filter(|(_, it)| it.kind == Kind::Opaque) {
        let called = tree.macros.get(tree.file_of(id).text(call.keyword)).into_iter().flatten();
        for &item in called.chain([&id]) {
            let file = tree.file_of(item);
            let is_defined = |&at: &usize| {
                item == id
                    || ["struct", "enum", "trait", "type", "fn", "const", "static", "mod"]
                        .contains(&file.before(at))
            };
            words
                .entry(call.scope)
                .or_default()
                .extend(tree.items[item].tokens.clone().filter(is_defined).map(|at| file.text(at)));
        }
    }
    words
}

//! Reads crates, their modules and their items into a [`Tree`].

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::attributes::Attributes;
use super::file::File;
use super::tree::{Binding, Crate, Import, Item, ItemId, Kind, Tree};
use super::uses;
use crate::engine::build::{Graph, Linkage};
use crate::engine::bundle::{Bundled, Failure, Request};
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::formats::DEEPEST;

/// Where the items that are being read go, and where their modules' files are.
#[derive(Clone)]
struct Place {
    parent: ItemId,
    file: usize,
    /// Holds `x.rs` for `mod x;`.
    folder: PathBuf,
    /// What `#[path]` starts from.
    base: PathBuf,
    depth: usize,
}

struct Loader<'a> {
    request: &'a Request<'a>,
    tree: Tree,
    /// Our number for each crate of Cargo's graph.
    numbers: HashMap<usize, usize>,
}

impl Tree {
    pub fn load(request: &Request, linkage: Option<&Linkage>) -> Bundled<Tree> {
        let mut loader = Loader { request, tree: Tree::default(), numbers: HashMap::new() };
        let edition = linkage.map(|it| it.graph.edition.clone()).unwrap_or_default();
        let root = loader.add_crate(Crate { edition, ..Crate::default() });
        loader.open(root, &request.source.main)?;
        if let Some(Linkage { graph, used, .. }) = linkage {
            loader.add_dependencies(0, used, graph)?;
        }
        loader.read_root(root)?;
        Ok(loader.tree)
    }
}

impl Loader<'_> {
    fn add_crate(&mut self, krate: Crate) -> ItemId {
        let Tree { crates, items, .. } = &mut self.tree;
        let root = items.len();
        items.push(Item {
            name: krate.name.clone(),
            krate: crates.len(),
            parent: root,
            scope: root,
            ..Item::default()
        });
        crates.push(Crate { root, ..krate });
        root
    }

    fn add_dependencies(
        &mut self,
        user: usize,
        dependencies: &[(String, usize)],
        graph: &Graph,
    ) -> Bundled<()> {
        for (name, index) in dependencies {
            let (known, number) = (&graph.crates[*index], self.tree.crates.len());
            if self.request.is_provided(name) || self.request.is_provided(&known.name) {
                self.tree.provided.push(name.clone());
                continue;
            }
            let is_new = !self.numbers.contains_key(index);
            let number = *self.numbers.entry(*index).or_insert(number);
            self.tree.crates[user].dependencies.insert(name.clone(), number);
            if is_new {
                let is_taken = self.tree.crates.iter().any(|it| it.name == *name);
                let script = known.has_build_script.then_some("has a build script");
                let root = self.add_crate(Crate {
                    name: if is_taken { format!("{name}_{number}") } else { name.clone() },
                    edition: known.edition.clone(),
                    features: known.features.clone(),
                    obstacle: known
                        .is_procedural_macro
                        .then_some("is a procedural macro")
                        .or(script),
                    ..Crate::default()
                });
                if self.tree.crates[number].obstacle.is_none() {
                    self.add_dependencies(number, &known.dependencies, graph)?;
                }
                self.open(root, &known.root)?;
                self.read_root(root)?;
                if known.is_procedural_macro {
                    self.keep_only_macros(root);
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, module: ItemId, path: &Path) -> Bundled<()> {
        self.tree.items[module].body = Some(self.tree.files.len());
        self.tree.files.push(File::read(files::without_dots(path))?);
        Ok(())
    }

    fn read_root(&mut self, root: ItemId) -> Bundled<()> {
        self.tree.items[root].file = self.tree.items[root].body.unwrap_or(0);
        self.read_module(root, self.tree.file_of(root).path.with_file_name(""), 0).map(drop)
    }

    /// Reads the file that has been opened for it, and tells whether the module is enabled.
    fn read_module(&mut self, module: ItemId, folder: PathBuf, depth: usize) -> Bundled<bool> {
        let file = self.tree.items[module].body.unwrap_or(0);
        let (range, base) =
            (self.tree.files[file].all(), self.tree.files[file].path.with_file_name(""));
        self.read_items(range, &Place { parent: module, file, folder, base, depth })
    }

    fn read_items(&mut self, mut range: Range<usize>, place: &Place) -> Bundled<bool> {
        let Item { krate, scope, .. } = self.tree.items[place.parent];
        let (file, features) =
            (&self.tree.files[place.file], self.tree.crates[krate].features.clone());
        if place.depth > DEEPEST {
            let path = shown(&file.path);
            return Err(Failure::Refused(format!(
                "its modules are nested more than {DEEPEST} deep, at {path}; does one name itself?"
            )));
        } else if Attributes::read(file, &mut range, true, &features).is_disabled {
            return Ok(false);
        }
        while range.start < range.end {
            let (file, start) = (&self.tree.files[place.file], range.start);
            let attributes = Attributes::read(file, &mut range, false, &features);
            let (kind, keyword, name) = classify(file, range.start);
            let (tokens, body) = extent(file, kind, keyword, range.clone());
            range.start = tokens.end;
            if !attributes.is_disabled && file.text(tokens.start) != ";" {
                let (parent, file) = (place.parent, place.file);
                let item = Item {
                    kind,
                    name,
                    krate,
                    parent,
                    scope,
                    file,
                    start,
                    attributes,
                    tokens,
                    keyword,
                    ..Item::default()
                };
                self.add_item(item, body, place)?;
            }
        }
        Ok(true)
    }

    /// `body` is the place of its opening brace.
    fn add_item(&mut self, mut item: Item, body: Option<usize>, place: &Place) -> Bundled<()> {
        let (id, kind, name, scope) =
            (self.tree.items.len(), item.kind, item.name.clone(), item.scope);
        let body = body.filter(|_| matches!(kind, Kind::Module | Kind::Impl | Kind::Trait));
        item.tokens.end = body.map_or(item.tokens.end, |open| open + 1);
        item.scope = if kind == Kind::Module { id } else { scope };
        self.tree.items.push(item);
        let is_enabled = match body {
            Some(open) => {
                let folder = place
                    .folder
                    .join(self.path_attribute(id).unwrap_or(name.trim_start_matches("r#")));
                let inner = Place {
                    parent: id,
                    base: folder.clone(),
                    folder,
                    depth: place.depth + 1,
                    ..*place
                };
                self.read_items(self.tree.files[place.file].inside(open), &inner)?
            }
            None if kind == Kind::Module => self.read_declared_module(id, place)?,
            None => true,
        };
        if !is_enabled {
            return Ok(());
        }
        self.tree.items[place.parent].children.push(id);
        match kind {
            Kind::ExternCrate => self.note_extern_crate(id),
            Kind::Macro => self.note_macro(id),
            Kind::Use | Kind::Impl | Kind::Opaque => {}
            _ if place.parent == scope => self.bind(scope, name, Binding::Item(id)),
            _ => {}
        }
        if kind != Kind::Macro {
            self.note_imports(id);
        }
        Ok(())
    }

    fn path_attribute(&self, item: ItemId) -> Option<&str> {
        let file = self.tree.file_of(item);
        file.string(self.tree.items[item].attributes.find(file, "path")? + 2)
    }

    fn read_declared_module(&mut self, id: ItemId, place: &Place) -> Bundled<bool> {
        let name = self.tree.items[id].name.trim_start_matches("r#").to_string();
        let folder = place.folder.join(&name);
        let (path, folder) = match self.path_attribute(id).map(|path| place.base.join(path)) {
            Some(path) => (path.clone(), path.with_file_name("")),
            None if folder.join("mod.rs").is_file() => (folder.join("mod.rs"), folder),
            None => (place.folder.join(format!("{name}.rs")), folder),
        };
        if path.is_file() {
            self.open(id, &path)?;
            return self.read_module(id, folder, place.depth + 1);
        }
        let (file, item) = (self.tree.file_of(id), &self.tree.items[id]);
        let is_excused = self.tree.has_attribute(id, "cfg")
            || self.request.is_provided(&name)
            || self.tree.crate_of(id).obstacle.is_some();
        let (declarer, line) = (shown(&file.path), file.line(item.keyword));
        is_excused.then_some(false).ok_or_else(|| {
            Failure::Refused(format!(
                "{declarer}:{line}: the module {name} has no file {}",
                shown(&path)
            ))
        })
    }

    fn bind(&mut self, module: ItemId, name: String, binding: Binding) {
        self.tree.names.entry(module).or_default().entry(name).or_default().push(binding);
    }

    /// A `use` inside a function is taken for one of its module, which can only keep too much.
    fn note_imports(&mut self, id: ItemId) {
        let (&Item { scope, ref tokens, .. }, file) = (&self.tree.items[id], self.tree.file_of(id));
        let starts =
            tokens.clone().filter(|&at| file.text(at) == "use" && file.text(at + 1) != "<");
        let found: Vec<_> =
            starts.flat_map(|at| uses::flatten(file, at + 1..file.end_of_statement(at))).collect();
        for (mut path, name) in found {
            // Before 2018 every import started from the crate's root.
            let krate = self.tree.crate_of(id);
            let is_anchored = |it: &String| {
                krate.dependencies.contains_key(it)
                    || ["crate", "self", "super", "std", "core", "alloc"].contains(&&**it)
            };
            if krate.edition == "2015" && !path.first().is_some_and(is_anchored) {
                path.insert(0, "crate".to_string());
            }
            let import = self.tree.imports.len();
            let key = if name == "_" { format!("_ {import}") } else { name.clone() };
            self.bind(scope, key, Binding::Import(import));
            self.tree.imports.push(Import { scope, path, name, targets: Vec::new() });
            [id, scope].iter().for_each(|&owner| self.tree.items[owner].imports.push(import));
        }
    }

    fn note_macro(&mut self, id: ItemId) {
        let Item { name, krate, .. } = &self.tree.items[id];
        let (name, krate) = (name.clone(), *krate);
        self.tree.macros.entry(name.clone()).or_default().push(id);
        if self.tree.has_attribute(id, "macro_export") {
            self.bind(self.tree.crates[krate].root, name.clone(), Binding::Item(id));
            self.tree.crates[krate].bare_macros.extend((krate > 0).then_some((name, id)));
        }
    }

    fn note_extern_crate(&mut self, id: ItemId) {
        let (Item { name, krate, keyword, .. }, file) =
            (&self.tree.items[id], self.tree.file_of(id));
        let (krate, alias) = (
            *krate,
            if file.text(keyword + 3) == "as" { file.text(keyword + 4) } else { name }.to_string(),
        );
        let Some(&other) =
            self.tree.crates[krate].dependencies.get(name).or((name == "self").then_some(&krate))
        else {
            return;
        };
        let macros = self.tree.crates[other].bare_macros.clone().into_iter();
        let macros: Vec<_> = macros
            .filter(|(_, it)| {
                self.tree.items[*it].krate == other && self.tree.has_attribute(id, "macro_use")
            })
            .collect();
        self.tree.crates[krate].bare_macros.extend(macros);
        self.tree.crates[krate].dependencies.insert(alias, other);
    }

    /// All that such a crate exports is its macros, and a derive has its name in an attribute.
    fn keep_only_macros(&mut self, root: ItemId) {
        self.tree.names.remove(&root);
        self.tree.items[root].imports.clear();
        for id in std::mem::take(&mut self.tree.items[root].children) {
            let (item, file) = (&self.tree.items[id], self.tree.file_of(id));
            let derived = item
                .attributes
                .find(file, "proc_macro_derive")
                .map(|at| file.text(at + 2).to_string());
            let is_macro = ["proc_macro", "proc_macro_attribute"]
                .iter()
                .any(|it| self.tree.has_attribute(id, it));
            if let Some(name) = derived.or(is_macro.then(|| item.name.clone())) {
                self.bind(root, name, Binding::Item(id));
            }
        }
    }
}

/// The kind of the item that starts here, the place of its keyword, and its name.
fn classify(file: &File, mut at: usize) -> (Kind, usize, String) {
    loop {
        let (next, is_named) = (file.text(at + 1), file.is_word(at + 1));
        let (kind, name) = match file.text(at) {
            "pub" if next == "(" => {
                at = file.skip(at + 1);
                continue;
            }
            "extern" if next == "crate" => (Kind::ExternCrate, file.text(at + 2)),
            "const" if next == "_" => (Kind::Opaque, ""),
            "const" if !["fn", "unsafe", "async", "extern"].contains(&next) => (Kind::Value, next),
            word if word.starts_with('"')
                || ["pub", "default", "const", "async", "unsafe", "extern", "auto"]
                    .contains(&word) =>
            {
                at += 1;
                continue;
            }
            "static" => (Kind::Value, if next == "mut" { file.text(at + 2) } else { next }),
            "mod" => (Kind::Module, next),
            "use" => (Kind::Use, ""),
            "struct" | "enum" | "union" if is_named => (Kind::Type, next),
            "type" => (Kind::Alias, next),
            "trait" => (Kind::Trait, next),
            "impl" => (Kind::Impl, ""),
            "fn" => (Kind::Function, next),
            "macro_rules" => (Kind::Macro, file.text(at + 2)),
            _ => (Kind::Opaque, ""),
        };
        return (kind, at, name.to_string());
    }
}

/// The tokens of an item, and the brace that opens its body.
fn extent(
    file: &File,
    kind: Kind,
    keyword: usize,
    range: Range<usize>,
) -> (Range<usize>, Option<usize>) {
    let has_no_body =
        matches!(kind, Kind::Use | Kind::Value | Kind::Alias) || file.text(keyword) == "const";
    // The braces of `Array<{ N + 1 }>` are no body.
    let is_body =
        |at| file.text(at) == "{" && !has_no_body && !matches!(file.text(file.skip(at)), ">" | ",");
    let last = file.top_level(keyword..range.end).find(|&at| file.text(at) == ";" || is_body(at));
    (range.start..last.map_or(range.end, |at| file.skip(at)), last.filter(|&at| is_body(at)))
}

//! The solution and its crates, as one tree of items.

use std::collections::HashMap;
use std::ops::Range;

use super::attributes::Attributes;
use super::file::File;

pub type ItemId = usize;
pub type ImportId = usize;

/// The first crate is the solution, and the first item is its root.
#[derive(Default)]
pub struct Tree {
    pub files: Vec<File>,
    pub crates: Vec<Crate>,
    pub items: Vec<Item>,
    pub imports: Vec<Import>,
    /// The crates that others use, and that the judge has.
    pub provided: Vec<String>,
    /// What each name means in a module, globs aside.
    pub names: HashMap<ItemId, HashMap<String, Vec<Binding>>>,
    pub macros: HashMap<String, Vec<ItemId>>,
}

#[derive(Default)]
pub struct Crate {
    /// That of its module in the bundle.
    pub name: String,
    pub root: ItemId,
    pub edition: String,
    pub features: Vec<String>,
    /// The bundled crates that it can name.
    pub dependencies: HashMap<String, usize>,
    /// The exported macros that it can call by their bare names.
    pub bare_macros: HashMap<String, ItemId>,
    /// What it is or has, if it cannot be bundled.
    pub obstacle: Option<&'static str>,
}

#[derive(Default)]
pub struct Item {
    pub kind: Kind,
    pub name: String,
    pub krate: usize,
    /// The module, `impl` or trait that it is in. A crate's root is in itself.
    pub parent: ItemId,
    /// The module in which its names are looked up. A module's is itself.
    pub scope: ItemId,
    pub file: usize,
    /// Where its attributes start.
    pub start: usize,
    pub attributes: Attributes,
    /// All of it but the attributes, or up to the brace if it has children.
    pub tokens: Range<usize>,
    /// The place of `fn`, `impl` or the like.
    pub keyword: usize,
    pub children: Vec<ItemId>,
    /// Those of a `use`, and for a module those of all the `use`s in it.
    pub imports: Vec<ImportId>,
    /// For a module that has a file of its own.
    pub body: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Module,
    Use,
    ExternCrate,
    /// A struct, an enum or a union.
    Type,
    Alias,
    Trait,
    Impl,
    Function,
    Value,
    Macro,
    /// A macro call, an `extern` block or `const _`. What it defines is not known.
    Opaque,
}

pub struct Import {
    pub scope: ItemId,
    pub path: Vec<String>,
    pub name: String,
    /// The items that the path leads to. There are none if it leaves the bundle.
    pub targets: Vec<ItemId>,
}

#[derive(Clone, Copy)]
pub enum Binding {
    Item(ItemId),
    Import(ImportId),
}

impl Tree {
    pub fn file_of(&self, item: ItemId) -> &File {
        &self.files[self.items[item].file]
    }

    pub fn crate_of(&self, item: ItemId) -> &Crate {
        &self.crates[self.items[item].krate]
    }

    /// Whether it is part of a crate, and not disabled.
    pub fn is_attached(&self, item: ItemId) -> bool {
        let parent = self.items[item].parent;
        parent == item
            || (self.items[parent].children.binary_search(&item).is_ok()
                && self.is_attached(parent))
    }

    pub fn has_attribute(&self, item: ItemId, name: &str) -> bool {
        self.items[item].attributes.find(self.file_of(item), name).is_some()
    }

    /// A library's exported macro lands in the bundle's root, where it needs a name of its own.
    pub fn exported_name(&self, item: ItemId) -> Option<String> {
        let Item { kind, krate, name, .. } = &self.items[item];
        let is_exported =
            *kind == Kind::Macro && *krate > 0 && self.has_attribute(item, "macro_export");
        is_exported.then(|| format!("__{}_{name}", self.crate_of(item).name))
    }

    pub fn has_other_files(&self) -> bool {
        let file = &self.files[0];
        self.files.len() > 1 || file.all().any(|at| file.included(at).is_some())
    }
}

impl Crate {
    /// Why it cannot go into a bundle, with the way out.
    pub fn refusal(&self) -> Option<String> {
        Some(format!(
            "it uses {}, which {} and cannot be bundled; do without it or, if the judge has that library, list it under `provides` in dojang.toml",
            self.name, self.obstacle?
        ))
    }
}

//! The solution and its crates, as one tree of items.
//!
//! An item is what Rust calls one: a module, a function, a `struct`, an `impl`, a `use` and so on.
//! A module, an `impl` and a trait have their items as children. Any other item is just a range of
//! tokens, and nothing in a function's body is an item of the tree.

use std::collections::HashMap;
use std::ops::Range;

use super::attributes::{Attributes, CfgOptions};
use super::file::{IncludeCall, RustFile};
use super::uses::UsePath;

// Each id is an index into the list of that kind in the `Tree`.
pub type FileId = usize;
pub type CrateId = usize;
pub type ItemId = usize;
pub type ImportId = usize;

pub const SOLUTION: CrateId = 0;
/// The file that has the solution's `main`.
pub const SOLUTION_FILE: FileId = 0;
/// The solution's root module, which is also the bundle's.
pub const BUNDLE_ROOT: ItemId = 0;

#[derive(Default)]
pub struct Tree {
    pub files: Vec<RustFile>,
    pub crates: Vec<Crate>,
    pub items: Vec<RustItem>,
    pub imports: Vec<RustImport>,
    /// The crates that the judge has, and that stay out of the bundle.
    pub provided: Vec<ProvidedCrate>,
    /// For each module, what each name that is declared or imported there stands for.
    pub names: HashMap<ItemId, HashMap<String, Vec<Binding>>>,
    /// Every `macro_rules!` of every crate, by its name.
    pub macros: HashMap<String, Vec<ItemId>>,
    /// The tokens of each item in the solution's file that a `cfg` turns off.
    pub disabled_in_solution: Vec<Range<usize>>,
}

#[derive(Default)]
pub struct Crate {
    /// The name that the first crate which depends on this crate uses for it.
    pub name: String,
    /// The name of its module in the bundle.
    pub module: String,
    pub root: ItemId,
    pub edition: String,
    pub cfg: CfgOptions,
    /// The bundled crates that this crate depends on, by the names that it uses for them.
    pub dependencies: HashMap<String, CrateId>,
    /// The exported macros that this crate can call with no path: its own, and those that it
    /// imports with `#[macro_use]`.
    pub bare_macros: HashMap<String, ItemId>,
    pub obstacle: Option<Obstacle>,
}

/// Why a crate cannot go into a bundle.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    ProceduralMacro,
    BuildScript,
}

#[derive(PartialEq)]
pub struct ProvidedCrate {
    /// The crate's name on the judge.
    pub on_judge: String,
    /// The name that the code uses. It differs from `on_judge` if a manifest renames the crate.
    pub in_code: String,
}

#[derive(Default)]
pub struct RustItem {
    pub kind: ItemKind,
    pub name: String,
    pub krate: CrateId,
    /// The module, `impl` or trait that it is in. A crate's root is its own parent.
    pub parent: ItemId,
    /// The module in which its names are looked up. For a module, that is the module itself.
    pub scope: ItemId,
    pub file: FileId,
    /// The position of its first attribute, or else of its first token.
    pub start: usize,
    pub attributes: Attributes,
    /// Its tokens after the attributes. If its children are in braces, these end with the `{`.
    pub tokens: Range<usize>,
    /// The position of its `fn`, `impl` or other keyword.
    pub keyword: usize,
    /// The items inside this item that no `cfg` turns off, in the order of their ids.
    pub children: Vec<ItemId>,
    /// The imports among its tokens. For a module, all the imports whose scope is that module.
    pub imports: Vec<ImportId>,
    /// The file that holds a module's items, if they are not in braces.
    pub module_file: Option<FileId>,
    /// Whether a module starts with `#![macro_use]`.
    pub has_inner_macro_use: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ItemKind {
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
    /// A `const` or a `static`.
    Value,
    Macro,
    /// A macro call, an `extern` block or `const _`. What it defines is not known.
    Opaque,
}

/// One name that a `use` brings in.
pub struct RustImport {
    pub path: UsePath,
    /// The `use` item, or the function or other item that has the `use` in its body.
    pub owner: ItemId,
    /// The module in which its path is looked up.
    pub scope: ItemId,
    /// The tokens of the whole `use`.
    pub statement: Range<usize>,
    /// For a `use` in a body, the block in which the name is in scope.
    pub block: Option<Range<usize>>,
    /// The items that the path leads to. There are none if it leads out of the bundle.
    pub targets: Vec<ItemId>,
}

/// What gives a name its meaning in a module: a declaration, or a `use`.
#[derive(Clone, Copy)]
pub enum Binding {
    Item(ItemId),
    Import(ImportId),
}

impl Tree {
    pub fn solution_file(&self) -> &RustFile {
        &self.files[SOLUTION_FILE]
    }

    /// Every crate except the solution.
    pub fn libraries(&self) -> Range<CrateId> {
        SOLUTION + 1..self.crates.len()
    }

    pub fn file_of(&self, item: ItemId) -> &RustFile {
        &self.files[self.items[item].file]
    }

    pub fn crate_of(&self, item: ItemId) -> &Crate {
        &self.crates[self.items[item].krate]
    }

    /// The bundled crate that `name` means in the crate that holds `item`.
    pub fn dependency(&self, item: ItemId, name: &str) -> Option<&Crate> {
        self.crate_of(item).dependencies.get(name).map(|&id| &self.crates[id])
    }

    pub fn is_module(&self, item: ItemId) -> bool {
        self.items[item].kind == ItemKind::Module
    }

    pub fn items_of_kind(&self, kind: ItemKind) -> impl Iterator<Item = ItemId> + '_ {
        (0..self.items.len()).filter(move |&id| self.items[id].kind == kind)
    }

    /// Whether neither the item nor a module around it is turned off by a `cfg`.
    pub fn is_enabled(&self, item: ItemId) -> bool {
        let parent = self.items[item].parent;
        if parent == item {
            return true;
        }
        self.items[parent].children.binary_search(&item).is_ok() && self.is_enabled(parent)
    }

    pub fn has_attribute(&self, item: ItemId, name: &str) -> bool {
        self.items[item].attributes.find(self.file_of(item), name).is_some()
    }

    pub fn bind(&mut self, module: ItemId, name: String, binding: Binding) {
        self.names.entry(module).or_default().entry(name).or_default().push(binding);
    }

    /// The name of a library's `#[macro_export]` macro in the bundle, such as `__lib_input`. All
    /// such macros share the bundle's root, so each needs a unique name. Gives `None` for any other
    /// item.
    pub fn exported_name(&self, id: ItemId) -> Option<String> {
        let item = &self.items[id];
        let is_library_macro = item.kind == ItemKind::Macro && item.krate != SOLUTION;
        if !is_library_macro || !self.has_attribute(id, "macro_export") {
            return None;
        }
        Some(format!("__{}_{}", self.crate_of(id).module, item.name))
    }

    /// Whether a token in the solution starts a `cfg` option that Cargo sets and the judge does
    /// not.
    pub fn is_set_for_solution(&self, file: &RustFile, at: usize) -> bool {
        self.crates[SOLUTION].cfg.is_set(file, at) && file.is_in_cfg(at)
    }

    /// The call of `include!` or the like that starts here, unless the judge never compiles it.
    pub fn include_to_inline(&self, file: &RustFile, at: usize) -> Option<IncludeCall> {
        let call = file.include_call(at)?;
        let is_disabled = file.path == self.solution_file().path
            && self.disabled_in_solution.iter().any(|tokens| tokens.contains(&at));
        if is_disabled {
            return None;
        }
        Some(call)
    }

    /// Whether the solution's file alone is the same program on the judge as it is here.
    pub fn needs_no_bundling(&self) -> bool {
        let file = self.solution_file();
        let needs_rewriting =
            |at| self.include_to_inline(file, at).is_some() || self.is_set_for_solution(file, at);
        self.files.len() == 1
            && !file.all().any(needs_rewriting)
            && !self.provided.iter().any(ProvidedCrate::is_renamed)
    }
}

impl Crate {
    /// The message for a crate that cannot go into a bundle.
    pub fn refusal(&self) -> Option<String> {
        let reason = match self.obstacle? {
            Obstacle::ProceduralMacro => "is a procedural macro",
            Obstacle::BuildScript => "has a build script",
        };
        Some(format!(
            "it uses {}, which {reason} and cannot be bundled; do without it or, if the judge has \
             that library, list it under `provides` in dojang.toml",
            self.name
        ))
    }
}

impl ProvidedCrate {
    pub fn is_renamed(&self) -> bool {
        self.on_judge != self.in_code
    }
}

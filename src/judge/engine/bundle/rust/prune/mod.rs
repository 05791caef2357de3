//! Finds the live items: those that the solution can reach.
//!
//! Everything in the solution's own file is live. The tokens of each live item are then read, which
//! makes more items live, until there is nothing new.
//!
//! | item | is live once | module |
//! |---|---|---|
//! | a named item, or an import | a path in live code leads to it | `paths` |
//! | a macro call | anything else in its module is live | `paths` |
//! | an `impl` of a trait | the bundled traits and types in its header are live | `methods` |
//! | a method | the types in its `impl` header are live, and live code has its name after `.` or `::` | `methods` |
//! | a trait | a path leads to it, or it is in scope where live code names one of its methods | `methods` |
//!
//! Types are not known, so `a.len()` keeps the method `len` of every live type.

mod methods;
mod paths;

use std::collections::{HashMap, HashSet};

use super::resolve::NameLookup;
use super::tree::{ItemId, Tree, SOLUTION_FILE};
use methods::MethodSearch;

/// The linker uses an item with one of these attributes, although no code names it.
const LINKER_ATTRIBUTES: [&str; 5] =
    ["global_allocator", "no_mangle", "used", "export_name", "link_section"];

/// How much unreachable code is left out of the bundle.
#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    /// Every item that is not reached is left out.
    Items,
    /// Only whole modules are left out. A module with any live code keeps all of its items.
    Modules,
    /// Everything is kept.
    Nothing,
}

/// Whether each item and each import is live, by its id.
pub struct Live {
    pub items: Vec<bool>,
    pub imports: Vec<bool>,
}

/// An item's tokens, with the module in which their names are looked up. A macro is read once for
/// each module that calls it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ScopedCode {
    item: ItemId,
    scope: ItemId,
}

struct LiveSearch<'t> {
    tree: &'t Tree,
    pruning: Pruning,
    live: Live,
    /// The live code whose tokens have not been read yet.
    unread: Vec<ScopedCode>,
    already_read: HashSet<ScopedCode>,
    already_looked_up: HashSet<NameLookup<'t>>,
    /// The words in live code that may be the names of methods.
    method_names: HashSet<&'t str>,
    /// The modules that have live code, each with the part of `method_names` that is used in it.
    active_modules: HashMap<ItemId, HashSet<&'t str>>,
    /// For each module, the names that its macro calls may define.
    macro_defined_names: HashMap<ItemId, HashSet<&'t str>>,
}

pub fn find_live(tree: &Tree, pruning: Pruning) -> Live {
    let live =
        Live { items: vec![false; tree.items.len()], imports: vec![false; tree.imports.len()] };
    let mut search = LiveSearch {
        tree,
        pruning,
        live,
        unread: Vec::new(),
        already_read: HashSet::new(),
        already_looked_up: HashSet::new(),
        method_names: HashSet::new(),
        active_modules: HashMap::new(),
        macro_defined_names: paths::names_defined_by_macro_calls(tree),
    };
    for id in 0..tree.items.len() {
        if is_live_from_the_start(tree, id, pruning) && tree.is_enabled(id) {
            search.keep(id);
        }
    }

    let mut methods = MethodSearch::new(tree);
    while !search.unread.is_empty() {
        while let Some(code) = search.unread.pop() {
            search.read(code);
        }
        methods.keep_what_is_called(&mut search);
    }
    search.live
}

fn is_live_from_the_start(tree: &Tree, id: ItemId, pruning: Pruning) -> bool {
    if tree.items[id].file == SOLUTION_FILE {
        return true;
    }
    if tree.crate_of(id).obstacle.is_some() {
        return false;
    }
    pruning == Pruning::Nothing || LINKER_ATTRIBUTES.iter().any(|name| tree.has_attribute(id, name))
}

impl Live {
    /// The message for a crate that is needed and cannot be bundled, if there is one.
    pub fn refusal(&self, tree: &Tree) -> Option<String> {
        for (id, &is_live) in self.items.iter().enumerate() {
            // A live module proves nothing, since `use library::*` alone makes a module live.
            let is_needed = is_live && !tree.is_module(id);
            let krate = tree.crate_of(id);
            if is_needed && krate.obstacle.is_some() {
                return krate.refusal();
            }
        }
        None
    }
}

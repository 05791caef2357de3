//! Keeps the `impl` blocks, methods and traits that live code uses without a path to them.
//!
//! For example, `tree.query(0)` names neither the `impl` that holds `query` nor its trait.

use std::collections::HashMap;
use std::ops::Range;

use super::{LiveSearch, Pruning};
use crate::engine::bundle::rust::file::RustFile;
use crate::engine::bundle::rust::resolve::NameLookup;
use crate::engine::bundle::rust::tree::{ItemId, ItemKind, Tree};

pub struct MethodSearch<'t> {
    /// The `impl` blocks that are not live yet, or that have a member which is not live yet.
    waiting: Vec<ImplBlock>,
    /// For each module that has been looked at, the traits that are in scope there.
    traits_in_scope: HashMap<ItemId, Vec<TraitName<'t>>>,
}

struct ImplBlock {
    id: ItemId,
    kind: ImplKind,
    /// One list for each bundled type and trait in the block's header, with the items that the name
    /// may mean. The block is needed only if each list has a live item. So `impl Monoid for Sum` is
    /// needed once both `Monoid` and `Sum` are live.
    requirements: Vec<Vec<ItemId>>,
}

#[derive(Clone, Copy, PartialEq)]
enum ImplKind {
    /// `impl Type`.
    Inherent,
    OfBundledTrait,
    /// Code outside the bundle calls the methods of such a trait, as `sort` calls `Ord::cmp`.
    OfOutsideTrait,
}

/// A name in a module that is a trait, or may be one.
struct TraitName<'t> {
    name: &'t str,
    /// This is `None` if the name comes from outside the bundle.
    definition: Option<ItemId>,
}

impl<'t> MethodSearch<'t> {
    pub fn new(tree: &Tree) -> MethodSearch<'t> {
        let blocks = tree.items_of_kind(ItemKind::Impl).filter(|&id| tree.is_enabled(id));
        MethodSearch {
            waiting: blocks.map(|id| ImplBlock::read(tree, id)).collect(),
            traits_in_scope: HashMap::new(),
        }
    }

    /// Keeps what follows from the code that has been read so far.
    pub(super) fn keep_what_is_called(&mut self, search: &mut LiveSearch<'t>) {
        let tree = search.tree;
        for block in &self.waiting {
            search.keep_impl_if_needed(block);
        }
        self.waiting.retain(|block| !search.is_wholly_live(block.id));

        for id in tree.items_of_kind(ItemKind::Trait) {
            if search.live.items[id] {
                search.keep_called_members(id);
            }
        }

        let active_modules: Vec<ItemId> = search.active_modules.keys().copied().collect();
        for module in active_modules {
            let cached = self.traits_in_scope.entry(module);
            let traits = cached.or_insert_with(|| traits_in_scope(tree, module));
            for candidate in traits {
                if search.may_use_trait(module, candidate) {
                    search.keep_name(NameLookup { module, name: candidate.name });
                }
            }
        }
    }
}

impl LiveSearch<'_> {
    fn keep_impl_if_needed(&mut self, block: &ImplBlock) {
        if !self.is_needed(block) {
            return;
        }
        match block.kind {
            // Keeping a member also keeps the block around it.
            ImplKind::Inherent => self.keep_called_members(block.id),
            ImplKind::OfBundledTrait => {
                self.keep(block.id);
                self.keep_called_members(block.id);
            }
            ImplKind::OfOutsideTrait => {
                self.keep(block.id);
                for &member in &self.tree.items[block.id].children {
                    self.keep(member);
                }
            }
        }
    }

    fn is_needed(&self, block: &ImplBlock) -> bool {
        // The header names no bundled type or trait, as when it has only an alias. Such a block
        // is needed as soon as its module has live code.
        if block.requirements.is_empty() {
            return self.active_modules.contains_key(&self.tree.items[block.id].scope);
        }
        block.requirements.iter().all(|meanings| self.is_any_live(meanings))
    }

    fn is_any_live(&self, items: &[ItemId]) -> bool {
        items.iter().any(|&item| self.live.items[item])
    }

    fn is_wholly_live(&self, id: ItemId) -> bool {
        let members = &self.tree.items[id].children;
        self.live.items[id] && members.iter().all(|&member| self.live.items[member])
    }

    /// Keeps the members of an `impl` or a trait, except the methods that no live code names.
    fn keep_called_members(&mut self, id: ItemId) {
        for &member in &self.tree.items[id].children {
            let item = &self.tree.items[member];
            let is_prunable = item.kind == ItemKind::Function && self.pruning == Pruning::Items;
            if !is_prunable || self.method_names.contains(&*item.name) {
                self.keep(member);
            }
        }
    }

    /// Whether the live code of a module names any member of a trait.
    fn may_use_trait(&self, module: ItemId, candidate: &TraitName) -> bool {
        let Some(definition) = candidate.definition else { return true };
        self.tree.items[definition].children.iter().any(|&member| {
            let member = &self.tree.items[member];
            // A macro call in the trait may define any method.
            member.kind == ItemKind::Opaque || self.active_modules[&module].contains(&*member.name)
        })
    }
}

impl ImplBlock {
    /// Reads `impl<PARAMETERS> TRAIT for TYPE where BOUNDS`. The parameters and the bounds are not
    /// requirements: `impl<T: Ring> Read for Matrix<T>` is needed even if nothing else names
    /// `Ring`.
    fn read(tree: &Tree, id: ItemId) -> ImplBlock {
        let item = &tree.items[id];
        let file = tree.file_of(id);
        let start = skip_generics(file, item.keyword + 1..item.tokens.end);
        let where_clause = (start..item.tokens.end).find(|&at| file.text(at) == "where");
        let trait_and_type = start..where_clause.unwrap_or(item.tokens.end);
        let parameters = generic_parameters(file, item.keyword..start);

        let mut requirements = Vec::new();
        let mut starts_with_bundled_name = false;
        for at in trait_and_type.clone() {
            if !file.is_word(at) || !file.begins_path(at) || parameters.contains(&file.text(at)) {
                continue;
            }
            let mut meanings = tree.follow(item.scope, &file.path_at(at)).ends;
            meanings.retain(|&meaning| {
                let kind = tree.items[meaning].kind;
                matches!(kind, ItemKind::Type | ItemKind::Trait | ItemKind::Opaque)
            });
            if !meanings.is_empty() {
                requirements.push(meanings);
                starts_with_bundled_name |= at == start;
            }
        }

        // The `for` of `for<'a> Fn(&'a T)` does not follow a trait.
        let is_for = |at: usize| file.text(at) == "for" && file.text(at + 1) != "<";
        let kind = if !trait_and_type.into_iter().any(is_for) {
            ImplKind::Inherent
        } else if starts_with_bundled_name {
            ImplKind::OfBundledTrait
        } else {
            ImplKind::OfOutsideTrait
        };
        ImplBlock { id, kind, requirements }
    }
}

/// The names that a list of generics declares: `T` and `N` for `<T: Ord, const N: usize>`. The
/// result may also hold a few other words, such as `const`.
fn generic_parameters(file: &RustFile, generics: Range<usize>) -> Vec<&str> {
    let mut names = Vec::new();
    for at in generics {
        if matches!(file.before(at), "<" | "," | "const") {
            names.push(file.text(at));
        }
    }
    names
}

/// If the tokens start with `<…>`, gives the position after the `>`. Otherwise gives their start.
fn skip_generics(file: &RustFile, tokens: Range<usize>) -> usize {
    if file.text(tokens.start) != "<" {
        return tokens.start;
    }
    let mut depth = 0;
    for at in tokens.clone() {
        match file.text(at) {
            "<" => depth += 1,
            // The `>` of an arrow closes nothing.
            ">" if file.before(at) != "-" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return at + 1;
        }
    }
    tokens.end
}

fn traits_in_scope(tree: &Tree, module: ItemId) -> Vec<TraitName<'_>> {
    let mut traits = Vec::new();
    for visible in tree.visible_from(module) {
        let Some(names) = tree.names.get(&visible) else { continue };
        for name in names.keys() {
            // A trait has a capitalised name, or is imported `as _`.
            if !name.starts_with(|c: char| c == '_' || c.is_uppercase()) {
                continue;
            }
            let meanings = tree.meanings(module, name);
            if meanings.is_empty() {
                traits.push(TraitName { name, definition: None });
            }
            for meaning in meanings {
                if tree.items[meaning].kind == ItemKind::Trait {
                    traits.push(TraitName { name, definition: Some(meaning) });
                }
            }
        }
    }
    traits
}

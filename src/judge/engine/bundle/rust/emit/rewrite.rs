//! What each token becomes, now that all the crates are modules of one file.
//!
//! | in the library `lib` | in the bundle |
//! |---|---|
//! | `crate::a` and `$crate::a` | `crate::lib::a` and `$crate::lib::a` |
//! | `dep::b` and `::dep::b` | `crate::dep::b` |
//! | `extern crate dep as d` | `use crate::dep as d` |
//! | `m!`, if it is an exported macro | `crate::__lib_m!` |
//! | `feature = "x"` | `all()` if the feature is on, else `any()` |
//! | `include_str!("x")` | the file's text |
//! | `include!("x.rs")` | `crate::__included!(…)` around the file's code, which is rewritten too |

use std::borrow::Cow;

use super::include::Includer;
use crate::engine::bundle::rust::file::RustFile;
use crate::engine::bundle::rust::naming::TokenSite;
use crate::engine::bundle::rust::tree::{ImportId, ItemId, Tree, BUNDLE_ROOT, SOLUTION};
use crate::engine::bundle::BundleResult;

/// A `cfg` condition that is always true.
const TRUE_CFG: &str = "all()";
/// A `cfg` condition that is always false.
const FALSE_CFG: &str = "any()";
/// The first edition in which `gen` is a keyword.
const EDITION_WITH_GEN: &str = "2024";

pub struct Rewriter<'t> {
    tree: &'t Tree,
    /// The imports of a whole crate, such as `use rand;` and `use rand::{self};`.
    crate_imports: Vec<ImportId>,
    pub includer: Includer,
}

/// The text that replaces one or more tokens.
pub struct Rewritten<'t> {
    pub text: Cow<'t, str>,
    /// The position of the first token after those that are replaced.
    pub next: usize,
}

impl<'t> Rewritten<'t> {
    pub fn new(text: impl Into<Cow<'t, str>>, next: usize) -> Rewritten<'t> {
        Rewritten { text: text.into(), next }
    }
}

impl<'t> Rewriter<'t> {
    pub fn new(tree: &'t Tree) -> Rewriter<'t> {
        let mut crate_imports = Vec::new();
        for (id, import) in tree.imports.iter().enumerate() {
            let Some(krate) = tree.dependency(import.scope, import.path.first()) else { continue };
            let is_whole = import.path.segments.len() == 1 && !import.path.is_glob();
            if is_whole && import.targets.contains(&krate.root) {
                crate_imports.push(id);
            }
        }
        Rewriter { tree, crate_imports, includer: Includer::default() }
    }

    /// The bundle's text for the token at `site`. Most tokens stay as they are.
    pub fn rewrite(&self, file: &'t RustFile, site: TokenSite) -> BundleResult<Rewritten<'t>> {
        let at = site.at;
        if let Some(call) = self.tree.include_to_inline(file, at) {
            // The names in an included file mean what they would mean in the place of the call.
            let rewrite = |included: &RustFile, at| self.rewrite_token(included, at, site);
            return self.includer.inline(file, &call, &rewrite);
        }
        let mut rewritten = match self.rewrite_token(file, at, site) {
            Some(rewritten) => rewritten,
            None => Rewritten::new(file.text(at), at + 1),
        };

        // The import of a whole crate may need an `as`, unless the code already gives it one.
        let last_token = TokenSite { at: rewritten.next - 1, ..site };
        if let Some(import) = self.crate_import_ending_at(last_token) {
            if file.text(rewritten.next) != "as" {
                rewritten.text += self.alias_for(import);
            }
        }
        Ok(rewritten)
    }

    /// Rewrites the token at `at` in `file`, and looks its names up at `site`. The two differ only
    /// for a token of an included file. Gives `None` if the token can stay.
    fn rewrite_token(&self, file: &RustFile, at: usize, site: TokenSite) -> Option<Rewritten<'t>> {
        self.rewrite_extern_crate(file, at, site)
            .or_else(|| self.rewrite_cfg_option(file, at, site))
            .or_else(|| self.rewrite_global_path(file, at, site))
            .or_else(|| self.rewrite_word(file, at, site))
    }

    fn rewrite_extern_crate(
        &self,
        file: &RustFile,
        at: usize,
        site: TokenSite,
    ) -> Option<Rewritten<'t>> {
        if file.text(at) != "extern" || file.text(at + 1) != "crate" {
            return None;
        }
        let krate = self.tree.dependency(site.scope, file.text(at + 2))?;
        let semicolon = file.end_of_statement(at);
        let name = file.before(semicolon);
        Some(Rewritten::new(format!("use crate::{} as {name}", krate.module), semicolon))
    }

    fn rewrite_cfg_option(
        &self,
        file: &RustFile,
        at: usize,
        site: TokenSite,
    ) -> Option<Rewritten<'t>> {
        if !matches!(file.before(at), "(" | ",") {
            return None;
        }
        let has_value = file.text(at + 1) == "=" && file.string(at + 2).is_some();
        let next = if has_value { at + 3 } else { at + 1 };
        // In the solution, only an option that is on must be replaced.
        // An option that is off here is off on the judge too, so the solution may keep it.
        if self.is_in_solution(site) {
            if !self.tree.is_set_for_solution(file, at) {
                return None;
            }
            return Some(Rewritten::new(TRUE_CFG, next));
        }
        if file.text(at) != "feature" || !has_value {
            return None;
        }
        let is_on = self.tree.crate_of(site.scope).cfg.is_set(file, at);
        Some(Rewritten::new(if is_on { TRUE_CFG } else { FALSE_CFG }, next))
    }

    fn rewrite_global_path(
        &self,
        file: &RustFile,
        at: usize,
        site: TokenSite,
    ) -> Option<Rewritten<'t>> {
        if !file.is_global_prefix(at) {
            return None;
        }
        let krate = self.tree.dependency(site.scope, file.text(at + 1))?;
        Some(Rewritten::new(format!("crate::{}", krate.module), at + 2))
    }

    fn rewrite_word(&self, file: &RustFile, at: usize, site: TokenSite) -> Option<Rewritten<'t>> {
        let word = file.text(at);
        if word == "gen" && file.before(at) != "$" && self.becomes_keyword_gen(site) {
            return Some(Rewritten::new("r#gen", at + 1));
        }
        // A path that starts with `::` is for `rewrite_global_path`.
        if !file.is_word(at) || !file.begins_path(at) || file.before(at) == "::" {
            return None;
        }
        let starts_longer_path = file.text(at + 1) == "::";
        let is_imported = file.before(at) == "use" || self.crate_import_ending_at(site).is_some();
        let text = if file.is_macro_name(at) {
            self.exported_macro_path(word, site.scope)?
        } else if starts_longer_path || is_imported {
            self.crate_path(word, site)?
        } else {
            return None;
        };
        Some(Rewritten::new(text, at + 1))
    }

    /// The whole bundle has the solution's edition, which may be later than a library's.
    fn becomes_keyword_gen(&self, site: TokenSite) -> bool {
        self.tree.crates[SOLUTION].edition.as_str() >= EDITION_WITH_GEN
            && self.tree.crate_of(site.scope).edition.as_str() < EDITION_WITH_GEN
    }

    fn is_in_solution(&self, site: TokenSite) -> bool {
        self.tree.items[site.scope].krate == SOLUTION
    }

    /// The path to an exported macro that is called by its bare name.
    fn exported_macro_path(&self, name: &str, scope: ItemId) -> Option<String> {
        let tree = self.tree;
        let definition = *tree.crate_of(scope).bare_macros.get(name)?;
        // A macro that the solution defines shadows a macro that `#[macro_use]` brings in.
        let candidates = tree.macros_named(name, scope);
        if candidates.iter().any(|&other| tree.items[other].krate == SOLUTION) {
            return None;
        }
        Some(format!("crate::{}", tree.exported_name(definition)?))
    }

    /// What the first word of a path becomes, if it means a crate. Gives `None` if it can stay.
    fn crate_path(&self, word: &str, site: TokenSite) -> Option<String> {
        let krate = match word {
            "crate" => self.tree.crate_of(site.scope),
            _ => self.tree.crate_named(word, site)?,
        };
        let is_in_scope = site.scope == BUNDLE_ROOT && krate.module == word;
        if krate.root == BUNDLE_ROOT || is_in_scope {
            return None;
        }
        Some(format!("crate::{}", krate.module))
    }

    /// The path of an import as the bundle has it, without any `as`.
    pub fn import_path(&self, id: ImportId) -> String {
        let import = &self.tree.imports[id];
        let mut segments = import.path.segments.clone();
        if let Some(start) = self.import_start(id) {
            segments[0] = start;
        }
        if import.path.is_glob() {
            segments.push(import.path.name.clone());
        }
        segments.join("::")
    }

    /// What the first word of an import becomes. Gives `None` if it can stay.
    fn import_start(&self, id: ImportId) -> Option<String> {
        let tree = self.tree;
        let import = &tree.imports[id];
        let first = import.path.first();
        // `pub use m;` re-exports an exported macro, unless the module has another `m`.
        if import.path.segments.len() == 1 && tree.bindings(import.scope, first).len() == 1 {
            if let Some(path) = self.exported_macro_path(first, import.scope) {
                return Some(path);
            }
        }
        match tree.dependency(import.scope, first) {
            Some(krate) if import.path.is_global => Some(format!("crate::{}", krate.module)),
            _ => self
                .crate_path(first, TokenSite { scope: import.scope, at: import.statement.start }),
        }
    }

    fn crate_import_ending_at(&self, site: TokenSite) -> Option<ImportId> {
        self.crate_imports.iter().copied().find(|&id| {
            let import = &self.tree.imports[id];
            import.scope == site.scope && import.path.last_word == site.at
        })
    }

    /// The `as` clause that keeps the meaning of a whole crate's import. If the module for the
    /// crate `io` is `io_2`, then `use io;` becomes `use crate::io_2 as io;`.
    fn alias_for(&self, id: ImportId) -> Cow<'t, str> {
        let import = &self.tree.imports[id];
        if self.repeats_a_module_of_the_root(id) {
            " as _".into()
        } else if self.keeps_its_name(id) {
            "".into()
        } else {
            format!(" as {}", import.path.name).into()
        }
    }

    /// Whether an import would bring a library's module into the root, where it already is.
    pub fn repeats_a_module_of_the_root(&self, id: ImportId) -> bool {
        let import = &self.tree.imports[id];
        let is_in_root = import.scope == BUNDLE_ROOT && import.block.is_none();
        is_in_root && self.crate_imports.contains(&id) && self.keeps_its_name(id)
    }

    /// Whether the import of a whole crate brings in the name of that crate's module.
    fn keeps_its_name(&self, id: ImportId) -> bool {
        let import = &self.tree.imports[id];
        let krate = self.tree.dependency(import.scope, import.path.first());
        krate.is_some_and(|krate| krate.module == import.path.name)
    }
}

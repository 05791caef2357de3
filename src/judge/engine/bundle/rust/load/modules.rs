//! Reads the items of a module, and the files of the modules that it declares.

use std::ops::Range;
use std::path::PathBuf;

use super::{syntax, TreeLoader};
use crate::engine::bundle::rust::attributes::{AttributeStyle, Attributes};
use crate::engine::bundle::rust::tree::{
    CrateId, FileId, ItemId, ItemKind, RustItem, SOLUTION_FILE,
};
use crate::engine::bundle::{BundleFailure, BundleResult};
use crate::support::error::shown;
use crate::support::formats::DEEPEST;

/// A module, an `impl` or a trait whose items are being read.
struct Container {
    id: ItemId,
    file: FileId,
    /// The folder that holds `x.rs`, if the container has `mod x;`.
    module_folder: PathBuf,
    /// The folder that a relative `#[path]` in the container starts from.
    path_folder: PathBuf,
    /// How many containers are around this container.
    depth: usize,
}

/// Whether a module is part of the program. A false `#![cfg]` at its start disables the module.
#[derive(PartialEq)]
enum Presence {
    Enabled,
    Disabled,
}

impl TreeLoader<'_> {
    pub(super) fn read_crate(&mut self, krate: CrateId, file: FileId) -> BundleResult<()> {
        let root = self.tree.crates[krate].root;
        self.tree.items[root].file = file;
        self.read_module_file(root, file, self.tree.files[file].folder(), 0)?;
        Ok(())
    }

    fn read_module_file(
        &mut self,
        id: ItemId,
        file: FileId,
        module_folder: PathBuf,
        depth: usize,
    ) -> BundleResult<Presence> {
        self.tree.items[id].module_file = Some(file);
        let path_folder = self.tree.files[file].folder();
        let module = Container { id, file, module_folder, path_folder, depth };
        self.read_items(&module, self.tree.files[file].all())
    }

    fn read_items(
        &mut self,
        container: &Container,
        mut unread: Range<usize>,
    ) -> BundleResult<Presence> {
        let file = &self.tree.files[container.file];
        if container.depth > DEEPEST {
            return Err(BundleFailure::Refused(format!(
                "its modules are nested more than {DEEPEST} deep, at {}; does one name itself?",
                shown(&file.path)
            )));
        }
        let cfg = self.tree.crate_of(container.id).cfg.clone();
        let inner_attributes = Attributes::read(file, &mut unread, AttributeStyle::Inner, &cfg);
        if inner_attributes.is_disabled {
            return Ok(Presence::Disabled);
        }
        self.tree.items[container.id].has_inner_macro_use =
            inner_attributes.find(file, "macro_use").is_some();

        while unread.start < unread.end {
            let file = &self.tree.files[container.file];
            let start = unread.start;
            let attributes = Attributes::read(file, &mut unread, AttributeStyle::Outer, &cfg);
            let outline = syntax::outline(file, unread.clone());
            let tokens = unread.start..outline.end;
            unread.start = outline.end;
            if attributes.is_disabled && container.file == SOLUTION_FILE {
                self.tree.disabled_in_solution.push(tokens.clone());
            }
            if attributes.is_disabled || file.text(tokens.start) == ";" {
                continue;
            }
            let item = RustItem {
                kind: outline.kind,
                name: outline.name,
                krate: self.tree.items[container.id].krate,
                parent: container.id,
                scope: self.tree.items[container.id].scope,
                file: container.file,
                start,
                attributes,
                tokens,
                keyword: outline.keyword,
                ..RustItem::default()
            };
            self.add_item(container, item, outline.children_brace)?;
        }
        Ok(Presence::Enabled)
    }

    fn add_item(
        &mut self,
        container: &Container,
        mut item: RustItem,
        children_brace: Option<usize>,
    ) -> BundleResult<()> {
        let id = self.tree.items.len();
        let is_module = item.kind == ItemKind::Module;
        if is_module {
            item.scope = id;
        }
        if let Some(brace) = children_brace {
            item.tokens.end = brace + 1;
        }
        self.tree.items.push(item);

        let presence = match children_brace {
            Some(brace) => self.read_children(container, id, brace)?,
            None if is_module => self.read_declared_module(container, id)?,
            None => Presence::Enabled,
        };
        if presence == Presence::Enabled {
            self.tree.items[container.id].children.push(id);
            self.tree.note_bindings(id);
        }
        Ok(())
    }

    /// Reads the items between the braces of a module, an `impl` or a trait.
    fn read_children(
        &mut self,
        outer: &Container,
        id: ItemId,
        brace: usize,
    ) -> BundleResult<Presence> {
        let folder_name = self.path_attribute(id).unwrap_or(self.name_on_disk(id));
        let folder = outer.module_folder.join(folder_name);
        let inner = Container {
            id,
            file: outer.file,
            module_folder: folder.clone(),
            path_folder: folder,
            depth: outer.depth + 1,
        };
        self.read_items(&inner, self.tree.files[outer.file].inside(brace))
    }

    /// Finds and reads the file for `mod name;`.
    fn read_declared_module(&mut self, outer: &Container, id: ItemId) -> BundleResult<Presence> {
        let name = self.name_on_disk(id);
        let mut module_folder = outer.module_folder.join(name);
        let mut path = module_folder.join("mod.rs");
        if let Some(given) = self.path_attribute(id) {
            path = outer.path_folder.join(given);
            module_folder = path.with_file_name("");
        } else if !path.is_file() {
            path = outer.module_folder.join(format!("{name}.rs"));
        }
        if path.is_file() {
            let file = self.add_file(&path)?;
            return self.read_module_file(id, file, module_folder, outer.depth + 1);
        }

        // The file is not needed if a `cfg` may turn the module off, or if the judge has it, as it
        // has a grader's. A crate that cannot be bundled is never written, so it needs no file.
        let may_be_missing = self.tree.has_attribute(id, "cfg")
            || self.request.is_provided(name)
            || self.tree.crate_of(id).obstacle.is_some();
        if may_be_missing {
            return Ok(Presence::Disabled);
        }
        let place = self.tree.file_of(id).place_of(self.tree.items[id].keyword);
        Err(BundleFailure::Refused(format!(
            "{place}: the module {name} has no file {}",
            shown(&path)
        )))
    }

    /// The module `r#type` is in `type.rs`.
    fn name_on_disk(&self, module: ItemId) -> &str {
        self.tree.items[module].name.trim_start_matches("r#")
    }

    /// The string in `#[path = "…"]`.
    fn path_attribute(&self, module: ItemId) -> Option<&str> {
        let file = self.tree.file_of(module);
        let attribute = self.tree.items[module].attributes.find(file, "path")?;
        file.string(attribute + 2)
    }
}

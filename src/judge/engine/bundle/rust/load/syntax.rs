//! Tells what kind of item starts at a token, and where it ends.

use std::ops::Range;

use crate::engine::bundle::rust::file::RustFile;
use crate::engine::bundle::rust::tree::ItemKind;

pub struct ItemOutline {
    pub kind: ItemKind,
    /// Empty for an item that has no name.
    pub name: String,
    /// The position of its `fn`, `impl` or other keyword.
    pub keyword: usize,
    /// The position after its last token.
    pub end: usize,
    /// The `{` before the items of a module, an `impl` or a trait.
    pub children_brace: Option<usize>,
}

/// Outlines the first item of these tokens, which start after its attributes.
pub fn outline(file: &RustFile, tokens: Range<usize>) -> ItemOutline {
    let keyword = skip_modifiers(file, tokens.start);
    let (kind, name) = kind_and_name(file, keyword);
    let mut outline = ItemOutline {
        kind,
        name: name.to_string(),
        keyword,
        end: tokens.end,
        children_brace: None,
    };

    // In `const A: P = P { x: 1 };` and `use a::{b};` the braces do not end the item. The keyword
    // is tested too, because `const _` has the kind `Opaque`.
    let ends_at_semicolon = matches!(kind, ItemKind::Use | ItemKind::Value | ItemKind::Alias)
        || file.text(keyword) == "const";
    let can_have_children = matches!(kind, ItemKind::Module | ItemKind::Impl | ItemKind::Trait);
    for at in file.top_level(keyword..tokens.end) {
        let is_body = !ends_at_semicolon && opens_body(file, at);
        if is_body && can_have_children {
            outline.children_brace = Some(at);
        }
        if is_body || file.text(at) == ";" {
            outline.end = file.after_group(at);
            break;
        }
    }
    outline
}

/// Whether a token is the `{` of an item's body. The braces in `Array<{ N + 1 }>` are not a body.
fn opens_body(file: &RustFile, at: usize) -> bool {
    file.text(at) == "{" && !matches!(file.text(file.after_group(at)), ">" | ",")
}

/// Gives the position of `fn` in `pub(crate) const unsafe extern "C" fn`.
fn skip_modifiers(file: &RustFile, mut at: usize) -> usize {
    loop {
        let next = file.text(at + 1);
        at = match file.text(at) {
            "pub" if next == "(" => file.after_group(at + 1),
            "pub" | "default" | "async" | "unsafe" | "auto" => at + 1,
            "const" if matches!(next, "fn" | "unsafe" | "async" | "extern") => at + 1,
            "extern" if next != "crate" => at + 1,
            calling_convention if calling_convention.starts_with('"') => at + 1,
            _ => return at,
        };
    }
}

fn kind_and_name(file: &RustFile, keyword: usize) -> (ItemKind, &str) {
    let next = file.text(keyword + 1);
    let after_next = file.text(keyword + 2);
    match file.text(keyword) {
        "mod" => (ItemKind::Module, next),
        "use" => (ItemKind::Use, ""),
        "extern" => (ItemKind::ExternCrate, after_next),
        // `union` may also be the name of a macro.
        "struct" | "enum" | "union" if file.is_word(keyword + 1) => (ItemKind::Type, next),
        "type" => (ItemKind::Alias, next),
        "trait" => (ItemKind::Trait, next),
        "impl" => (ItemKind::Impl, ""),
        "fn" => (ItemKind::Function, next),
        "static" if next == "mut" => (ItemKind::Value, after_next),
        "const" | "static" if next != "_" => (ItemKind::Value, next),
        "macro_rules" => (ItemKind::Macro, after_next),
        _ => (ItemKind::Opaque, ""),
    }
}

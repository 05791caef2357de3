//! Reads an item's attributes, and evaluates the `cfg` conditions that depend on Cargo.
//!
//! The judge compiles the bundle with no features and no build script, so those conditions are
//! decided here, as is `cfg(test)`. Any other, such as `cfg(unix)`, is left to the judge.

use std::ops::Range;

use super::file::RustFile;
use crate::support::formats::DEEPEST;

/// These attributes change nothing in the program, so a library's items are written without them.
#[rustfmt::skip]
const DROPPED: [&str; 11] = [
    "doc", "allow", "warn", "deny", "forbid", "expect", "must_use", "deprecated", "path", "rustfmt",
    "clippy",
];

/// The `cfg` options that Cargo sets for a crate.
#[derive(Clone, Default)]
pub struct CfgOptions {
    pub features: Vec<String>,
    /// The options that a build script sets. Each is `name` or `name="value"`.
    pub from_script: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum AttributeStyle {
    /// `#[…]`, before an item.
    Outer,
    /// `#![…]`, at the start of a module.
    Inner,
}

#[derive(Default)]
pub struct Attributes {
    /// The tokens between the brackets of each attribute that applies.
    contents: Vec<Range<usize>>,
    /// Whether a condition is false, or the item is a test.
    pub is_disabled: bool,
}

impl Attributes {
    /// Reads the attributes at the start of a range, and moves its start past them.
    pub fn read(
        file: &RustFile,
        range: &mut Range<usize>,
        style: AttributeStyle,
        options: &CfgOptions,
    ) -> Attributes {
        let mut attributes = Attributes::default();
        while range.start < range.end && file.text(range.start) == "#" {
            let bracket = match style {
                AttributeStyle::Outer => range.start + 1,
                // A `!` stands between the `#` and the bracket.
                AttributeStyle::Inner => range.start + 2,
            };
            if file.text(bracket) != "[" {
                break;
            }
            attributes.add(file, file.inside(bracket), options);
            range.start = file.after_group(bracket);
        }
        attributes
    }

    fn add(&mut self, file: &RustFile, content: Range<usize>, options: &CfgOptions) {
        // A `cfg_attr` whose condition holds stands for the attributes in it.
        let mut pending = vec![content];
        while let Some(content) = pending.pop() {
            let name = file.text(content.start);
            if matches!(name, "test" | "bench") {
                self.is_disabled = true;
                continue;
            }
            if !matches!(name, "cfg" | "cfg_attr") {
                self.contents.push(content);
                continue;
            }
            let arguments = file.split_at_commas(file.inside(content.start + 1));
            let holds = match arguments.first() {
                Some(condition) => options.holds(file, condition.start, 0),
                None => None,
            };
            match holds {
                // Only the judge can evaluate the condition, so the attribute stays.
                None => self.contents.push(content),
                // The attributes after the condition apply. `pending` is a stack, hence `rev`.
                Some(true) => pending.extend(arguments.into_iter().skip(1).rev()),
                // A false `cfg` removes the item, and a false `cfg_attr` removes only itself.
                Some(false) => self.is_disabled |= name == "cfg",
            }
        }
    }

    /// The position of the attribute with this name. `unsafe(no_mangle)` counts as `no_mangle`.
    pub fn find(&self, file: &RustFile, name: &str) -> Option<usize> {
        self.contents.iter().map(|content| content.start).find(|&at| {
            file.text(at) == name || (file.text(at) == "unsafe" && file.text(at + 2) == name)
        })
    }

    /// The contents of the attributes that go into the bundle.
    pub fn kept<'a>(&'a self, file: &'a RustFile) -> impl Iterator<Item = Range<usize>> + 'a {
        self.contents.iter().filter(|content| !DROPPED.contains(&file.text(content.start))).cloned()
    }
}

impl CfgOptions {
    /// Whether the option that starts here, `name` or `name = "value"`, is one of these.
    pub fn is_set(&self, file: &RustFile, at: usize) -> bool {
        let name = file.text(at);
        if name == "feature" {
            return self.features.iter().any(|feature| file.string(at + 2) == Some(feature));
        }
        let value = if file.text(at + 1) == "=" { file.text(at + 2) } else { "" };
        self.from_script.iter().any(|option| {
            let (set_name, set_value) = option.split_once('=').unwrap_or((option, ""));
            set_name.trim() == name && set_value.trim() == value
        })
    }

    /// Whether the condition that starts here holds. Gives `None` if only the judge can tell.
    fn holds(&self, file: &RustFile, at: usize, depth: usize) -> Option<bool> {
        let operator = match file.text(at) {
            _ if self.is_set(file, at) => return Some(true),
            "feature" | "test" | "doc" | "doctest" | "docsrs" => return Some(false),
            operator @ ("not" | "all" | "any") if depth <= DEEPEST => operator,
            _ => return None,
        };
        let mut operands = Vec::new();
        for operand in file.split_at_commas(file.inside(at + 1)) {
            operands.push(self.holds(file, operand.start, depth + 1));
        }
        match operator {
            "not" => operands.pop()?.map(|holds| !holds),
            "all" if operands.contains(&Some(false)) => Some(false),
            "any" if operands.contains(&Some(true)) => Some(true),
            _ if operands.contains(&None) => None,
            // This is an `all` with only true operands, or an `any` with only false operands.
            _ => Some(operator == "all"),
        }
    }
}

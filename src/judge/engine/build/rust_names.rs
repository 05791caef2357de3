//! The words that decide whether a Rust path starts at a crate. A build and a bundle must agree on
//! that.

pub const STD_CRATES: [&str; 3] = ["std", "core", "alloc"];

/// The modules of the standard library, at any depth. They tell `use std::io`, which hides a crate,
/// from `use std::mem::swap`, which brings in a function and hides none.
#[rustfmt::skip]
pub const STD_MODULES: [&str; 72] = [
    "alloc", "any", "arch", "array", "ascii", "atomic", "backtrace", "binary_heap", "borrow",
    "boxed", "btree_map", "btree_set", "cell", "char", "clone", "cmp", "collections", "consts",
    "convert", "default", "env", "error", "f32", "f64", "ffi", "fmt", "fs", "future", "hash",
    "hash_map", "hash_set", "hint", "i8", "i16", "i32", "i64", "i128", "io", "isize", "iter",
    "linked_list", "marker", "mem", "mpsc", "net", "num", "ops", "option", "os", "panic", "path",
    "pin", "prelude", "process", "ptr", "rc", "result", "slice", "str", "string", "sync", "task",
    "thread", "time", "u8", "u16", "u32", "u64", "u128", "usize", "vec", "vec_deque",
];

/// A `::` after one of these starts a path, and does not continue one.
pub const KEYWORDS_BEFORE_PATHS: [&str; 13] = [
    "as", "dyn", "for", "if", "impl", "in", "let", "match", "mut", "return", "use", "where",
    "while",
];

pub fn is_std_module(name: &str) -> bool {
    STD_MODULES.contains(&name)
}

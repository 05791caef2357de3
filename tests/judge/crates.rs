//! A Rust solution in a Cargo package: how it is built, and how its crates are bundled.

use crate::libraries::{submitted, with_files};
use crate::support::*;

const RUST: [(&str, &str); 7] = [
    ("Cargo.toml", "[package]\nname = 'mine'\nversion = '0.1.0'\nedition = '2021'\n[dependencies]\nsmall = { package = 'tiny-crate', path = 'tiny', features = ['two'] }\n[workspace]"),
    ("tiny/Cargo.toml", "[package]\nname = 'tiny-crate'\nversion = '0.1.0'\nedition = '2018'\n[features]\ntwo = []"),
    ("tiny/src/lib.rs", "// Copyright B\n#![deny(warnings)]\n#[cfg(feature = \"two\")] pub const TWO: i64 = 2;\n#[cfg(not(feature = \"two\"))] pub const TWO: i64 = 3;\n#[macro_export] macro_rules! two { () => { $crate::two!(x) }; (x) => { $crate::TWO } }"),
    ("src/lib.rs", "pub mod math;\npub mod unused_module { pub fn f() {} }\npub mod prelude { pub use crate::math::{Double as _, *}; }\n#[cfg(test)] mod unused_tests;"),
    ("src/math.rs", r#"
use std::fmt::{self, Display};
const WIDTH: usize = 1;
/// An unused comment.
pub struct Number(pub i64);
pub struct UnusedType;
pub trait Double { fn double(&self) -> Number; fn unused_default(&self) {} }
impl Double for i64 { fn double(&self) -> Number { Number::new(self * small::two!()) } }
impl Double for UnusedType { fn double(&self) -> Number { Number(0) } }
impl Number { fn new(n: i64) -> Self { Number(n) } pub fn unused_method<'a>(_: &'a str) -> char { '}' } }
impl Display for Number { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "{:WIDTH$}", self.0) } }
"#),
    ("src/bin/input/mod.rs", "pub fn unused_function() {}\npub fn read() -> i64 { std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap() }"),
    ("src/bin/twice.rs", "// My own words.\nuse mine::prelude::*;\nmod input;\nfn main() { println!(\"{}\", input::read().double()) }\n"),
];

#[test]
fn crates_are_linked_as_cargo_would_and_bundled_without_what_is_unused() {
    let sandbox = with_files(&RUST);
    let text = submitted(&sandbox, "rs");
    assert!(
        text.starts_with("// My own words.\nuse mine::prelude::*;") && text.contains("Copyright B")
    );
    assert!(!text.to_lowercase().contains("unused"), "{text}");

    let watcher = Background::start(&sandbox, sandbox.command("test twice --watch", &[]));
    watcher.wait_for("AC   twice", 1);
    sandbox.write("tiny/src/lib.rs", RUST[2].1.replace("= 2", "= 22"));
    watcher.wait_for("got \"462\"", 1);
}

#[test]
fn a_procedural_macro_is_named_even_if_no_path_leads_to_it() {
    with_files(&RUST)
        .write("tiny/Cargo.toml", format!("{}\n[lib]\nproc-macro = true", RUST[1].1))
        .write("tiny/src/lib.rs", "use proc_macro::TokenStream as T;\n#[proc_macro_attribute] pub fn same(_: T, item: T) -> T { item }")
        .write("src/lib.rs", "")
        .write("src/bin/twice.rs", "#[macro_use] extern crate small as _;\n#[same] fn main() {}")
        .dojang("bundle src/bin/twice.rs")
        .says("small, which is a procedural macro");
}

#[test]
fn a_crate_that_cannot_be_bundled_is_named_with_the_way_out() {
    let sandbox = with_files(&RUST);
    sandbox.write("tiny/build.rs", "fn main() {}").dojang("test twice").is("AC");
    sandbox
        .dojang("submit twice")
        .exits(1)
        .says("small, which has a build script")
        .says("provides");
    sandbox.write("testdata/twice/problem.toml", "url = 'https://judge.example/1'");
    sandbox.write("dojang.toml", "[judges.'judge.example']\nprovides = ['small']");
    let said = sandbox.dojang("submit twice --print");
    assert!(said.exits(0).stdout.contains("small::two!()") && !said.stdout.contains("TWO"));
}

#[test]
fn a_solution_with_no_library_never_needs_cargo() {
    let sandbox = with_files(&[
        ("Cargo.toml", "[dependencies]\nbroken = {"),
        ("src/bin/twice.rs", &rust(DOUBLER)),
    ]);
    assert_eq!(submitted(&sandbox, "rs"), rust(DOUBLER));
}

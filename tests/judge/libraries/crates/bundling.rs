//! What goes into a bundle, and what is refused.

use super::*;

const TINY_MANIFEST: &str = "\
[package]
name = 'tiny-crate'
version = '0.1.0'
edition = '2018'
[features]
two = []
";

const TINY_LIBRARY: &str = r#"// Copyright B
#![deny(warnings)]
#[cfg(feature = "two")] pub const TWO: i64 = 2;
#[cfg(not(feature = "two"))] pub const TWO: i64 = 3;
#[macro_export] macro_rules! two { () => { $crate::two!(x) }; (x) => { $crate::TWO } }
"#;

const OWN_LIBRARY: &str = "
pub mod math;
pub mod unused_module { pub fn f() {} }
pub mod prelude { pub use crate::math::{Double as _, *}; }
#[cfg(test)] mod unused_tests;
";

const MATH_MODULE: &str = r#"
use std::fmt::{self, Display};
const WIDTH: usize = 1;
/// An unused comment.
pub struct Number(pub i64);
pub struct UnusedType;
pub trait Double {
    fn double(&self) -> Number;
    fn unused_default(&self) {}
}
impl Double for i64 { fn double(&self) -> Number { Number::new(self * small::two!()) } }
impl Double for UnusedType { fn double(&self) -> Number { Number(0) } }
impl Number {
    fn new(n: i64) -> Self { Number(n) }
    pub fn unused_method<'a>(_: &'a str) -> char { '}' }
}
impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "{:WIDTH$}", self.0) }
}
"#;

const INPUT_MODULE: &str = "
pub fn unused_function() {}
pub fn read() -> i64 { std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap() }
";

const PROGRAM: &str = r#"// My own words.
use mine::prelude::*;
mod input;
fn main() { println!("{}", input::read().double()) }
"#;

/// The solution uses a module and the package's library, which uses `tiny-crate` as `small`.
fn two_libraries() -> Sandbox {
    let sandbox = package(
        "[dependencies]\nsmall = { package = 'tiny-crate', path = 'tiny', features = ['two'] }",
    );
    sandbox
        .write("tiny/Cargo.toml", TINY_MANIFEST)
        .write("tiny/src/lib.rs", TINY_LIBRARY)
        .write("src/lib.rs", OWN_LIBRARY)
        .write("src/math.rs", MATH_MODULE)
        .write("src/bin/input/mod.rs", INPUT_MODULE)
        .write(SOLUTION, PROGRAM);
    sandbox
}

/// What is handed to a judge that has this crate.
fn submitted_to_judge_with(sandbox: &Sandbox, provided: &str) -> String {
    sandbox.write("testdata/twice/problem.toml", "url = 'https://judge.example/1'");
    sandbox.write("dojang.toml", format!("[judges.'judge.example']\nprovides = ['{provided}']"));
    sandbox.dojang("submit twice --print").exits(0).stdout.clone()
}

#[test]
fn crates_are_bundled_without_what_is_unused() {
    let bundle = submitted(&two_libraries(), "rs");
    assert!(bundle.starts_with("// My own words.\nuse mine::prelude::*;"), "{bundle}");
    assert!(bundle.contains("Copyright B"), "{bundle}");
    assert!(!bundle.to_lowercase().contains("unused"), "{bundle}");
}

#[test]
fn an_edit_to_a_dependency_of_the_library_is_watched() {
    let sandbox = two_libraries();
    sandbox.dojang("test twice").is("AC");
    let watcher = Background::start(&sandbox, sandbox.command("test twice --watch", &[]));
    watcher.wait_for("AC   twice", 1);
    sandbox.write("tiny/src/lib.rs", TINY_LIBRARY.replace("= 2", "= 22"));
    watcher.wait_for("got \"462\"", 1);
}

#[test]
fn a_procedural_macro_is_named_even_if_no_path_leads_to_it() {
    let sandbox = package("[dependencies]\nsmall = { path = 'small' }");
    let code = "use proc_macro::TokenStream;
        #[proc_macro_attribute] pub fn same(_: TokenStream, item: TokenStream) -> TokenStream { item }";
    add_library(&sandbox, "small", "[lib]\nproc-macro = true", code);
    sandbox.write(SOLUTION, "#[macro_use] extern crate small as _;\n#[same] fn main() {}");
    sandbox.dojang("bundle src/bin/twice.rs").says("small, which is a procedural macro");
}

#[test]
fn a_crate_that_cannot_be_bundled_is_named_with_the_way_out() {
    let sandbox = two_libraries();
    sandbox.write("tiny/build.rs", "fn main() {}").dojang("test twice").is("AC");
    let refused = sandbox.dojang("submit twice");
    refused.exits(1).says("small, which has a build script").says("provides");

    let bundle = submitted_to_judge_with(&sandbox, "small");
    assert!(bundle.contains("small::two!()") && !bundle.contains("TWO"), "{bundle}");
}

#[test]
fn a_renamed_crate_is_taken_from_the_judge_by_its_own_name() {
    let bundle = submitted_to_judge_with(&two_libraries(), "tiny-crate");
    assert!(bundle.contains("extern crate tiny_crate as small;"), "{bundle}");
}

#[test]
fn the_judge_may_provide_a_crate_that_only_another_crate_uses() {
    let sandbox = package("[dependencies]\nouter = { path = 'outer' }");
    let tables = "[dependencies]\ninner = { path = '../inner' }";
    add_library(&sandbox, "outer", tables, "pub use inner::answer;");
    add_library(&sandbox, "inner", "", ANSWER);
    sandbox.write(SOLUTION, printing("", "outer::answer()"));
    let bundle = submitted_to_judge_with(&sandbox, "inner");
    assert!(bundle.contains("pub use inner::answer;") && !bundle.contains("42"), "{bundle}");
}

#[test]
fn a_lint_that_is_an_error_by_default_stays_allowed() {
    let sandbox = package("");
    sandbox
        .write("src/lib.rs", "#[allow(overflowing_literals)] pub fn forty() -> i8 { 0x128 }")
        .write(
            "src/bin/own/mod.rs",
            "#![allow(clippy::all, unconditional_panic)]
            pub fn two(fails: bool) -> i8 { if fails { [0][1] } else { 2 } }",
        )
        .write(SOLUTION, printing("mod own;", "mine::forty() + own::two(false)"));
    submitted(&sandbox, "rs");
}

#[test]
fn an_exported_macro_may_have_one_definition_for_each_cfg() {
    let sandbox = package("");
    sandbox.write(
        "src/lib.rs",
        "#[cfg(debug_assertions)]
        mod checked { #[macro_export] macro_rules! answer { () => { 40 + 2 } } }
        #[cfg(not(debug_assertions))] #[macro_export] macro_rules! answer { () => { 6 * 7 } }",
    );
    for import in ["use mine::answer;", "#[macro_use] extern crate mine;"] {
        let bundle = submitted(sandbox.write(SOLUTION, printing(import, "answer!()")), "rs");
        assert!(bundle.contains("40 + 2") && bundle.contains("6 * 7"), "{bundle}");
    }
}

#[test]
fn a_module_may_share_its_macros_by_an_inner_attribute() {
    let sandbox = package("");
    sandbox
        .write("src/bin/own/mod.rs", "#![macro_use]\nmacro_rules! answer { () => { 42 } }")
        .write(SOLUTION, printing("mod own;", "answer!()"));
    submitted(&sandbox, "rs");
}

#[test]
fn an_included_file_may_follow_an_attribute_and_may_include_another() {
    let sandbox = package("");
    sandbox
        .write("parts/outer.rs", "include!(\"inner.rs\");\n#[cfg(test)] include!(\"gone.rs\");")
        .write("parts/inner.rs", "const N: i64 = 42;\nfn answer() -> i64 { N } // The end.");
    let include = "include!(\"../../parts/outer.rs\");";
    for items in [
        include.to_string(),
        format!("#![allow(unused)]\n{include}"),
        format!("#[cfg(debug_assertions)] {include}\n#[cfg(not(debug_assertions))] {include}"),
    ] {
        submitted(sandbox.write(SOLUTION, printing(&items, "answer()")), "rs");
    }

    sandbox.write("parts/inner.rs", "include!(\"outer.rs\");");
    sandbox.dojang("bundle twice").exits(1).says("include each other without end");
}

#[test]
fn an_included_file_means_in_a_bundle_what_it_means_to_the_compiler() {
    let sandbox = package("");
    sandbox.write("src/bin/sum.txt", "20 + 1").write("src/bin/say.txt", "print!(\"4\")");
    for program in [
        printing("", "2 * include!(\"sum.txt\")"),
        printing("", "7 * std::include_str!(\"sum.txt\").len()"),
        printing("", "7 * ::core::include_bytes!(\"sum.txt\").len()"),
        "fn main() { include!(\"say.txt\"); println!(\"2\"); }".to_string(),
    ] {
        assert_same_as_cargo(sandbox.write(SOLUTION, program));
    }
}

#[test]
fn a_path_in_a_librarys_included_file_still_leads_into_that_library() {
    let sandbox = package("");
    sandbox
        .write("src/lib.rs", "pub const N: i64 = 42;\ninclude!(\"answer.rs\");")
        .write("src/answer.rs", "pub fn answer() -> i64 { crate::N }")
        .write(SOLUTION, printing("const N: i64 = 0;", "mine::answer() + N"));
    assert_same_as_cargo(&sandbox);
}

#[test]
fn a_file_that_only_disabled_code_includes_stays_out() {
    let items = "#[cfg(feature = \"local\")] include!(\"gone.rs\");
        #[cfg(test)] mod tests { const INPUT: &str = include_str!(\"gone.in\"); }";
    let program = printing(items, "42");
    assert_eq!(submitted(package("").write(SOLUTION, &program), "rs"), program);
}

//! The user's own libraries: in every build, and in the one file that is submitted.

use crate::support::*;

fn with_files(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with_problem();
    std::fs::remove_file(sandbox.path("src/bin/twice.rs")).unwrap();
    sandbox.write(
        "dojang.toml",
        "[library]\npaths = ['my lib']\n[languages.cpp]\nlocal_flags = ['-DLOCAL']\n",
    );
    sandbox.write("my lib/.keep", "");
    files.iter().for_each(|(name, text)| _ = sandbox.write(name, text));
    sandbox
}

/// What `submit` hands over, after it has passed in a folder where there is nothing else.
#[track_caller]
fn submitted(sandbox: &Sandbox, extension: &str) -> String {
    sandbox.dojang("test twice").is("AC");
    let text = sandbox.dojang("submit twice --print").exits(0).stdout.clone();
    assert_eq!(sandbox.dojang("bundle twice").stdout, text);
    let elsewhere = Sandbox::with_case("21\n", "42\n");
    elsewhere.write(&format!("a.{extension}"), &text);
    elsewhere.dojang(&format!("test a.{extension} --data cases")).is("AC");
    text
}

const CPP: &str = r#"#include <cstdio>
#ifdef LOCAL
#include "debug.h"
#endif
#ifdef NEVER
#include <once.h>
#endif
#include <guarded.h>
#include "once.h"
#if !__has_include(<once.h>)
#error
#endif
const char *text = R"x(
#include "nothing.h"
)x";
int main() {
    int n, sum = 0; scanf("%d", &n);
#include "step.h"
#include "step.h"
    printf("%d\n", same(sum) + ZERO);
}
"#;

const HEADERS: [(&str, &str); 5] = [
    ("src/bin/twice.cpp", CPP),
    ("src/bin/debug.h", "int secret;"),
    ("my lib/once.h", "\u{feff}// Copyright A\r\n#pragma once\r\n#include \"guarded.h\"\r\nint same(int n) { return n * 1'000 / 1000; }"),
    ("my lib/guarded.h", "#ifndef G\n#define G\n#include \"once.h\"\n#define ZERO 0 \\\n\n#endif\n"),
    ("my lib/step.h", "    sum += n; // chatter"),
];

#[test]
fn headers_are_inlined_as_often_as_the_preprocessor_reads_them() {
    if has("g++") {
        let sandbox = with_files(&HEADERS);
        let text = submitted(&sandbox, "cpp");
        assert!(text.contains("Copyright A") && text.contains("#include \"debug.h\""), "{text}");
        assert!(!text.contains("secret") && text.matches("    sum += n").count() == 2, "{text}");
    }
}

#[test]
fn local_flags_never_reach_what_is_submitted() {
    if has("g++") {
        let source =
            "\r\n#include <cstdio>\r\nint main() {\n#ifdef LOCAL\nputs(\"42\");\n#endif\n}";
        let sandbox = with_files(&[("src/bin/twice.cpp", source)]);
        sandbox.dojang("test twice").is("AC");
        assert_eq!(sandbox.dojang("submit twice --print --force").says("WA").stdout, source);
    }
}

#[test]
fn past_the_limit_indentation_goes_first_and_then_the_largest_parts_are_named() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&HEADERS);
    sandbox.write("testdata/twice/problem.toml", "url = 'https://judge.example/1'");
    sandbox.write(
        "dojang.toml",
        sandbox.read("dojang.toml") + "[judges.'judge.example']\nsource_limit = 2",
    );
    let step =
        |lines| format!("{}sum += n; // chatter", "                sum += 0;\n".repeat(lines));
    let text = submitted(sandbox.write("my lib/step.h", step(40)), "cpp");
    assert!(
        text.contains("Copyright A") && text.contains("    int n") && !text.contains("chatter")
    );
    let said = sandbox.write("my lib/step.h", step(400)).dojang("submit twice --print");
    assert_eq!(said.exits(1).says("at most 2 KiB").says("step.h").stdout, "");
}

#[test]
fn a_header_that_cannot_be_inlined_gets_a_clear_error() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&[
        ("my lib/a.h", "#include \"b.h\""),
        ("my lib/b.h", "#include \"a.h\""),
        ("my lib/c.h", "int c;"),
    ]);
    for depth in 0..300 {
        sandbox.write(&format!("my lib/{depth}.h"), format!("#include \"{}.h\"", depth + 1));
    }
    for (source, cause) in [
        ("#include <a.h>", "include each other"),
        ("#include \"gone.h\"", "gone.h"),
        ("#include <0.h>", "nested more than"),
        ("#define NAME <c.h>\n#include NAME", "when a macro names it"),
    ] {
        assert_eq!(
            sandbox.write("a.cpp", source).dojang("bundle a.cpp").exits(1).says(cause).stdout,
            ""
        );
    }
}

#[test]
fn an_error_in_a_bundle_points_at_the_users_file_and_line() {
    if has("g++") {
        let main = "#include <a.h>\nint main() { second; }";
        let sandbox =
            with_files(&[("src/bin/twice.cpp", main), ("my lib/a.h", "\n\n\n\nint a = first;")]);
        sandbox
            .dojang("submit twice")
            .exits(1)
            .says("a.h:5:")
            .says(" 5 | int a")
            .says("twice.cpp:2:");
    }
}

#[test]
fn what_the_judge_provides_stays_out_and_what_it_lacks_gets_a_warning() {
    if !has("g++") {
        return;
    }
    let main =
        "#include <atcoder/two>\n#include <cstdio>\nint main() { printf(\"%d\", 21 * two); }";
    let sandbox =
        with_files(&[("src/bin/twice.cpp", main), ("my lib/atcoder/two", "int two = 2;")]);
    let submit = |host| {
        sandbox.write("testdata/twice/problem.toml", format!("url = 'https://{host}/1'"));
        sandbox.dojang("submit twice --print")
    };
    assert_eq!(submit("atcoder.jp").exits(0).stdout, main);
    assert!(submit("codeforces.com").exits(0).stdout.contains("int two"));
    sandbox.write("dojang.toml", "[languages.cpp]\nflags = ['-isystem', 'my lib']");
    assert_eq!(submit("codeforces.com").exits(0).says("Codeforces lacks it").stdout, main);
}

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

#[test]
fn python_modules_keep_their_namespaces() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_files(&[
        ("src/bin/twice.py", "from __future__ import annotations\nfrom pack.inner import twice\nimport near\nFACTOR = 5\nprint(twice(near.read()))"),
        ("src/bin/near.py", "FACTOR = 7\ndef read():\n    '''\\'''' \n    return int(input().strip('\\n'))"),
        ("my lib/pack/__init__.py", "FACTOR = 2"),
        ("my lib/pack/inner.py", "from . import FACTOR\ndef twice(n): return FACTOR * n"),
        ("my lib/pack/unused.py", "unused = 1"),
    ]);
    assert!(!submitted(&sandbox, "py").contains("unused"));
    sandbox.write("my lib/fast.cpython-311.so", "").write("a.py", "import fast");
    sandbox.dojang("bundle a.py").exits(1).says("C extension");
}

#[test]
fn a_java_package_is_named() {
    let sandbox = with_files(&[("util/Io.java", ""), ("a.java", "import util.Io; class Main {}")]);
    sandbox.dojang("bundle a.java").exits(1).says("imports the package util");
}

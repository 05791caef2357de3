//! No name in the code collides with the name of a crate.

use super::*;

/// The solution can use the crates `io` and `outer`. Only `outer` knows the crate `fmt`.
fn crates_with_common_names() -> Sandbox {
    let sandbox = package("[dependencies]\nio = { path = 'io' }\nouter = { path = 'outer' }");
    add_library(&sandbox, "io", "", &format!("{ANSWER}\npub mod io {{ pub const N: i64 = 42; }}"));
    add_library(&sandbox, "fmt", "", ANSWER);
    let tables = "[dependencies]\nio = { path = '../io' }\nfmt = { path = '../fmt' }";
    let code = "
        pub fn answer() -> i64 { with_std() + fmt::answer() + io::answer() - 42 }
        fn with_std() -> i64 { use std::io; let _ = io::stdin(); 0 }
        pub mod fmt_like { pub mod fmt { pub const N: i64 = 42; } }";
    add_library(&sandbox, "outer", tables, code);
    sandbox
}

#[test]
fn a_solution_that_only_shares_a_name_with_a_crate_is_handed_over_byte_for_byte() {
    let sandbox = crates_with_common_names();
    sandbox.write("io/src/lib.rs", "unfinished");
    for (items, expression) in [
        ("use std::io;\r\n", "{ let _ = io::stdin(); 42 }"),
        ("use std::io::{self, Read};", "{ let _ = io::stdin().bytes(); 42 }"),
        ("use std::*;", "{ let _ = io::stdin(); 42 }"),
        ("mod io { pub fn io() -> i64 { 42 } }\nuse io::io;", "io()"),
        ("mod a { pub mod io { pub const N: i64 = 42; } }\r\nuse a::io;", "io::N"),
    ] {
        let program = printing(items, expression);
        assert_eq!(submitted(sandbox.write(SOLUTION, &program), "rs"), program);
    }
}

#[test]
fn a_name_of_the_solutions_may_stand_beside_a_crate_of_that_name() {
    let sandbox = crates_with_common_names();
    for (items, expression) in [
        ("use std::{fmt, io};", "{ let _ = (io::stdin(), fmt::Error); outer::answer() }"),
        ("use std::*;", "{ let _ = (io::stdin(), fmt::Error); outer::answer() }"),
        ("use outer::fmt_like::*;", "fmt::N + outer::answer() - 42"),
        ("mod io { pub const N: i64 = 0; }", "io::N + ::io::answer()"),
        ("mod io {}\nmod inner { pub use io::answer; }", "inner::answer()"),
        (
            "fn io() -> i64 { io::answer() }\n#[allow(warnings)] struct fmt;",
            "io() + outer::answer() - 42",
        ),
        ("use io::io;", "io::N"),
        ("use io::{self, answer};", "answer() + io::answer() - 42"),
        ("use {io, outer as other};", "other::answer() + io::answer() - 42"),
    ] {
        assert_same_as_cargo(sandbox.write(SOLUTION, printing(items, expression)));
    }
}

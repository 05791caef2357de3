//! A precompiled header changes nothing but the time that a build takes.

use std::path::PathBuf;

use crate::support::*;

/// The folders of the headers that have been begun.
fn headers(sandbox: &Sandbox) -> Vec<PathBuf> {
    sandbox
        .names("../cache/headers")
        .iter()
        .map(|name| sandbox.path("../cache/headers").join(name))
        .collect()
}

#[test]
fn the_sources_own_opening_is_precompiled_and_a_damaged_one_is_made_again() {
    for compiler in
        ["g++", "clang++"].into_iter().filter(|name| has(name) && cfg!(target_os = "linux"))
    {
        let sandbox = Sandbox::with_case("", "no assertion");
        // A stand-in for the real header keeps this quick. `-H` lists the headers that are read.
        sandbox
            .write("system/bits/stdc++.h", "#pragma once\n#include <cassert>\n#include <cstdio>");
        sandbox.write("dojang.toml", format!("[languages.cpp]\nbuild = ['{compiler}', '-H', '-isystem', 'system', '-o', '{{binary}}', '{{source}}']"));
        sandbox.write("mine.h", "#ifndef MINE\n#define MINE\n#define NDEBUG\n#include <bits/stdc++.h>\nint mine;\n#endif");
        let mut edits = 0..;
        let mut judge = || {
            let main = format!(
                "int main() {{ assert(mine); puts(\"no assertion\"); }} // {:?}",
                edits.next()
            );
            sandbox.write(
                "a.cpp",
                format!("#pragma GCC diagnostic ignored \"-Wall\"\n#include \"mine.h\"\n{main}"),
            );
            sandbox.dojang("test a.cpp --data cases").is("AC").stderr.contains("stdio.h")
        };
        let wait = || assert!(eventually(|| !headers(&sandbox)[0].join("claim").exists()));
        assert!(judge());
        wait();
        assert!(!judge(), "{compiler} read the header again");
        std::fs::write(headers(&sandbox)[0].join("opening.hpp.gch"), "damaged").unwrap();
        assert!(judge());
        wait();
        assert!(!judge());
    }
}

#[test]
fn an_opening_that_cannot_be_read_twice_is_left_alone() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::with_case("", "");
    sandbox
        .write("system/bits/stdc++.h", "")
        .write("dojang.toml", "[languages.cpp]\nflags = ['-isystem', 'system']");
    for opening in
        ["int early;", "#ifndef A\n#define A\n#else\n#error\n#endif", "#pragma pack(push, 1)"]
    {
        sandbox.write("a.cpp", format!("{opening}\n#include <bits/stdc++.h>\nint main() {{}}"));
        sandbox.dojang("test a.cpp --data cases").is("AC");
        assert_eq!(headers(&sandbox).len(), 0, "{opening}");
    }
}

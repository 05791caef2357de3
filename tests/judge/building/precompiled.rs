//! A precompiled header changes nothing but the time that a build takes.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;

use crate::support::*;

/// A small stand-in for `bits/stdc++.h`, which keeps these tests quick.
const LARGE_HEADER: &str =
    "#pragma once\n#include <cassert>\n#include <climits>\n#include <cstdio>";

/// A workspace whose one case has the answer 1.
struct Workspace {
    sandbox: Sandbox,
    edits: Cell<usize>,
}

impl Workspace {
    /// `-H` makes the compiler list the headers that it reads.
    fn new(compiler: &str) -> Workspace {
        let sandbox = Sandbox::with_case("", "1");
        let flags = "'-H', '-DLOCAL', '-isystem', 'system'";
        let build = format!("['{compiler}', {flags}, '-o', '{{binary}}', '{{source}}']");
        sandbox.write("dojang.toml", format!("[languages.cpp]\nbuild = {build}"));
        sandbox.write("system/bits/stdc++.h", LARGE_HEADER);
        Workspace { sandbox, edits: Cell::new(0) }
    }

    /// Judges a new version of a source that starts with the lines in `opening` and prints `K`. The
    /// judge precompiles a header in the background, so this also waits until that has finished.
    fn judge(&self, opening: &str, options: &str) -> Said {
        self.edits.set(self.edits.get() + 1);
        let main = format!("int main() {{ printf(\"%d\", K); }} // {}", self.edits.get());
        self.sandbox.write("a.cpp", format!("{opening}\n{main}"));
        let said = self.sandbox.dojang(&format!("test a.cpp --data cases {options}"));
        assert!(eventually(|| self.headers().iter().all(|folder| !folder.join("claim").exists())));
        said
    }

    /// The cache's folders for precompiled headers, whether finished or not.
    fn headers(&self) -> Vec<PathBuf> {
        let folder = self.sandbox.path("../cache/headers");
        self.sandbox.names("../cache/headers").iter().map(|name| folder.join(name)).collect()
    }

    /// Judges an accepted source, and tells whether a precompiled header was used. If so, the
    /// compiler's list of headers lacks `stdio.h`.
    fn is_precompiled(&self, opening: &str) -> bool {
        !self.judge(opening, "").is("AC").stderr.contains("stdio.h")
    }
}

/// The installed compilers to test with. These tests run only on Linux.
fn compilers() -> Vec<&'static str> {
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    ["g++", "clang++"].into_iter().filter(|name| has(name)).collect()
}

#[test]
fn the_sources_own_opening_is_precompiled_and_a_damaged_one_is_made_again() {
    for compiler in compilers() {
        let workspace = Workspace::new(compiler);
        let body =
            "#define NDEBUG\n#include <bits/stdc++.h>\n#define K (assert(0), mine)\nint mine = 1;";
        workspace.sandbox.write("mine.h", format!("#ifndef MINE\n#define MINE\n{body}\n#endif"));
        let opening = "#pragma GCC diagnostic ignored \"-Wall\"\n#include \"mine.h\"";
        assert!(!workspace.is_precompiled(opening));
        assert!(workspace.is_precompiled(opening), "{compiler}");

        fs::write(workspace.headers()[0].join("opening.hpp.gch"), "damaged").unwrap();
        assert!(!workspace.is_precompiled(opening));
        assert!(workspace.is_precompiled(opening), "{compiler}");
    }
}

#[test]
fn the_real_large_header_is_precompiled() {
    if !compilers().contains(&"g++") {
        return;
    }
    let workspace = Workspace::new("g++");
    fs::remove_dir_all(workspace.sandbox.path("system")).unwrap();
    let opening = "#define K 1\n#include <bits/stdc++.h>";
    workspace.judge(opening, "").is("AC").never_says("opening.hpp.gch");
    workspace.judge(opening, "").is("AC").says("opening.hpp.gch");
}

#[test]
fn a_usual_opening_is_precompiled() {
    for compiler in compilers() {
        let workspace = Workspace::new(compiler);
        workspace.sandbox.write("debug.h", "#pragma once\nconst int K = 1;");
        let opening = "\u{feff}/* Author */\r\n#pragma GCC optimize(\"O3\") // fast\r\n\
                       #ifdef LOCAL\r\n#include \"debug.h\"\r\n#else\r\n#define K 2\r\n#endif\r\n\
                       #ifndef _MSC_VER\r\n#include <bits/stdc++.h>\r\n#endif";
        assert!(!workspace.is_precompiled(opening));
        assert!(workspace.is_precompiled(opening), "{compiler}");
        workspace.sandbox.write("debug.h", "#pragma once\nconst int K = 2;");
        workspace.judge(opening, "").is("WA");
    }
}

#[test]
fn an_edit_to_a_precompiled_system_header_counts() {
    for compiler in compilers() {
        let workspace = Workspace::new(compiler);
        let opening = "#include <k.h>\n#include <bits/stdc++.h>";
        workspace.sandbox.write("system/k.h", "#pragma once\n#define K 1");
        assert!(!workspace.is_precompiled(opening));
        assert!(workspace.is_precompiled(opening), "{compiler}");

        workspace.sandbox.write("system/k.h", "#pragma once\n#define K 2");
        workspace.sandbox.dojang("test a.cpp --data cases").is("WA");
        workspace.judge(opening, "").is("WA");
        workspace.judge(opening, "--rebuild").is("WA").says("stdio.h");
    }
}

#[test]
fn the_program_is_the_same_before_and_after_its_opening_is_tried() {
    let Some(compiler) = compilers().first().copied() else { return };
    let workspace = Workspace::new(compiler);
    workspace
        .sandbox
        .write("system/unguarded.h", "#ifdef K\n#undef K\n#define K 2\n#else\n#define K 1\n#endif");
    workspace.sandbox.write("system/variable.h", "int K = 1;");
    workspace.sandbox.write("file.h", "#pragma once\nconst int K = sizeof __FILE__ < 10;");
    for opening in [
        "#ifndef PATH_MAX\n#define K 1\n#else\n#define K 2\n#endif",
        "#if __INCLUDE_LEVEL__\n#define K 2\n#else\n#define K 1\n#endif",
        "#include <unguarded.h>",
        "#include <variable.h>",
        "#include \"file.h\"",
        "#pragma pack(push, 1)\n#define K 1",
        "int K = 1;",
    ] {
        let opening = format!("{opening}\n#include <bits/stdc++.h>");
        assert!(!workspace.is_precompiled(&opening), "{opening}");
        assert!(!workspace.is_precompiled(&opening), "{opening}");
    }
}

#[test]
fn a_pragma_defines_no_more_macros_once_it_is_precompiled() {
    let Some(compiler) = compilers().first().copied() else { return };
    let workspace = Workspace::new(compiler);
    let opening = "#pragma GCC optimize(\"Ofast\")\n#include <bits/stdc++.h>\n\
                   #ifdef __FAST_MATH__\n#define K 2\n#else\n#define K 1\n#endif";
    // Whether the macro is defined depends on the version of the compiler.
    let without = workspace.judge(opening, "");
    workspace.judge(opening, "").exits(without.status).never_says("stdio.h");
}

//! The user's own libraries: in every build, and in the one file that is submitted.

use crate::support::*;

pub fn with_files(files: &[(&str, &str)]) -> Sandbox {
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
pub fn submitted(sandbox: &Sandbox, extension: &str) -> String {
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

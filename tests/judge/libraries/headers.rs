//! Bundling a C++ solution with the user's headers.

use super::{assert_passes_alone, submitted, with_files};
use crate::support::*;

const SOLUTION: &str = r#"#include <cstdio>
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

/// This header has a BOM, CRLF line ends and a digit separator, and its last line has no end.
const ONCE_HEADER: &str = "\u{feff}// Copyright A\r\n\
    #pragma once\r\n\
    #include \"guarded.h\"\r\n\
    int same(int n) { return n * 1'000 / 1000; }";

/// This header and `once.h` include each other.
const GUARDED_HEADER: &str = r#"#ifndef G
#define G
#include "once.h"
#define ZERO 0 \

#endif
"#;

const FILES: [(&str, &str); 5] = [
    ("src/bin/twice.cpp", SOLUTION),
    ("src/bin/debug.h", "int secret;"),
    ("my lib/once.h", ONCE_HEADER),
    ("my lib/guarded.h", GUARDED_HEADER),
    ("my lib/step.h", "    sum += n; // chatter"),
];

#[test]
fn headers_are_inlined_as_often_as_the_preprocessor_reads_them() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&FILES);
    let text = submitted(&sandbox, "cpp");
    assert!(text.contains("Copyright A"), "{text}");
    assert!(text.contains("#include \"debug.h\""), "{text}");
    assert!(!text.contains("secret"), "{text}");
    assert_eq!(text.matches("    sum += n").count(), 2, "{text}");
}

#[test]
fn local_flags_never_reach_what_is_submitted() {
    if !has("g++") {
        return;
    }
    let source = "\r\n#include <cstdio>\r\nint main() {\n#ifdef LOCAL\nputs(\"42\");\n#endif\n}";
    let sandbox = with_files(&[("src/bin/twice.cpp", source)]);
    sandbox.dojang("test twice").is("AC");
    assert_eq!(sandbox.dojang("submit twice --print --force").says("WA").stdout, source);
}

#[test]
fn past_the_limit_indentation_goes_first_and_then_the_largest_parts_are_named() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&FILES);
    sandbox.write("testdata/twice/problem.toml", "url = 'https://judge.example/1'");
    sandbox.write(
        "dojang.toml",
        sandbox.read("dojang.toml") + "[judges.'judge.example']\nsource_limit = 2",
    );
    let step =
        |lines| format!("{}sum += n; // chatter", "                sum += 0;\n".repeat(lines));
    let text = submitted(sandbox.write("my lib/step.h", step(40)), "cpp");
    assert!(text.contains("Copyright A"), "{text}");
    assert!(text.contains("    int n"), "{text}");
    assert!(!text.contains("chatter"), "{text}");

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
    for depth in 0..40 {
        let include_next = format!("#include \"double{}.h\"\n", depth + 1);
        sandbox.write(&format!("my lib/double{depth}.h"), include_next.repeat(2));
    }
    for (source, cause) in [
        ("#include <double0.h>", "add #pragma once"),
        ("#include <a.h>", "include each other"),
        ("#include \"gone.h\"", "gone.h"),
        ("#include <0.h>", "nested more than"),
        ("#define NAME <c.h>\n#include NAME", "when a macro names it"),
    ] {
        let said = sandbox.write("a.cpp", source).dojang("bundle a.cpp");
        assert_eq!(said.exits(1).says(cause).stdout, "");
    }
}

#[test]
fn an_error_in_a_bundle_points_at_the_users_file_and_line() {
    if !has("g++") {
        return;
    }
    let main = "#include <a.h>\nint main() { second; }";
    let sandbox =
        with_files(&[("src/bin/twice.cpp", main), ("my lib/a.h", "\n\n\n\nint a = first;")]);
    sandbox.dojang("submit twice").exits(1).says("a.h:5:").says(" 5 | int a").says("twice.cpp:2:");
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

/// Prints twice 21, if a header defines `two`.
const MAIN: &str = "#include <cstdio>\nint main() { printf(\"%d\", 21 * two); }\n";

#[test]
fn a_library_on_a_search_variable_is_inlined() {
    if !has("g++") {
        return;
    }
    // The prediction is that `EOF` is undefined, so only the compiler can tell that this is read.
    let main = format!("#include <stdio.h>\n#ifdef EOF\n#include <two.h>\n#endif\n{MAIN}");
    let sandbox = with_files(&[("src/bin/twice.cpp", &main), ("far/two.h", "int two = 2;")]);
    // Some users put the system's own folder there too.
    let folders = std::env::join_paths([sandbox.path("far"), "/usr/include".into()]).unwrap();
    for variable in ["CPLUS_INCLUDE_PATH", "CPATH"] {
        let mut command = sandbox.command("submit twice --print", &[]);
        command.env(variable, &folders);
        let text = sandbox.finish(command, "").exits(0).stdout.clone();
        assert!(text.contains("#include <stdio.h>"), "{text}");
        assert_passes_alone(&text, "cpp");
    }
}

#[test]
fn a_header_that_is_named_by_its_absolute_path_is_inlined() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&[("far/two.h", "int two = 2;"), ("dojang.toml", "")]);
    let header = sandbox.path("far/two.h");
    for name in [format!("<{}>", header.display()), format!("\"{}\"", header.display())] {
        sandbox.write("src/bin/twice.cpp", format!("#include <stdio.h>\n#include {name}\n{MAIN}"));
        assert!(submitted(&sandbox, "cpp").contains("int two = 2;"));
    }
}

#[test]
fn a_solution_may_include_itself() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&[("my lib/two.h", "int two = 2;")]);
    for own_name in ["__FILE__", "__BASE_FILE__"] {
        let library = "#include <stdio.h>\n#include \"two.h\"";
        let solution = format!(
            "#if !__INCLUDE_LEVEL__\n#include {own_name}\n{MAIN}\n#else\n{library}\n#endif"
        );
        submitted(sandbox.write("src/bin/twice.cpp", solution), "cpp");
    }
}

#[test]
fn a_header_that_only_the_judge_may_read_is_inlined() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&[
        ("my lib/here.h", "int two = 2;"),
        ("my lib/there.h", "#pragma once\n#include \"nested.h\""),
        ("my lib/nested.h", "int two = 1 + 1;"),
        ("dojang.toml", "[library]\npaths = ['my lib']\n[languages.cpp]\nflags = ['-DFAST']"),
    ]);
    for condition in [
        "#if __cplusplus >= 202002L",
        "#if __has_include(<cstdio>)",
        "#include <climits>\n#if INT_MAX > 32767",
        "#if __GNUC__ > 3\n#define MODERN\n#endif\n#ifdef MODERN",
        "#ifdef FAST",
    ] {
        let branches = "#include \"here.h\"\n#else\n#include \"there.h\"\n#endif";
        sandbox.write("a.cpp", format!("{condition}\n{branches}\n{MAIN}"));
        let said = sandbox.dojang("bundle a.cpp");
        said.exits(0).says("two = 2").says("two = 1 + 1").never_says("#include \"");
    }
}

#[test]
fn a_header_for_local_runs_stays_out() {
    if !has("g++") {
        return;
    }
    let sandbox = with_files(&[("my lib/debug.h", "int secret;")]);
    for condition in [
        "#ifdef LOCAL",
        "#ifndef ONLINE_JUDGE",
        "#if defined(_DEBUG) && __cplusplus >= 201703L",
        "#ifdef LOCAL\n#define TRACE\n#endif\n#ifdef TRACE",
    ] {
        let source = format!("{condition}\n#include \"debug.h\"\n#include \"gone.h\"\n#endif\n");
        let said = sandbox.write("a.cpp", &source).dojang("bundle a.cpp");
        assert_eq!(said.exits(0).stdout, source);
        assert_eq!(said.stderr, "");
    }
}

#[test]
fn a_judge_without_the_online_judge_macro_gets_the_header_behind_it() {
    if !has("g++") {
        return;
    }
    let main = "#ifndef ONLINE_JUDGE\n#include \"debug.h\"\n#endif\n";
    let sandbox = with_files(&[("my lib/debug.h", "int traced;"), ("a.cpp", main)]);
    sandbox.dojang("bundle a.cpp --judge cses.fi").exits(0).says("int traced;");
}

#[test]
fn a_header_that_the_judge_may_read_and_that_cannot_be_inlined_is_named() {
    if !has("g++") {
        return;
    }
    let huge = "int filler;\n".repeat(10_000);
    let sandbox =
        with_files(&[("my lib/endless.h", "#include \"endless.h\""), ("my lib/huge.h", &huge)]);
    for (header, name) in [
        ("\"gone.h\"", "gone.h"),
        ("<endless.h>", "endless.h"),
        ("<huge.h>", "huge.h"),
        ("OLD_HEADER", "OLD_HEADER"),
    ] {
        let source = format!("#if __cplusplus < 201703L\n#include {header}\n#endif\n");
        let said = sandbox.write("a.cpp", &source).dojang("bundle a.cpp --judge codeforces.com");
        assert_eq!(said.exits(0).says(&format!("{name} is not inlined")).stdout, source);
    }
}

#[test]
fn the_judge_is_left_to_say_whether_it_has_bits_stdcpp() {
    if !has("g++") {
        return;
    }
    let source = "#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#endif\n";
    let sandbox = with_files(&[("my lib/bits/stdc++.h", "#include <vector>"), ("a.cpp", source)]);
    assert_eq!(sandbox.dojang("bundle a.cpp").exits(0).stdout, source);
}

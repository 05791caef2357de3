//! Library Checker packages, bare folders, other tools' cases, and the formats that are refused.

use crate::support::*;

/// A checker with testlib's protocol, which accepts an output that equals the answer.
const CHECKER: &str = "
fn main() {
    let read = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
    std::process::exit((read(2).trim() != read(3).trim()).into())
}";

const INFO_TOML: &str = "
timelimit = 5.0
checker = 'checker.rs'
[[tests]]
name = 'example.in'
number = 1
[[tests]]
name = 'big.cpp'
number = 2
[[solutions]]
name = 'slow.cpp'
number = 1
[params]
N_MAX = 1_000_000_000_000_000_001
";

/// A program of a Library Checker problem, with the headers of the problem and of the repository.
fn library_checker_program(body: &str) -> String {
    format!(
        "#include <cstdio>
        #include <cstdlib>
        #include \"../params.h\"
        #include \"read.h\"
        int main(int, char **argv) {{ {body}; }}"
    )
}

#[test]
fn library_checker_generates_everything() {
    if !has("g++") {
        return;
    }
    let read = "inline long long read() { long long n; scanf(\"%lld\", &n); return n; }";
    let generator = library_checker_program("printf(\"%lld\\n\", N_MAX - atoi(argv[1]))");
    // `concept` is a keyword from C++20 on.
    let solution =
        library_checker_program("auto concept = read(); printf(\"%lld\\n\", 2 * concept)");
    let statement =
        "@{lang.en}\n`$a\\_i$`, $N \\leq @{param.N_MAX}$\n@{lang.ja}\nほか\n@{lang.end}";

    let sandbox = Sandbox::new();
    sandbox.write("common/read.h", read);
    sandbox.write("cases/info.toml", INFO_TOML).write("cases/hash.json", "{}");
    sandbox.write("cases/gen/example_00.in", "1\n").write("cases/gen/big.cpp", generator);
    sandbox.write("cases/sol/correct.cpp", solution).write("cases/checker.rs", CHECKER);
    sandbox.write("cases/task.md", statement);

    let said = sandbox.judge("say 2000000000000000002", &[]);
    assert_eq!(said.cases(), ["WA example_00", "AC big_00", "WA big_01"]);
    sandbox.dojang("show --data cases").says("`a_i`, N ≤ 1000000000000000001").never_says("ほか");
}

#[test]
fn each_bare_layout_is_read() {
    for (input, answer) in [
        ("in/a.txt", "out/a.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("a.in", "a.sol"),
        ("x.in.1a", "x.out.1a"),
        ("I.1", "O.1"),
        ("01", "01.a"),
        ("in_1.txt", "out_1.txt"),
        ("in1.txt", "ans1.txt"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("cases/{input}"), "1").write(&format!("cases/{answer}"), "2");
        assert_eq!(sandbox.judge("expect 1; say 2", &[]).is("AC").cases().len(), 1);
    }
}

#[test]
fn a_folder_that_fits_two_layouts_is_refused() {
    let sandbox = Sandbox::new();
    for name in ["I.1", "O.1", "01", "01.a"] {
        sandbox.write(&format!("cases/{name}"), "");
    }
    sandbox.judge("", &[]).exits(2).says("two ways");
}

#[test]
fn a_checker_or_an_interactor_that_lies_unused_is_named() {
    for (path, warning) in [
        ("cases/check.cpp", "check.cpp looks like a checker"),
        ("cases/Output_Checker.py", "Output_Checker.py looks like a checker"),
        ("cases/large/checker.cpp", "checker.cpp looks like a checker"),
        ("cases/checker/main.cpp", "main.cpp looks like a checker"),
        ("cases/output_validator.cpp", "output_validator.cpp looks like an output validator"),
        ("cases/interact.cpp", "interact.cpp looks like an interactor"),
        ("spj.cpp", "spj.cpp looks like a checker"),
    ] {
        let sandbox = Sandbox::with_case("1", "2");
        sandbox.write(path, "");
        sandbox.judge("say 2", &[]).is("AC").says(warning);
    }
}

#[test]
fn a_checker_that_is_in_use_is_not_named_and_neither_are_cases() {
    let sandbox = Sandbox::with_case("1", "2");
    sandbox.case("cases/checker/anti_checker", "out", 1, 2);
    sandbox.write("cases/check.rs", CHECKER).write("cases/check.exe", "");
    sandbox.judge("say 2", &["--checker", "cases/check.rs"]).is("AC").never_says("looks like");
}

/// A folder with a right solution `a.rs`, and these files.
fn lone_file_with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", rust(DOUBLER));
    for (name, text) in files {
        sandbox.write(name, text);
    }
    sandbox
}

#[test]
fn a_checker_beside_a_lone_file_or_among_other_cases_is_named() {
    let sandbox = lone_file_with(&[("1.in", "1"), ("1.out", "2"), ("checker.rs", CHECKER)]);
    sandbox.dojang("test a.rs").is("AC").says("checker.rs looks like a checker");
    sandbox.dojang("test a.rs --checker checker.rs").is("AC").never_says("looks like");

    let sandbox = Sandbox::with_problem();
    sandbox.case("more/1", "out", 1, 2).write("more/checker.rs", CHECKER);
    sandbox.dojang("test twice --data more").is("AC").says("checker.rs looks like a checker");
}

#[test]
fn the_cases_of_atcoder_cli_and_atcoder_tools_are_read() {
    let sandbox = lone_file_with(&[("tests/sample-1.in", "21\n"), ("tests/sample-1.out", "42\n")]);
    assert_eq!(sandbox.dojang("test a.rs").cases(), ["AC tests/sample-1"]);

    let sandbox = lone_file_with(&[("in_1.txt", "21\n"), ("out_1.txt", "42.01\n")]);
    assert_eq!(sandbox.dojang("test a.rs").cases(), ["WA in_1"]);
    let metadata = r#"{"judge": {"judge_type": "decimal", "error_type": "absolute", "diff": 0.1}}"#;
    assert_eq!(sandbox.write("metadata.json", metadata).dojang("test a.rs").cases(), ["AC in_1"]);
}

#[test]
fn saved_settings_override_those_of_another_tool() {
    let cph = r#"{"timeLimit": 3000, "tests": [{"input": "21", "output": "42.01"}]}"#;
    let cargo_compete = "timelimit: 3s\nmatch: Lines\ncases: [{in: '21', out: '42.01'}]";
    for file in [(".cph/.a.rs_0f.prob", cph), ("testcases/a.yml", cargo_compete)] {
        let sandbox = lone_file_with(&[file]);
        sandbox.dojang("test a.rs").is("WA").says("3 s, ");
        sandbox.dojang("test a.rs --tolerance 0.1 --time-limit 7 --save").is("AC");
        sandbox.dojang("test a.rs").is("AC").says("7 s, ");
    }
}

#[test]
fn a_folder_of_tests_is_shared_only_if_a_case_is_named_after_the_solution() {
    let sandbox = lone_file_with(&[("random.rs", "")]);
    sandbox.case("tests/random-1", "out", 1, 2);
    assert_eq!(sandbox.dojang("test a.rs").cases(), ["AC tests/random-1"]);

    let sandbox = lone_file_with(&[("b.rs", "")]);
    sandbox.case("tests/a1", "out", 1, 2).case("tests/b1", "out", 1, 3);
    assert_eq!(sandbox.dojang("test a.rs").cases(), ["AC tests/a1"]);
}

#[test]
fn what_macos_and_emacs_leave_behind_is_no_case() {
    let sandbox = lone_file_with(&[("1.in", "1"), ("1.out", "2")]);
    sandbox.write("cases/in/1.txt", "1").write("cases/out/1.txt", "2");
    for name in ["._1.in", "._1.out", ".#1.in", "cases/in/.DS_Store", "cases/in/.#1.txt"] {
        sandbox.write(name, b"\0\xff");
    }
    assert_eq!(sandbox.dojang("test a.rs").is("AC").cases(), ["AC 1"]);
    assert_eq!(sandbox.dojang("test a.rs --data cases").is("AC").cases(), ["AC in/1"]);
}

#[test]
fn competitests_single_file_is_named_as_unread() {
    let sandbox = lone_file_with(&[("a.testcases", "")]);
    sandbox.dojang("test a.rs").exits(2).says("a.testcases holds cases of CompetiTest");
}

/// A cargo-compete suite with one sample, and this entry under `extend`.
fn suite_extended_by(entry: &str) -> String {
    format!(
        "type: Batch\nmatch: Lines\ncases:\n  - name: sample1\n    in: '1'\n    out: '2'\n\
         extend:\n  - {entry}\n"
    )
}

#[test]
fn a_cargo_compete_suite_is_extended_only_by_the_files_that_it_names() {
    let entry = "{ type: Text, path: ./a, in: /in/t*.txt, out: '*.ans', match: SplitWhitespace }";
    let sandbox = lone_file_with(&[
        ("testcases/a.yml", &suite_extended_by(entry)),
        ("testcases/a/in/t1.txt", "2"),
        ("testcases/a/in/notes.txt", "none"),
        ("testcases/a/out/t1.ans", "  4"),
    ]);
    assert_eq!(sandbox.dojang("test a.rs").cases(), ["AC sample1", "AC in/t1"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_tests_of_cargo_compete_come_from_its_cache() {
    let manifest = "[package]\nname = 'abc1'\nversion = '0.1.0'\nedition = '2021'\n\
        [package.metadata.cargo-compete.bin]\n\
        abc1-a = { alias = \"a\", problem = \"https://judge.example/abc1/a\" }\n";
    let sandbox = lone_file_with(&[
        ("testcases/a.yml", &suite_extended_by("type: SystemTestCases")),
        ("testcases/LICENSE", "Free"),
        ("LICENSE", "Free"),
        ("Cargo.toml", manifest),
        ("src/main.rs", "fn main() {}"),
    ]);
    let judge = || {
        let mut command = sandbox.command("test a.rs", &[]);
        command.env("XDG_CACHE_HOME", sandbox.path("cache"));
        sandbox.finish(command, "")
    };
    assert_eq!(judge().says("SystemTestCases").says("not judged").cases(), ["AC sample1"]);

    let downloads = "cache/cargo-compete/system-test-cases/judge.example/abc1/a";
    sandbox.write(&format!("{downloads}/in/big.txt"), "50");
    sandbox.write(&format!("{downloads}/out/big.txt"), "100");
    assert_eq!(judge().never_says("not judged").cases(), ["AC sample1", "AC system/big"]);
}

#[test]
fn other_formats_are_refused_by_name_unless_they_have_a_problem_toml() {
    for (files, format) in [(&["task.yaml.orig"][..], "task-maker"), (&["init.yml"], "DMOJ")] {
        let sandbox = Sandbox::with_case("", "");
        for name in files {
            sandbox.write(&format!("cases/{name}"), "");
        }
        sandbox.judge("", &[]).exits(2).says(format).says("protocol = \"cms\"");
        sandbox.write("cases/problem.toml", "");
        sandbox.judge("", &[]).is("AC");
    }
}

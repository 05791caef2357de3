//! The cases and settings that other tools have saved, which are judged with no set-up.

use super::lone_file_with;
use crate::support::*;

const CPH_PROBLEM: &str = r#"{"name": "A", "timeLimit": 1500, "memoryLimit": 64,
    "tests": [{"id": 1, "input": "21\n", "output": " 42"}]}"#;

const CARGO_COMPETE_SUITE: &str = "\
---
type: Batch
timelimit: 1s 500ms
match:
  Float:
    relative_error: 1e-2
    absolute_error: ~

cases:
  - name: sample1
    in: |
      21
    out: |
      42.1
";

/// Judges `a.rs` among these files. It must find only the named case, and must create no file.
#[track_caller]
fn assert_finds_case(files: &[(&str, &str)], case: &str, limits: &str) {
    let sandbox = Sandbox::new();
    for (name, text) in files {
        sandbox.write(name, text);
    }
    sandbox.write("a.rs", rust(DOUBLER));
    let names_before = sandbox.names("");
    assert_eq!(sandbox.dojang("t a.rs").is("AC").says(limits).cases(), [format!("AC {case}")]);
    assert_eq!(sandbox.names(""), names_before);
}

#[test]
fn a_file_finds_its_cases_in_another_tools_settings() {
    let cph = [(".cph/.a.rs_0f3a.prob", CPH_PROBLEM), (".cph/.b.rs_0f3a.prob", "")];
    assert_finds_case(&cph, "cph_1", "1.5 s, 64 MiB");
    assert_finds_case(&[("testcases/a.yml", CARGO_COMPETE_SUITE)], "sample1", "1.5 s");
}

#[test]
fn a_file_finds_its_cases_where_another_tool_has_put_them() {
    let n = "21\n";
    let answer = "42\n";
    let finds = |files: &[(&str, &str)], case| assert_finds_case(files, case, "2 s");
    finds(&[("a_input0.txt", n), ("a_output0.txt", answer), ("b_input0.txt", n)], "a_input0");
    finds(&[("a_1.in", n), ("a_1.ans", answer), ("b_1.in", n), ("b_1.ans", n)], "a_1");
    finds(&[("in1.txt", n), ("ans1.txt", answer)], "in1");
    finds(&[("test/sample-1.in", n), ("test/sample-1.out", answer)], "test/sample-1");
    finds(&[("a-cases/1.in", n), ("a-cases/1.out", answer)], "1");
    finds(&[("1.in", n), ("1.out", answer), ("b_1.in", n), ("sum.rs", ""), ("sum2.in", n)], "1");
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

//! `import` of folders that hold only cases.

use crate::support::*;

/// A workspace, with a case in each of these folders whose answer is twice its input.
fn with_cases_in(folders: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_workspace();
    for (number, folder) in (1..).zip(folders) {
        sandbox.case(&format!("{folder}/1"), "ans", number, 2 * number);
    }
    sandbox
}

fn problems(sandbox: &Sandbox) -> Vec<String> {
    sandbox.names("testdata").into_iter().filter(|name| name != ".gitkeep").collect()
}

#[test]
fn each_problem_is_named_after_the_folder_above_its_cases() {
    let sandbox = with_cases_in(&[
        "c/a/data/sample",
        "c/a/data/secret/trees",
        "c/a/solutions",
        "c/b",
        "c/day2/b/Test Cases",
        "c/e/subtask1",
        "c/e/subtask2",
    ]);
    sandbox.write("c/d/test/input/input0.txt", "1").write("c/d/test/output/output0.txt", "2");
    sandbox.write("c/a/opens/1.in", "1").write("c/build/Makefile.in", "");
    let said = sandbox.dojang("import c");
    said.exits(0).says("a  cases-only, 2 cases; limits assumed: 2 s, 256 MiB");
    assert_eq!(problems(&sandbox), ["a", "b", "d", "day2_b", "e"]);

    sandbox.write("src/bin/a.rs", rust(DOUBLER));
    let said = sandbox.dojang("test a");
    assert_eq!(
        said.is("AC").says("assumed").cases(),
        ["AC data/sample/1", "AC data/secret/trees/1"]
    );
    sandbox.dojang("import .").exits(0).never_says("imported");
}

#[test]
fn the_examples_of_tools_and_copies_of_samples_are_passed_over() {
    let sandbox = with_cases_in(&["c/a/data/secret", "c/b/data", "c/samples/a", "c/web/tests/x"]);
    sandbox.write("c/a/problem.yaml", "");
    for tool in ["testdata_tools", "lib/problemtools-master"] {
        sandbox.write(&format!("c/{tool}/examples/hello/problem.yaml"), "");
    }
    sandbox.dojang("import c").exits(0).says("Passing over 2 folders");
    assert_eq!(problems(&sandbox), ["a", "b"]);
    sandbox.dojang("import c/samples c/testdata_tools").exits(0);
    assert_eq!(problems(&sandbox), ["a", "b", "c_a", "hello"]);
}

#[test]
fn a_stray_case_does_not_make_a_contest_one_problem() {
    let sandbox = with_cases_in(&["c", "c/a", "c/b"]);
    sandbox.dojang("import c").exits(0).says("Passing over 1 folder");
    assert_eq!(problems(&sandbox), ["a", "b"]);
}

#[test]
fn a_scorer_that_prints_ac_or_wa_is_run_and_one_that_gives_points_is_not() {
    let sandbox = with_cases_in(&["a/tests"]);
    let scorer =
        "fn main() { let output = std::fs::read(std::env::args().nth(3).unwrap()).unwrap();
                  println!(\"{}\", if output == b\"any\" { \"AC\" } else { \"WA\" }) }";
    sandbox.write("a/scorer.rs", scorer);
    sandbox.dojang("import a").exits(0);
    sandbox.dojang_on_actor("test a", "say any").is("AC");
    sandbox.dojang_on_actor("test a", "say 4").is("WA");
    sandbox.write("a/scorer.rs", scorer.replace("WA", "OK 50"));
    sandbox.dojang_on_actor("test a", "say any").exits(2).says("looks like a checker");
}

#[test]
fn a_checker_is_not_run_by_a_guess_and_not_left_out_either() {
    let sandbox = with_cases_in(&["a/tests", "b/tests"]);
    // As in CMS, it prints the score and exits with 0.
    sandbox.write("a/checker.rs", "fn main() { println!(\"0.0\") }").write("b/scorer.cpp", "");
    sandbox
        .dojang("import a")
        .exits(2)
        .says(&native("a/checker.rs looks like a checker"))
        .says("--protocol");
    sandbox.dojang("import b/tests --protocol testlib").exits(2).says(&native("b/scorer.cpp"));
    assert!(problems(&sandbox).is_empty());

    sandbox.dojang("import a --protocol cms").exits(0);
    sandbox.dojang_on_actor("test a", "say 2").is("WA");
    sandbox.dojang("import b --compare tokens").exits(0);
    sandbox.dojang_on_actor("test b", "say 4").is("AC");
    sandbox.dojang("import a b").exits(0).says("kept     a").says("kept     b");
}

#[test]
fn a_checker_that_calls_testlib_is_run() {
    let sandbox = with_cases_in(&["a/data"]);
    sandbox.write("a/check.rs", "// registerTestlibCmd\nfn main() { std::process::exit(1) }");
    sandbox.dojang("import a").exits(0);
    sandbox.dojang_on_actor("test a", "say 2").is("WA").says("checker check.rs");
}

#[test]
fn an_interactive_problem_is_not_judged_as_a_plain_one() {
    for sign in ["communicator.cpp", "data/1.interaction", "attachments/testing_tool.py"] {
        let sandbox = with_cases_in(&["a/data"]);
        sandbox.write(&format!("a/{sign}"), "");
        sandbox.dojang("import a").exits(0).says("looks interactive");
        sandbox.dojang_on_actor("test a", "say 2").exits(2).says("has no interactor");
    }
}

#[test]
fn a_download_that_lacks_a_file_gives_no_ac() {
    for lone_file in ["2.ans", "2.in"] {
        let sandbox = with_cases_in(&["a"]);
        sandbox.write(&format!("a/{lone_file}"), "4").write("a/a.out", "");
        sandbox.dojang("import a").exits(0).says("lacks a file of the case 2");
        sandbox.dojang_on_actor("test a", "say 2").exits(2);
    }
}

#[test]
fn a_name_limits_and_named_files_are_kept() {
    let sandbox = with_cases_in(&["cases"]);
    let steps = "require cow.in 1\\n; write cow.out 2";
    let files = "--input-file cow.in --output-file cow.out";
    sandbox.dojang_on_actor(&format!("test --data cases {files}"), steps).is("AC");
    sandbox.dojang_on_actor(&format!("test --data cases {files}"), "say 2").exits(1).says(files);

    for _ in 0..2 {
        sandbox.dojang(&format!("import cases --name cow --time-limit 4 {files}")).exits(0);
    }
    sandbox.dojang_on_actor("test cow", steps).is("AC").says("4 s").never_says("assumed");
    assert_eq!(sandbox.names("cases"), ["1.ans", "1.in"]);
}

#[test]
fn problems_that_point_at_each_other_are_refused() {
    let sandbox = with_cases_in(&[]);
    sandbox.write("testdata/a/problem.toml", "package = \"../b\"");
    sandbox.write("testdata/b/problem.toml", "package = \"../a\"");
    sandbox.dojang_on_actor("test a", "echo").exits(2).says("loop");
}

//! Generators that write several files.

use super::*;

/// The tests 2 to 4 come from one run, and the test 5 from another.
const TESTS: &str = "<tests><test/>
    <test cmd='make 10' from-file='2'/><test cmd='make 10' from-file='3'/>
    <test cmd='make 10' from-file='4'/><test cmd='make 100' from-file='4'/></tests>";

/// The generator writes its argument times 2, 3 and 4 to files with these names. It also prints
/// a line, and notes its argument in `runs`.
fn package_that_writes(names: [&str; 3]) -> Sandbox {
    let sandbox = package_with(&[testset("tests", TESTS)]);
    let runs = sandbox.path("runs");
    let generator = format!(
        r#"use std::io::Write;
        fn main() {{
            let factor: usize = std::env::args().nth(1).unwrap().parse().unwrap();
            for (index, name) in {names:?}.iter().enumerate() {{
                std::fs::write(name, format!("{{}}\n", factor * (index + 2))).unwrap();
            }}
            println!("done");
            let mut runs = std::fs::File::options().append(true).open({runs:?}).unwrap();
            runs.write_all(format!("{{factor}}\n").as_bytes()).unwrap();
        }}"#
    );
    sandbox.write("cases/files/make.rs", generator).write("runs", "");
    sandbox
}

/// The arguments of the generator's runs since this was last asked, in order of size.
fn take_runs(sandbox: &Sandbox) -> Vec<u32> {
    let mut runs: Vec<u32> = sandbox.read("runs").lines().map(|run| run.parse().unwrap()).collect();
    runs.sort_unstable();
    sandbox.write("runs", "");
    runs
}

#[test]
fn each_test_gets_its_file_and_each_command_runs_once() {
    let sandbox = package_that_writes(["2", "03", "004"]);
    let answers = [2, 40, 60, 80, 800];
    for (index, answer) in answers.iter().enumerate() {
        sandbox.write(&format!("cases/tests/0{}.a", index + 1), format!("{answer}\n"));
    }
    let said = sandbox.dojang("test cases/solutions/main.rs --data cases --jobs 4");
    assert_eq!(said.is("AC").cases().len(), answers.len());
    assert_eq!(take_runs(&sandbox), [10, 100]);

    sandbox.dojang("verify --data cases").exits(0);
    assert_eq!(take_runs(&sandbox), []);
    sandbox.judge("", &["--rebuild"]).is("WA");
    assert_eq!(take_runs(&sandbox), [10, 100]);
}

#[test]
fn a_run_for_one_test_serves_the_others_until_the_generator_changes() {
    let sandbox = package_that_writes(["2", "3", "4"]);
    sandbox.judge("say 60", &["--case", "tests/03"]).is("AC");
    sandbox.judge("say 80", &["--case", "tests/04"]).is("AC");
    assert_eq!(take_runs(&sandbox), [10]);

    let changed = sandbox.read("cases/files/make.rs").replace("index + 2", "index + 3");
    sandbox.save_later("cases/files/make.rs", changed);
    sandbox.judge("say 100", &["--case", "tests/04"]).is("AC");
}

#[test]
fn a_file_that_the_generator_does_not_write_is_named() {
    let sandbox = package_that_writes(["2", "three", "4"]);
    let said = sandbox.judge("", &[]);
    said.exits(2).says("make.rs wrote no file named 3, for the case tests/03");
}

#[test]
fn a_file_outside_the_generators_folder_is_refused() {
    let sandbox = package_that_writes(["2", "3", "4"]);
    edit_xml(&sandbox, "from-file='3'", "from-file='../3'");
    sandbox.judge("", &[]).exits(2).says("\"../3\", which is not the name of a file");
}

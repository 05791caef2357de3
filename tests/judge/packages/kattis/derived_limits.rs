//! A time limit that is derived from a package's submissions, and when it is derived again.

use crate::support::*;
use crate::web::support::Server;

/// A package whose accepted submission adds a line to `runs.log` each time it is run.
fn package() -> Sandbox {
    let sandbox = Sandbox::new();
    let log = format!("open({:?}, 'a').write('ran\\n')", sandbox.path("runs.log"));
    sandbox.write("twice/problem.yaml", "").case("twice/data/secret/1", "ans", 21, 42);
    sandbox.write("twice/submissions/accepted/a.py", format!("{log}\nprint(2 * int(input()))\n"));
    sandbox.write("mine.rs", rust(DOUBLER));
    sandbox
}

/// Judges a solution, and tells how many times the submission has been run in all.
fn runs_after_test(sandbox: &Sandbox) -> usize {
    runs_after_test_with(sandbox, "")
}

fn runs_after_test_with(sandbox: &Sandbox, options: &str) -> usize {
    sandbox.dojang(&format!("test mine.rs --data twice {options}")).is("AC").says("time derived");
    sandbox.read("runs.log").lines().count()
}

#[test]
fn the_limit_is_derived_again_when_a_command_a_case_or_a_submission_changes() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package();
    assert_eq!(runs_after_test(&sandbox), 1);
    assert_eq!(runs_after_test(&sandbox), 1);

    sandbox
        .write("dojang.toml", format!("[languages.py]\nrun = ['{PYTHON}', '-O', '{{source}}']\n"));
    assert_eq!(runs_after_test(&sandbox), 2);
    sandbox.save_later("twice/data/secret/1.in", "21\n");
    assert_eq!(runs_after_test(&sandbox), 3);
    let submission = "twice/submissions/accepted/a.py";
    sandbox.save_later(submission, sandbox.read(submission) + "# edited\n");
    assert_eq!(runs_after_test(&sandbox), 4);
    assert_eq!(runs_after_test(&sandbox), 4);
}

#[test]
fn the_limit_is_derived_again_when_a_file_that_a_submission_includes_changes() {
    let sandbox = package();
    sandbox.dojang("show --data twice").says("derived time");
    // Python's time sets no limit once there is a submission in a compiled language.
    let log = format!(
        "let mut log = std::fs::File::options().create(true).append(true).open({:?}).unwrap();\
         std::io::Write::write_all(&mut log, b\"ran\\n\").unwrap();",
        sandbox.path("runs.log")
    );
    let program =
        format!("include!(\"../../shared.rs\");\nfn main() {{ {log} println!(\"42\"); }}");
    sandbox.write("twice/submissions/accepted/b.rs", program).write("twice/shared.rs", "");
    assert_eq!(runs_after_test(&sandbox), 1);
    assert_eq!(runs_after_test(&sandbox), 1);
    sandbox.save_later("twice/shared.rs", "pub const EDITED: bool = true;");
    assert_eq!(runs_after_test(&sandbox), 2);
}

#[test]
fn no_limit_is_derived_from_a_submission_that_always_crashes() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package();
    sandbox.write("twice/submissions/accepted/a.py", "import not_installed\n");
    sandbox.dojang("test mine.rs --data twice").exits(2).says("--time-limit").says("not_installed");
    sandbox.dojang("test mine.rs --data twice --time-limit 2").is("AC");
}

#[test]
fn a_package_with_no_submission_says_that_it_states_no_limit_and_how_to_keep_one() {
    let sandbox = Sandbox::new();
    sandbox.write("twice/problem.yaml", "").case("twice/data/secret/1", "ans", 21, 42);
    sandbox.write("mine.rs", rust(DOUBLER));
    sandbox.dojang("init").exits(0);
    sandbox.dojang("import twice").exits(0);
    sandbox.dojang("show twice").says("time not stated").never_says("derived");
    sandbox.dojang("test twice --solution mine.rs").exits(2).says("--time-limit").says("--save");

    let server = Server::start(&sandbox, "");
    server.get("/problem/twice").says("not stated").never_says("derived");
    let mut save = sandbox.command("test twice --solution mine.rs --time-limit 3 --save", &[]);
    assert!(save.output().unwrap().status.success());
    server.get("/problem/twice").says("3 s").never_says("not stated");
}

#[test]
fn a_time_that_a_lower_memory_limit_cut_short_is_not_used_under_another_limit() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package();
    let submission = "twice/submissions/accepted/a.py";
    let program = sandbox.read(submission).replace("print(2 * int(input()))", "n = int(input())");
    sandbox.write(submission, program + "memory = b'x' * (n << 20)\nprint(2 * n)\n");
    sandbox.case("twice/data/secret/2", "ans", 200, 400);
    assert_eq!(runs_after_test_with(&sandbox, "--memory-limit 100"), 2);
    assert_eq!(runs_after_test_with(&sandbox, "--memory-limit 100"), 2);
    assert_eq!(runs_after_test(&sandbox), 4);
    assert_eq!(runs_after_test_with(&sandbox, "--memory-limit 100"), 4);
}

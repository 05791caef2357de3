//! A problem's own programs are confined too, and still do their work.

use super::*;

/// A Python statement that leaves a file in the user's folder, if it may.
fn leave_trace(sandbox: &Sandbox) -> String {
    format!("import os, sys\nos.system('touch {} 2> /dev/null')\n", absolute(sandbox, "trace"))
}

/// Judges `a.py` on `task/`, confined and then not. Only the second run may leave the trace.
#[track_caller]
fn passes_and_is_confined(sandbox: &Sandbox) {
    for version in LANDLOCK_VERSIONS {
        let mut command = sandbox.command("test a.py --data task --sandbox", &[]);
        command.env("DOJANG_LANDLOCK", version);
        sandbox.finish(command, "").is("AC");
    }
    assert!(!sandbox.path("trace").exists());
    sandbox.dojang("test a.py --data task").is("AC");
    sandbox.remove("trace");
}

#[test]
fn a_checker_gets_its_files_and_its_neighbouring_modules() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.case("task/1", "out", 21, 42).write("a.py", "print(42)");
    sandbox.write("task/words.py", "def of(path): return open(path).read().split()");
    let checker = "import words\nsys.exit(words.of(sys.argv[2]) != words.of(sys.argv[3]))";
    sandbox.write("task/checker.py", leave_trace(&sandbox) + checker);
    passes_and_is_confined(&sandbox);
}

#[test]
fn an_interactor_keeps_its_input_from_the_solution() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("task/1.in", "21\n").write("a.py", "print(2 * int(input()))");
    let interactor =
        "n = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsys.exit(int(input()) != 2 * n)";
    sandbox.write("task/interactor.py", leave_trace(&sandbox) + interactor);
    passes_and_is_confined(&sandbox);

    let input = sandbox.path("task/1.in");
    sandbox.write("a.py", format!("print(2 * int(open({input:?}).read()))"));
    sandbox.dojang("test a.py --data task").is("AC");
    sandbox
        .dojang("test a.py --data task --sandbox")
        .is("RE")
        .says("did not let it read task/1.in");
}

#[test]
fn a_manager_talks_with_each_copy_over_its_own_fifos() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::new();
    let manager = "to = open(sys.argv[2], 'w', buffering=1); back = open(sys.argv[1])\n\
                   print(input(), file=to); print(int(back.readline() == '42\\n'))";
    sandbox.write("task/1.in", "21\n").write("task/manager.py", leave_trace(&sandbox) + manager);
    let over_fifos =
        "import sys\nback = open(sys.argv[1])\nto = open(sys.argv[2], 'w', buffering=1)\n\
                      print(2 * int(back.readline()), file=to)";
    for (channel, solution) in [("fifos", over_fifos), ("stdio", "print(2 * int(input()))")] {
        sandbox
            .write("task/problem.toml", format!("manager = 'manager.py'\nchannel = '{channel}'"));
        sandbox.write("a.py", solution);
        passes_and_is_confined(&sandbox);
    }
}

#[test]
fn a_grader_is_built_with_the_solution_and_the_answers_beside_it_stay_unread() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.case("task/1", "out", 21, 42).write("task/problem.toml", "grader = ['grader.c']");
    sandbox.write("task/twice.h", "int twice(int);");
    let grader =
        "#include <stdio.h>\n#include \"twice.h\"\nint main() { printf(\"%d\", twice(21)); }";
    sandbox.write("task/grader.c", grader);
    sandbox.write("a.c", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }");
    sandbox.dojang("test a.c --data task --sandbox").is("AC");

    sandbox.write("task/model/answer.h", "42");
    for file in ["1.out", "model/answer.h"] {
        sandbox.write("a.c", format!("int twice(int n) {{ return\n#include \"{file}\"\n; }}"));
        sandbox.dojang("test a.c --data task").is("AC");
        sandbox.dojang("test a.c --data task --sandbox").is("CE");
    }
}

#[test]
fn a_named_output_file_cannot_be_a_link_to_the_answer() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_case("21\n", "42\n");
    let test = "test a.py --data cases --input-file in.txt --output-file out.txt";
    sandbox.write("a.py", "open('out.txt', 'w').write(str(2 * int(open('in.txt').read())))");
    sandbox.dojang(&format!("{test} --sandbox")).is("AC");
    sandbox.write(
        "a.py",
        format!("import os\nos.symlink({:?}, 'out.txt')", sandbox.path("cases/1.out")),
    );
    sandbox.dojang(test).is("AC");
    sandbox.dojang(&format!("{test} --sandbox")).is("RE").says("sandbox");
}

#[test]
fn a_problem_of_the_track_verifies_with_its_generator_and_validator() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.dojang("init . --problems").exits(0);
    sandbox.dojang("verify fake_coin_interactive --sandbox").exits(0);
}

#[test]
fn an_output_file_that_nobody_may_read_is_the_solutions_fault() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::with_case("", "42\n");
    sandbox.write("a.c", c_program("creat(\"out.txt\", 0)"));
    let test = "test a.c --data cases --output-file out.txt --sandbox";
    User::Ordinary.dojang(&sandbox, "", test).is("WA").says("it wrote nothing to out.txt");
}

#[test]
fn an_exported_package_builds_its_rust_checker_with_a_script() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.dojang("init . --problems").exits(0);
    sandbox.dojang("export task_order taskorder --sandbox").exits(0);
    sandbox.dojang("test --solution src/bin/task_order.rs --data taskorder --sandbox").is("AC");
}

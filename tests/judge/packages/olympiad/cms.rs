//! The kinds of CMS task, and where their cases come from.

use super::*;

#[test]
fn outputs_must_have_the_same_tokens_on_each_line() {
    let sandbox = cms_task("", 1);
    sandbox.write("task/output/output0.txt", "1 2\n3\n");
    for (output, verdict) in
        [(r" 1\x09 2 \n3\n\n", "AC"), (r"1 2 3\n", "WA"), (r"1 2\n\n3\n", "WA"), (r"1 2\n", "WA")]
    {
        sandbox.dojang_on_actor("test --data task", &format!("say {output}")).is(verdict);
    }
}

#[test]
fn italian_keys_are_read_and_the_files_are_input_txt_and_output_txt_by_default() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = cms_task("", 2);
    let keys = "\u{feff}nome_breve: doppio\r\nnome: Il doppio\r\ntimeout: 3\r\nmemlimit: 77\r\n";
    sandbox.write("task/task.yaml", keys).write("task/testo/testo.tex", "Dato $n$, raddoppialo.");
    let uses_files = "print(2 * int(open('input.txt').read()), file=open('output.txt', 'w'))";
    judge(&sandbox, uses_files).is("AC").says("CMS package; 3 s, 77 MiB");
    judge(&sandbox, "print(0)").is("WA").says("it wrote nothing to output.txt");
    sandbox.dojang("show --data task").says("Il doppio").says("raddoppialo");

    sandbox.write("task/sol/soluzione.py", uses_files);
    judge(&sandbox, "print(0)").is("WA");
    // A task whose own solution uses stdin and stdout allows both ways.
    sandbox.write("task/sol/soluzione.py", DOUBLES);
    judge(&sandbox, DOUBLES).is("AC").says("stdin and stdout are allowed too");
    judge(&sandbox, uses_files).is("AC");
    judge(&sandbox, &wrong_on(&[1], 1)).is("WA");
}

#[test]
fn a_checker_is_built_from_its_source_and_its_compiled_copy_is_never_run() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = cms_task("", 2);
    sandbox.write("task/cor/correttore.py", HALF_FOR_NEAR).write("task/cor/correttore", "stale");
    judge(&sandbox, DOUBLES).is("AC");
    judge(&sandbox, &wrong_on(&[1], 1)).is("PC").says("75 / 100").says("partly right");
    sandbox.write("task/cor/correttore.py", "import sys; sys.exit(1)");
    judge(&sandbox, DOUBLES).is("JE");
}

#[test]
fn names_may_be_in_another_letter_case_and_a_checker_that_is_not_used_is_named() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = cms_task("", 2);
    sandbox.write("task/Gen/gen", "#ST: 20\n0\n#ST: 80\n1\n");
    sandbox.write("task/Check/check.py", HALF_FOR_NEAR);
    judge(&sandbox, &wrong_on(&[1], 1)).says("20 / 100").says("check.py looks like a checker");
    sandbox.write("task/Check/Checker.py", HALF_FOR_NEAR);
    judge(&sandbox, &wrong_on(&[1], 1)).says("60 / 100");
}

#[test]
fn a_grader_is_built_with_the_solution_its_headers_and_eval() {
    if !has("g++") || !has(PYTHON) {
        return;
    }
    let sandbox = cms_task("", 2);
    let grader = "#include <cstdio>\n#include \"twice.h\"\n\
                  int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", twice(n)); }";
    sandbox.write("task/sol/grader.cpp", grader).write("task/sol/twice.h", "int twice(int);");
    let solution = "#include \"twice.h\"\n#ifdef EVAL\nint twice(int n) { return 2 * n; }\n#endif";
    sandbox.write("mine.cpp", solution);
    sandbox.dojang("test --data task --solution mine.cpp").is("AC");
    judge(&sandbox, DOUBLES).exits(2).says("no grader for .py");

    // The grader imports the solution by the task's name, which is not its folder's.
    sandbox.write("task/sol/grader.py", "import twice; print(twice.of(int(input())))");
    judge(&sandbox, "def of(n): return 2 * n").is("AC");
}

/// A task with two subtasks, whose inputs are 5, 6 and 7 and are not stored.
fn generated_task() -> Sandbox {
    let sandbox = cms_task("", 0);
    let script = "# n\n#ST: 0\n#COPY: testo/1.txt\n\n# ST: 100\n6  # small\ndata/seven.txt\n";
    sandbox.write("task/gen/GEN", script).write("task/testo/1.txt", "5\n");
    let generator = "import sys; a = sys.argv[1]; print(a if a.isdigit() else open(a).read())";
    sandbox.write("task/gen/generatore.py", generator).write("task/data/seven.txt", "7");
    sandbox.write("task/sol/soluzione.py", DOUBLES);
    sandbox
}

#[test]
fn cases_are_copied_or_generated_and_the_official_solution_answers_them() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = generated_task();
    assert_eq!(judge(&sandbox, &wrong_on(&[7], 9)).cases(), ["AC 000", "AC 001", "WA 002"]);
    sandbox.dojang("show --data task").says("000, answer").says("10");
    assert_eq!(sandbox.names("task"), ["data", "gen", "sol", "task.yaml", "testo"]);
}

#[test]
fn a_generator_finds_the_statement_where_it_runs_and_cannot_write_to_the_task() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = generated_task();
    let generator =
        "import os; open('testo/left.txt', 'w'); name = os.path.basename(os.getcwd())\n\
                     print(open(f'testo/{name}.tex').read())";
    sandbox.write("task/gen/generatore.py", generator).write("task/testo/task.tex", "5");
    judge(&sandbox, "print(10)").is("AC");
    assert_eq!(sandbox.names("task/testo"), ["1.txt", "task.tex"]);
}

#[test]
fn a_generator_that_lacks_a_module_says_what_to_install() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = generated_task();
    sandbox.write("task/gen/generatore.py", "import graph_maker");
    judge(&sandbox, DOUBLES).exits(2).says("install the module graph_maker for ");
}

#[test]
fn a_binary_input_is_given_byte_for_byte_and_text_is_cleaned() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = cms_task("", 2);
    let counts = "import sys; print(len(sys.stdin.buffer.read()))";
    sandbox.write("task/input/input0.txt", b"\r\n\0\xc8").write("task/output/output0.txt", "4");
    sandbox.write("task/input/input1.txt", "7\r\n").write("task/output/output1.txt", "2");
    sandbox.write("task/sol/solution.py", counts).write("task/gen/validator.py", "");
    sandbox.dojang("verify --data task").exits(0);
    judge(&sandbox, "print(3)").is("WA");
}

#[test]
fn the_validator_gets_the_path_of_each_input_and_the_number_of_its_subtask() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = generated_task();
    let validator =
        "import sys; assert int(open(sys.argv[1]).read()) <= [5, MOST][int(sys.argv[2]) - 1]";
    sandbox.write("task/gen/valida.py", validator.replace("MOST", "7"));
    sandbox.dojang("verify --data task").exits(0).says("soluzione.py: AC, 100 / 100");
    sandbox.write("task/gen/valida.py", validator.replace("MOST", "6"));
    sandbox.dojang("verify --data task").exits(2).says("rejects the case 002");
}

#[cfg(unix)]
#[test]
fn a_script_is_run_as_its_first_line_says() {
    if !has(PYTHON) || !has("bash") {
        return;
    }
    let sandbox = cms_task("", 0);
    sandbox.write("task/gen/GEN", "4\n").write("task/sol/soluzione.py", DOUBLES);
    sandbox.write("task/gen/generatore.sh", "#!/bin/bash\necho $(($1 + 1))\n");
    judge(&sandbox, "print(10)").is("AC");

    // This stands in for Python 2, and prints another input than Python 3 would.
    sandbox.write_script("old_python", "echo 8");
    sandbox.write("dojang.toml", "[languages.py2]\nrun = ['./old_python', '{source}']");
    sandbox.write("task/gen/generatore.py", "#!/usr/bin/env python2\nprint(1)\n");
    judge(&sandbox, "print(16)").is("AC");
}

#[cfg(unix)]
#[test]
fn a_manager_makes_a_communication_task_whose_stub_opens_the_fifos() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = cms_task("num_processes: 2", 3);
    sandbox.write("task/check/manager.py", MANAGER);
    judge(&sandbox, "print(input())").is("AC").says("2 copies of the solution");

    let stub = "import sys, twice\nwith open(sys.argv[1]) as i, open(sys.argv[2], 'w') as o:\n    \
                print(twice.part(int(i.readline()), int(sys.argv[3])), file=o)";
    sandbox.write("task/sol/stub.py", stub);
    judge(&sandbox, "def part(n, copy): return 2 * n * copy").is("AC");
    judge(&sandbox, "def part(n, copy): return n * copy").is("WA");
    sandbox.dojang("run --data task --solution mine.py").exits(2).says("without its manager");
}

#[test]
fn a_task_that_lacks_a_case_gets_no_score_and_no_ac() {
    if !has(PYTHON) {
        return;
    }
    let said = judge(&cms_task("n_input: 3", 2), DOUBLES);
    said.exits(2).says("lacks a file of the case 002").never_says("/ 100");
}

#[test]
fn what_cannot_be_judged_by_its_own_rules_is_refused_by_name() {
    for (keys, file, text, cause) in [
        ("output_only: True", "", "", "an output-only task"),
        ("output_only_testcases: 0", "", "", "a partly output-only task"),
        ("max_score: 6", "managers/checker.py", "", "a Terry task"),
        ("", "check/controller.cpp", "", "a controller's task"),
        ("interactive: true", "", "", "interactive is not a known key"),
        ("infile: ../in", "", "", "infile must be a plain file name"),
        ("user_io: pipes", "check/manager.py", "", "fifo_io or std_io"),
        ("", "check/checker", "", "has no source, and is not executable"),
        ("", "sol/grader.pas", "", "no known language"),
        ("", "task.yaml", "title: A", "has no `name`"),
        ("n_input: 1", "gen/GEN", "1\n2\n", "has 2 cases, and n_input is 1"),
        ("", "gen/GEN", "1\n#ST: 100\n2\n", "GEN:2: the cases above this line are in no subtask"),
        ("", "gen/GEN", "#ST: all\n", "not a number of points"),
    ] {
        let sandbox = cms_task(keys, 1);
        if !file.is_empty() {
            sandbox.write(&format!("task/{file}"), text);
        }
        judge(&sandbox, "").exits(2).says(cause);
    }

    let sandbox = generated_task();
    sandbox.write("task/gen/GEN", "#COPY: ../mine.py\n");
    judge(&sandbox, "").exits(2).says("leads out of its package");
    sandbox.write("task/gen/cases.gen", "");
    judge(&sandbox, "").exits(2).says("gen/cases.gen cannot be run");
}

#[test]
fn practice_starts_from_the_file_that_the_contestants_got_in_a_language_with_a_grader() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = cms_task("", 2);
    sandbox.write("task/sol/grader.py", "import twice; print(twice.of(int(input())))");
    sandbox.write("task/att/twice.py", "def of(n):\n    return 0\n");
    sandbox.dojang("init .").exits(0);
    sandbox.dojang("import task").exits(0);
    sandbox.dojang("practice task --lang java").exits(2).says("practise it in py");
    sandbox.dojang("practice task").exits(0).says("Write your solution in");
    assert_eq!(sandbox.read("practice/task.py"), "def of(n):\n    return 0\n");
    sandbox.write("practice/task.py", "def of(n):\n    return n + n\n");
    sandbox.dojang("practice task").exits(0).says("100 / 100");

    sandbox.remove("task/att/twice.py");
    sandbox.dojang("practice task --restart").exits(0).says("Write your solution in");
    assert_eq!(sandbox.read("practice/task.py"), "");
}

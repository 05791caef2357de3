//! TPS's tasks, as their setters keep them and as they are exported.

use super::*;

const SUBTASKS: &str = r#"{
    "subtask_sensitive_validators": ["at_most.py {subtask}"],
    "subtasks": {
        "full": {"index": 2, "score": 70, "validators": []},
        "samples": {"index": 0, "score": 0},
        "small": {"index": 1, "score": 30}
    }
}"#;

/// A task with no cases. `fields` are added to its `problem.json`.
fn empty_task(fields: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let usual = r#""name": "twice", "title": "Twice", "time_limit": 2, "memory_limit": 128"#;
    sandbox.write("task/problem.json", format!("{{{usual}, {fields}}}"));
    sandbox.write("task/subtasks.json", SUBTASKS).write("task/solution/model.py", DOUBLES);
    sandbox.write("task/solutions.json", r#"{"model.py": {"verdict": "model_solution"}}"#);
    sandbox
}

/// The inputs are 1 in `samples`, 2 in `small`, and 2, 30 and 40 in `full`.
fn stored_task(fields: &str) -> Sandbox {
    let sandbox = empty_task(fields);
    for (name, input) in [("0-01", 1), ("1-01", 2), ("2-01", 30), ("2-02", 40)] {
        sandbox.case(&format!("task/tests/{name}"), "out", input, 2 * input);
    }
    let mapping = "samples 0-01\r\nsmall 1-01\r\n\r\nfull 1-01\r\nfull 2-01\r\nfull 2-02\r\n";
    sandbox.write("task/tests/mapping", mapping);
    sandbox
}

fn batch_task() -> Sandbox {
    let sandbox = stored_task(r#""type": "Batch", "has_grader": false"#);
    sandbox.write("task/checker/checker.py", HALF_FOR_NEAR);
    sandbox
}

#[test]
fn subtasks_share_cases_and_each_scores_its_worst() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = batch_task();
    judge(&sandbox, DOUBLES).is("AC").says("TPS package; 2 s, 128 MiB").says("100 / 100");
    judge(&sandbox, &wrong_on(&[2], 1)).is("PC").says("50 / 100");
    judge(&sandbox, &wrong_on(&[40], 9)).is("WA").says("30 / 100");
    // The task's rules hold when the user names its folder of cases.
    sandbox.write("mine.py", wrong_on(&[2], 1));
    sandbox.dojang("test --data task/tests --solution mine.py").is("PC");
}

#[test]
fn a_checker_that_reports_its_own_failure_is_a_judge_error() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = batch_task();
    let fails = "import sys; print(0); print('Judge Failure; Contact staff!', file=sys.stderr)";
    sandbox.write("task/checker/checker.py", fails);
    judge(&sandbox, DOUBLES).is("JE");
}

#[test]
fn verify_holds_each_subtask_to_its_declared_verdict() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = batch_task();
    let near_then_crash = "n = int(input()); assert n < 40; print(2 * n + (n > 1))";
    sandbox.write("task/solution/weak.py", near_then_crash);
    let verify = |usual: &str, exceptions: &str| {
        let declared =
            format!(r#"{{"weak.py": {{"verdict": "{usual}", "except": {{{exceptions}}}}}}}"#);
        sandbox.write("task/solutions.json", declared);
        sandbox.dojang("verify --data task")
    };
    let known = r#""samples": "correct", "small": "partially_correct""#;
    for verdict in ["runtime_error", "failed", "time_limit_and_runtime_error"] {
        verify(verdict, known).exits(0).says("15 / 100");
    }
    for verdict in ["partially_correct", "incorrect", "correct"] {
        verify(verdict, known).exits(1).says("full gets RE on 2-02, and not ");
    }
    verify("failed", "").exits(1).says("samples gets AC, and not WA");
    verify("slow", "").says("the verdict slow, which is not known");
}

#[test]
fn a_case_is_validated_once_for_each_of_its_subtasks() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = batch_task();
    let validator = "import sys; assert (sys.argv[1], int(input())) != REJECTED";
    sandbox.write("task/validator/at_most.py", validator.replace("REJECTED", "('small', 30)"));
    sandbox.dojang("verify --data task").exits(0).says("accepts 4 cases");
    sandbox.write("task/validator/at_most.py", validator.replace("REJECTED", "('full', 2)"));
    sandbox.dojang("verify --data task").exits(2).says("rejects the case 1-01");
}

#[test]
fn cases_are_made_from_gen_data_with_a_header_that_the_grader_reads() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = empty_task(r#""type": "Batch", "has_checker": false"#);
    let script = "@subtask samples\ncopy ../public/examples/01.in\n# Two sets.\n@testset tiny\n\
                  manual two.in\n@subtask small\n@include tiny\n@subtask full\n@include small\n\
                  sum 10 \"20\"\n";
    sandbox.write("task/gen/data", script).write("task/gen/manual/two.in", "2\n");
    let sums = "import sys; print(sum(map(int, sys.argv[1:])) + int(open('zero.txt').read()))";
    sandbox.write("task/gen/sum.py", sums).write("task/gen/zero.txt", "0");
    sandbox.write("task/gen/sum.cpp", "TPS prefers the script.");
    sandbox.write("task/gen/input.header", "password\n").case(
        "task/public/examples/01",
        "out",
        1,
        2,
    );
    let grader = "import twice; assert input() == 'password'; print(twice.of(int(input())))";
    sandbox.write("task/grader/py/grader.py", grader);
    sandbox.write("task/solution/model.py", "def of(n): return 2 * n");
    sandbox.write("task/statement/index.md", "# Twice\n\nDouble $n$.\n");

    let said = judge(&sandbox, "def of(n): return 2 * n if n < 30 else 0");
    assert_eq!(said.says("30 / 100").cases(), ["AC 0-01", "WA 2-01", "AC tiny-01"]);
    sandbox.dojang("show --data task").says("Double n.").says("01, answer").never_says("password");
}

#[cfg(unix)]
#[test]
fn a_communication_task_is_run_as_its_own_script_runs_it() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = stored_task(r#""type": "Communication", "has_grader": false"#);
    sandbox.write("task/grader/manager.py", MANAGER);
    let script = "task/scripts/templates/run.judge.communication.sh";

    sandbox.write(script, r#"bash exec.sh "$i" < "${pipe_mgr2sol[$i]}" > "${pipe_sol2mgr[$i]}""#);
    judge(&sandbox, &format!("import sys; assert sys.argv[1:] == ['0']; {DOUBLES}")).is("AC");

    sandbox.write(script, r#"bash exec.sh "${pipe_mgr2sol[$i]}" "${pipe_sol2mgr[$i]}" < "$none""#);
    let commented = format!("# exec.sh < mgr2sol\n{}", sandbox.read(script));
    sandbox.write(script, [commented.as_bytes(), b"\n# caf\xe9"].concat());
    let opens = "import sys; i = open(sys.argv[1]); o = open(sys.argv[2], 'w')";
    judge(&sandbox, &format!("{opens}; print(2 * int(i.readline()), file=o)")).is("AC");
}

#[cfg(unix)]
#[test]
fn with_no_script_the_assumed_channel_must_pass_the_model_solution() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = stored_task(r#""type": "Communication", "has_grader": false"#);
    sandbox.write("task/grader/manager.py", MANAGER);
    judge(&sandbox, DOUBLES).is("AC").says("assumed to use stdin and stdout");
    sandbox.write("task/solution/model.py", "import sys; open(sys.argv[1])");
    judge(&sandbox, DOUBLES).exits(2).says("is not understood");
}

#[test]
fn an_exported_package_has_a_file_for_each_subtask() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::new();
    let problem = r#"{"code": "twice", "name": "Twice", "time_limit": 1.5, "task_type": "Batch",
                      "memory_limit": 134217728, "task_type_params": "{}"}"#;
    sandbox.write("task/problem.json", problem).write("task/checker/checker.py", HALF_FOR_NEAR);
    sandbox.write("task/graders/grader.py", "import twice; print(twice.of(int(input())))");
    sandbox.case("task/tests/1-01", "out", 1, 2).case("task/tests/2-01", "out", 5, 10);
    sandbox.write("task/subtasks/01-small.json", r#"{"score": 40, "testcases": ["1-01"]}"#);
    sandbox.write("task/subtasks/02-full.json", r#"{"score": 60, "testcases": ["1-01", "2-01"]}"#);
    let said = judge(&sandbox, "def of(n): return 2 * n + (n == 5)");
    said.is("PC").says("70 / 100").says("1.5 s, 128 MiB");
}

#[test]
fn what_cannot_be_judged_by_its_own_rules_is_refused_by_name() {
    for (fields, cause) in [
        (r#""type": "OutputOnly""#, "an output-only task"),
        (r#""type": "TwoSteps""#, "a TwoSteps task"),
        (r#""type": "Batch""#, "lacks grader/cpp/grader.cpp"),
        (r#""type": "Batch", "has_grader": false"#, "lacks checker/checker.cpp"),
        (r#""type": "Communication", "has_grader": false"#, "lacks grader/manager.cpp"),
        (r#""type": "Batch", "has_grader": "no""#, "has_grader must be true or false"),
        (r#""type": "#, "is not JSON"),
    ] {
        judge(&stored_task(fields), "").exits(2).says(cause);
    }
    let sandbox = empty_task(r#""type": "Batch", "has_grader": false"#);
    judge(&sandbox, "").exits(2).says("nor gen/data");
    sandbox.write("task/gen/data", "@subtask large\nmanual 1.in\n");
    judge(&sandbox, "").exits(2).says("subtasks lacks large, which has cases");
    sandbox.write("task/gen/data", "@subtask full\n@include small\n");
    judge(&sandbox, "").exits(2).says("data:2: no subtask or testset above is named small");
}

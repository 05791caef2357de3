//! Generated cases and answers: when they are made again, and when they are evicted.

use std::fs;

use crate::support::*;

const CASE: &str = "[[generated]]\nname = 'big'\ncommand = ['make.py']\n";

/// Writes the `problem.toml` of the problem `p`, whose reference is always `brute.py`.
fn write_settings(sandbox: &Sandbox, more: &str) {
    sandbox.write("testdata/p/problem.toml", format!("reference = 'brute.py'\n{more}"));
}

/// The problem `p`, whose solution prints nothing. So each report shows the expected answer.
fn sandbox_with_silent_solution() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/p.py", "pass\n");
    write_settings(&sandbox, "");
    sandbox
}

/// A path in the sandbox, as a string in Python or in TOML.
fn quoted(sandbox: &Sandbox, name: &str) -> String {
    format!("{:?}", sandbox.path(name))
}

/// Writes a Python program that can import from `library/`, and that counts its runs in `runs`.
fn write_program(sandbox: &Sandbox, name: &str, code: &str) {
    let library = quoted(sandbox, "library");
    let runs = quoted(sandbox, "runs");
    let text = format!(
        "import os, sys, time\n\
         sys.path.append({library})\n\
         with open({runs}, 'a') as runs: runs.write('x')\n\
         {code}\n"
    );
    sandbox.write(&format!("testdata/p/{name}"), text);
}

/// How often the problem's programs have run since this was last asked.
fn take_run_count(sandbox: &Sandbox) -> usize {
    let count = fs::read(sandbox.path("runs")).unwrap_or_default().len();
    sandbox.write("runs", "");
    count
}

#[track_caller]
fn assert_answer(sandbox: &Sandbox, answer: &str) {
    sandbox.dojang("test p").is("WA").says(&format!("expected \"{answer}\""));
}

#[test]
fn an_answer_is_made_again_when_a_module_changes_however_it_was_imported() {
    if !has(PYTHON) {
        return;
    }
    for code in [
        "import factor; print(factor.K)",
        "print(__import__('fac' + 'tor').K, flush=True); os._exit(0)",
        "import importlib.util as util\n\
         spec = util.spec_from_file_location('m', sys.path[-1] + '/factor.py')\n\
         module = util.module_from_spec(spec); spec.loader.exec_module(module); print(module.K)",
    ] {
        let sandbox = sandbox_with_silent_solution();
        sandbox.write("testdata/p/1.in", "1\n").write("library/factor.py", "K = 2");
        write_program(&sandbox, "brute.py", code);
        assert_answer(&sandbox, "2");
        assert_answer(&sandbox, "2");
        assert_eq!(take_run_count(&sandbox), 1, "{code}");
        sandbox.write("library/factor.py", "K = 3");
        assert_answer(&sandbox, "3");
    }
}

#[test]
fn a_module_that_only_a_later_case_loads_does_not_make_an_earlier_one_stale() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_silent_solution();
    sandbox.write("library/small.py", "K = 1").write("library/large.py", "K = 2");
    write_program(&sandbox, "make.py", "print(__import__(sys.argv[1]).K)");
    write_program(&sandbox, "brute.py", "print(input())");
    write_settings(
        &sandbox,
        "[[generated]]\nname = 'a'\ncommand = ['make.py', 'small']\n\
         [[generated]]\nname = 'b'\ncommand = ['make.py', 'large']\n",
    );
    sandbox.dojang("test p --case a").says("expected \"1\"");
    sandbox.dojang("test p --case b").says("expected \"2\"");
    assert_eq!(take_run_count(&sandbox), 4);
    sandbox.dojang("test p").is("WA");
    assert_eq!(take_run_count(&sandbox), 0);
    sandbox.write("library/large.py", "K = 5");
    sandbox.dojang("test p --case b").says("expected \"5\"");
}

#[test]
fn a_module_that_is_saved_during_a_run_is_not_missed() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_silent_solution();
    sandbox.write("testdata/p/1.in", "1\n").write("library/factor.py", "K = 2");
    let code = "import factor\n\
                print(factor.K)\n\
                with open(factor.__file__, 'w') as module: module.write('K = 30')";
    write_program(&sandbox, "brute.py", code);
    assert_answer(&sandbox, "2");
    assert_answer(&sandbox, "30");
}

#[test]
fn a_case_is_made_again_when_a_file_that_its_arguments_name_changes() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_silent_solution();
    let code = "name = sys.argv[1].replace('--words=', '')\n\
                print(open(os.path.join(os.path.dirname(__file__), name)).read())";
    write_program(&sandbox, "make.py", code);
    write_program(&sandbox, "brute.py", "print(input())");
    let absolute = quoted(&sandbox, "testdata/p/words.dat");
    for argument in [absolute.as_str(), "'words.dat'", "'--words=words.dat'"] {
        let settings = CASE.replace("'make.py'", &format!("'make.py', {argument}"));
        write_settings(&sandbox, &settings);
        for word in ["old", "new"] {
            sandbox.write("testdata/p/words.dat", word);
            assert_answer(&sandbox, word);
        }
    }
}

#[test]
fn a_tool_keeps_its_search_path_and_the_users_sitecustomize() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_silent_solution();
    let code = "import sys, sitecustomize\nprint(sitecustomize.K, sys.path[1:])";
    sandbox.write("src/bin/p.py", code).write("testdata/p/brute.py", code);
    sandbox.write("testdata/p/1.in", "1\n").write("library/sitecustomize.py", "K = 7");
    let mut command = sandbox.command("test p", &[]);
    command.env("PYTHONPATH", sandbox.path("library"));
    sandbox.finish(command, "").is("AC");
}

/// The problem `p`, whose reference never ends, and whose solution passes its one sample.
fn sandbox_with_endless_reference() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/p.rs", rust(DOUBLER)).case("testdata/p/sample_1", "out", 21, 42);
    write_settings(&sandbox, "time_limit = 0.1\n");
    write_program(&sandbox, "brute.py", "while True: pass");
    sandbox
}

#[test]
fn a_reference_that_is_too_slow_for_the_users_input_is_not_waited_for_twice() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_endless_reference();
    sandbox.write("testdata/p/worst.in", "1000000\n");
    let first = sandbox.dojang("test p");
    assert_eq!(first.says("the reference was too slow").cases(), ["AC sample_1", "RAN worst"]);
    assert_eq!(take_run_count(&sandbox), 1);

    sandbox.dojang("test p").says("the reference was too slow");
    sandbox.dojang("submit p").exits(0);
    assert_eq!(take_run_count(&sandbox), 0);

    sandbox.dojang("test p --rebuild").says("the reference was too slow");
    assert_eq!(take_run_count(&sandbox), 1);
    write_program(&sandbox, "brute.py", "print(2 * int(input()))");
    assert_eq!(sandbox.dojang("test p").cases(), ["AC sample_1", "AC worst"]);
}

#[test]
fn a_reference_that_is_too_slow_for_a_generated_case_or_that_crashes_is_a_judge_error() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_endless_reference();
    write_settings(&sandbox, &format!("time_limit = 0.1\n{CASE}"));
    write_program(&sandbox, "make.py", "print(5)");
    sandbox.dojang("test p").is("JE");

    write_settings(&sandbox, "");
    sandbox.write("testdata/p/worst.in", "1000000\n");
    write_program(&sandbox, "brute.py", "1 / 0");
    sandbox.dojang("test p").is("JE");
}

/// The problems `p` and `other`. The solution `waiting.py` creates the file `started`, and then
/// waits for the file `go`.
fn sandbox_with_waiting_solution() -> Sandbox {
    let sandbox = Sandbox::new();
    let second_case = CASE.replace("big", "bigger").replace("'make.py'", "'make.py', '2'");
    for problem in ["p", "other"] {
        let settings = format!("reference = 'brute.py'\ntime_limit = 20\n{CASE}{second_case}");
        sandbox.write(&format!("testdata/{problem}/problem.toml"), settings);
        sandbox.write(&format!("testdata/{problem}/make.py"), "import os; print(os.getpid())");
        sandbox.write(&format!("testdata/{problem}/brute.py"), "print(input())");
        sandbox.write(&format!("src/bin/{problem}.py"), "print(input())");
    }
    let started = quoted(&sandbox, "started");
    let go = quoted(&sandbox, "go");
    let waiting = format!(
        "import os, time\n\
         open({started}, 'w').close()\n\
         while not os.path.exists({go}): time.sleep(0.01)\n\
         print(input())"
    );
    sandbox.write("waiting.py", waiting);
    sandbox
}

fn start_waiting_judge(sandbox: &Sandbox) -> Background {
    let judge =
        Background::start(sandbox, sandbox.command("test p --solution waiting.py -j 1", &[]));
    assert!(eventually(|| sandbox.path("started").exists()), "{}", judge.said());
    judge
}

/// Runs a judge whose cache may hold nothing, and gives the number of files that it then holds.
/// `Sandbox::finish` is not used, since it would object to the waiting judge's temporary files.
fn judge_with_full_cache(sandbox: &Sandbox, line: &str) -> usize {
    let mut command = sandbox.command(line, &[]);
    let output = command.env("DOJANG_CACHE_MIB", "0").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    sandbox.names("../cache/cases").len()
}

#[test]
fn a_second_judge_neither_evicts_nor_replaces_what_the_first_is_using() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_waiting_solution();
    let mut first = start_waiting_judge(&sandbox);
    judge_with_full_cache(&sandbox, "test p --rebuild");
    let files_of_both = judge_with_full_cache(&sandbox, "test other");
    sandbox.write("go", "");
    assert!(first.end().success(), "{}", first.said());
    assert!(judge_with_full_cache(&sandbox, "test other --rebuild") < files_of_both);
}

#[cfg(unix)]
#[test]
fn a_judge_that_was_killed_does_not_keep_its_files_for_ever() {
    use std::time::{Duration, SystemTime};

    if !has(PYTHON) {
        return;
    }
    let sandbox = sandbox_with_waiting_solution();
    let files_of_one = judge_with_full_cache(&sandbox, "test other");
    let mut first = start_waiting_judge(&sandbox);
    let an_hour_ago = SystemTime::now() - Duration::from_secs(60 * 60);
    for name in sandbox.names("../cache/leases") {
        let lease = fs::File::open(sandbox.path("../cache/leases").join(name)).unwrap();
        lease.set_modified(an_hour_ago).unwrap();
    }
    assert_eq!(judge_with_full_cache(&sandbox, "test other --rebuild"), 2 * files_of_one);

    first.signal("KILL");
    first.end();
    assert!(eventually(|| sandbox.names("../temporary").is_empty()));
    assert_eq!(judge_with_full_cache(&sandbox, "test other --rebuild"), files_of_one);
}

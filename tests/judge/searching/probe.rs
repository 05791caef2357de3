//! `dojang probe`: inputs at the limits, the checked build, and the cases that it saves.

use crate::support::*;

const ARRAY: &str = "n:1..1000; a[n]:1..1e9";

/// Probes an actor with these steps. Its cases are saved in `cases/`.
fn probe_actor(sandbox: &Sandbox, steps: &str, shape: &str, options: &[&str]) -> Said {
    let mut command = sandbox.with_actor("probe --data cases", steps);
    command.args(["--shape", shape]).args(options);
    sandbox.finish(command, "")
}

fn probe(sandbox: &Sandbox, line: &str, shape: &str) -> Said {
    sandbox.dojang_with(&format!("probe {line} --shape"), &[shape])
}

/// A Rust program that has all the numbers of its input in `v`, and runs `body` on its line 3.
fn over_numbers(body: &str) -> String {
    let text = "std::io::read_to_string(std::io::stdin()).unwrap()";
    let numbers = "split_whitespace().map(|word| word.parse().unwrap()).collect()";
    format!("fn main() {{\nlet v: Vec<i32> = {text}.{numbers};\n{body}\n}}\n")
}

fn run_repeat_command(sandbox: &Sandbox, said: &Said) -> Said {
    let command = said.fields("repeat")[0];
    sandbox.dojang(&command[command.find(" test ").unwrap()..])
}

#[test]
fn with_no_shape_and_no_generator_it_says_how_to_get_one() {
    let sandbox = Sandbox::with_problem();
    sandbox
        .dojang("probe twice")
        .exits(2)
        .says("no shape and no generator")
        .says(" shape twice --save --shape ");
}

#[test]
fn a_sound_solution_passes_the_patterns_of_its_shape_and_is_never_called_accepted() {
    let sandbox = Sandbox::new();
    let said = probe_actor(&sandbox, "echo", ARRAY, &[]);
    said.exits(0).says("answers went unchecked").says("% of the limit").never_says("AC ");
    said.says("a --command has no checked build");
    let names = "smallest random least greatest sorted reversed few_distinct mixed extreme_values";
    let expected: Vec<String> = names.split(' ').map(|name| format!("RAN {name}")).collect();
    assert_eq!(said.cases(), expected);
    assert!(said.stdout.lines().skip(1).all(|line| line.chars().count() <= 80), "{}", said.stdout);
    assert!(!sandbox.path("cases").exists());
}

#[test]
fn neither_the_reference_nor_the_checker_is_built() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "reference = 'brute.rs'\n");
    sandbox.write("testdata/twice/brute.rs", "broken").write("testdata/twice/checker.rs", "broken");
    let said = probe(&sandbox, "twice --save --json", "n:1..1000");
    assert_eq!(said.exits(0).fields("verdict")[0], "RAN");
    assert!(sandbox.read("testdata/twice/problem.toml").contains("n:1..1000"));
    sandbox.dojang("probe twice").exits(0).says("checked_largest");
}

#[test]
fn a_broken_limit_ends_the_probe_and_its_input_is_saved_once() {
    for (shape, limit, verdict) in [
        ("\"spin\" s:0..1000 s%1000=0", ["--time-limit", "0.2"], "TLE"),
        ("\"touch\" m:0..200 m%200=0", ["--memory-limit", "64"], "MLE"),
    ] {
        let sandbox = Sandbox::new();
        for _ in 0..2 {
            let said = probe_actor(&sandbox, "obey", shape, &[limit[0], limit[1], "--json"]);
            let verdicts = said.exits(1).fields("verdict");
            // The problem has the verdict, and so has its last case alone.
            assert_eq!(
                verdicts.iter().filter(|&&found| found == verdict).count(),
                2,
                "{verdicts:?}"
            );
            assert_eq!(verdicts.last(), Some(&verdict));
            assert_eq!(said.fields("hint").len(), 1);
            assert_eq!(sandbox.names("cases"), ["probe_1.in"]);
        }
    }
}

#[test]
fn a_run_that_ends_just_over_the_limit_each_time_is_too_slow() {
    let said = probe_actor(&Sandbox::new(), "spin 0.33", "n:1..9", &["--time-limit", "0.3"]);
    said.is("TLE").says("over 0.3 s of CPU time");
}

#[cfg(unix)]
#[test]
fn one_run_just_over_the_limit_is_no_failure() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::new();
    let mark = sandbox.path("has_run");
    let source = format!(
        "import os, time\nif not os.path.exists({mark:?}):\n    open({mark:?}, 'w')\n    \
         while time.process_time() < 2.05: pass\n"
    );
    sandbox.write("a.py", source);
    probe(&sandbox, "--solution a.py --time-limit 2", "n:1..9").exits(0);
    assert!(mark.exists());
}

#[test]
fn an_overflow_names_its_line_is_made_small_and_repeats_on_the_checked_build() {
    let sandbox = Sandbox::new();
    let body = "let mut sum = 0; for x in &v[1..] { sum += x / 100 } println!(\"{sum}\")";
    sandbox.write("a.rs", over_numbers(body));
    let said = probe(&sandbox, "--solution a.rs --json", "n:1..1e5; a[n]:1..1e9");
    let hint = said.exits(1).fields("hint").concat();
    assert!(hint.starts_with("a.rs:3: ") && hint.contains("add with overflow"), "{hint}");
    // The 215th value of 1e7 passes 2^31, and halving comes within a factor of two of that.
    let saved = sandbox.read("a-cases/probe_1.in");
    let count: usize = saved.lines().next().unwrap().parse().unwrap();
    assert!((215..430).contains(&count), "{count}");
    run_repeat_command(&sandbox, &said).is("RE").says("a.rs:3: ");
}

#[test]
fn a_crash_on_the_least_input_is_found_there() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", over_numbers("println!(\"{}\", v[2])"));
    let said = probe(&sandbox, "--solution a.rs --json", ARRAY);
    assert!(said.exits(1).fields("hint")[0].ends_with("index 2, size 2"), "{}", said.stdout);
    assert!(sandbox.read("a-cases/probe_1.in").starts_with("1\n"));
    assert!(!said.fields("repeat")[0].contains("--debug"));
    run_repeat_command(&sandbox, &said).is("RE");
}

#[test]
fn a_checked_build_that_is_broken_or_runs_out_of_stack_is_no_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "#[cfg(debug_assertions)] compile_error!(\"no\"); fn main() {}");
    probe(&sandbox, "--solution a.rs", ARRAY).exits(0).says("does not compile");
    let dive = "fn dive(n: u64) -> u64 { if n == 0 { 0 } else { 1 + dive(n + 1) } }";
    let start = "std::thread::spawn(|| dive(cfg!(debug_assertions).into())).join().unwrap();";
    sandbox.write("b.rs", format!("{dive} fn main() {{ {start} }}"));
    probe(&sandbox, "--solution b.rs", ARRAY).exits(0).says("finished no input");
}

#[test]
fn a_solution_that_does_not_compile_gets_ce() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", "fn main() {");
    probe(&sandbox, "--solution a.rs", ARRAY).is("CE");
}

#[test]
fn a_timeout_on_many_tests_alone_points_at_the_work_for_each() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", over_numbers("while std::hint::black_box(v[0]) > 5000 {}"));
    let shape = "t:1..1e4; repeat t { n:1..3e4; a[n]:1..9 } sum(n)<=3e4";
    let said = probe(&sandbox, "--solution a.rs --time-limit 0.5", shape);
    said.is("TLE").says("only on the pattern many_tests").says("clearing a whole array");
}

#[cfg(target_os = "linux")]
#[test]
fn keys_that_collide_in_unordered_map_are_found() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.cpp",
        "#include <cstdio>\n#include <unordered_map>\nint main() { std::unordered_map<long, int> m;
         for (long x = scanf(\"%*d\"); scanf(\"%ld\", &x) == 1;) m[x]++; printf(\"%zu\", m.size()); }",
    );
    let said = probe(&sandbox, "--solution a.cpp --time-limit 1", "n:1..2e5; a[n]:1..1e18");
    said.is("TLE").says("only on the pattern multiples").says("custom hash");
}

#[cfg(target_os = "linux")]
#[test]
fn a_recursion_that_fills_the_memory_on_a_path_gets_its_advice() {
    if !has("gcc") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.c",
        "#include <stdio.h>\nint n, u, v, next[100001];
         int dive(int at) { volatile char pad[2000]; pad[0] = 1; return at ? dive(next[at]) + pad[0] : 0; }
         int main() { if (scanf(\"%d\", &n)) while (scanf(\"%d %d\", &u, &v) == 2) if (v == u + 1) next[u] = v;
         printf(\"%d\", dive(1)); }",
    );
    let tree = "n:2..1e5; repeat n-1 { u,v:1..n } tree";
    let said = probe(&sandbox, "--solution a.c --memory-limit 64 --json", tree);
    assert_eq!(said.exits(1).fields("name").last(), Some(&"path"));
    said.says("the recursion goes too deep");
}

#[test]
fn an_input_that_the_validator_rejects_blames_nobody() {
    let sandbox = Sandbox::with_problem();
    let refuse_large = "if n > 999 { eprintln!(\"too large\"); std::process::exit(1) }";
    sandbox.write("testdata/twice/validator.rs", rust(refuse_large));
    sandbox.write("src/bin/twice.rs", rust("assert!(n < 1000)"));
    probe(&sandbox, "twice", "n:1..1000").exits(0).says("skipped as illegal: too large");
    probe(&sandbox, "twice", "n:1000..2000").exits(2).says("no input at the limits could be run");
    assert!(!sandbox.path("testdata/twice/probe_1.in").exists());
}

#[test]
fn a_shape_with_no_input_at_its_limits_is_an_error() {
    let said = probe_actor(&Sandbox::new(), "echo", "n:1..1e9; a[n]:1..9", &[]);
    said.exits(2).says("skipped as too large").says("lower the size or a bound");
}

#[test]
fn a_generator_is_used_unless_a_shape_is_typed() {
    let sandbox = Sandbox::with_problem();
    let print_size = "fn main() { println!(\"{}\", std::env::args().nth(2).unwrap()) }";
    sandbox.write("testdata/twice/gen.rs", print_size);
    sandbox.write("src/bin/twice.rs", rust("assert!(n < 100)"));
    probe(&sandbox, "twice --save", "n:1..99").exits(0).never_says("generator");
    sandbox.dojang("probe twice").is("RE").says("generator_1");
    assert_eq!(sandbox.read("testdata/twice/probe_1.in"), "100\n");
}

#[test]
fn an_interactor_takes_the_input_and_its_verdict_is_left_out() {
    let sandbox = Sandbox::new();
    let rejecting = sandbox.actor("interactor", "say go\\n; read; exit 1");
    let options = ["--interactor", &rejecting];
    probe_actor(&sandbox, "expect go; say 1\\n", "n:1..9", &options).exits(0).never_says("WA");
    let patient = sandbox.actor("interactor", "say touch 200\\n; close; echo");
    let options = ["--interactor", &patient, "--memory-limit", "64"];
    probe_actor(&sandbox, "touch 200", "n:1..9", &options).is("MLE");
}

#[test]
fn a_saved_case_is_given_to_no_reference_until_it_has_an_answer() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/probe_1.in", "1000\n").write("testdata/twice/custom_1.in", "4\n");
    sandbox.write("testdata/twice/problem.toml", "reference = 'brute.rs'\n");
    sandbox.write("testdata/twice/brute.rs", rust(&format!("assert!(n < 1000); {DOUBLER}")));
    let said = sandbox.dojang("test twice");
    said.is("AC").says("2 of 3 cases passed, 1 had no answer").says("probe saves no answer");
    for line in ["bench twice --runs 1", "submit twice --print", "verify twice"] {
        sandbox.dojang(line).exits(0);
    }
    sandbox.write("testdata/twice/probe_1.out", "7\n");
    sandbox.dojang("test twice").is("WA");
}

#[test]
fn a_saved_case_is_given_to_no_checker() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/probe_1.in", "1\n");
    let rejecting = sandbox.actor("checker", "exit 1");
    sandbox.judge("echo", &["--checker", &rejecting]).is("RAN");
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_file() {
    let sandbox = Sandbox::new();
    let started = sandbox.path("started");
    let steps = format!("pid {}; sleep 600", started.display());
    let line = "probe --data cases --time-limit 300 --shape n:1..9";
    let mut judge = Background::start(&sandbox, sandbox.with_actor(line, &steps));
    assert!(eventually(|| started.exists()));
    judge.signal("INT");
    assert!(!judge.end().success());
    assert!(!sandbox.path("cases").exists());
    sandbox.assert_no_temporary_files();
}

//! `dojang export`. The layout comes from the format's specification, and the verdicts from the
//! manual's tables of comparisons and protocols.

use super::*;

const TWICE: &str = "testdata/twice";
const EXPORT: &str = "export twice out";

/// The problem `twice`, with a sample, a secret case and these settings.
fn twice(problem_toml: &str) -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", problem_toml);
    sandbox.case("testdata/twice/small", "out", 4, 8);
    sandbox
}

/// Checks that the export is refused for this cause, and that it leaves nothing behind.
#[track_caller]
fn assert_refused(sandbox: &Sandbox, cause: &str) {
    let before = sandbox.names("");
    sandbox.dojang(EXPORT).exits(2).says("twice cannot be exported").says(cause);
    assert_eq!(sandbox.names(""), before);
}

/// Judges an actor with these steps on the package.
#[cfg(unix)]
fn judge_on_package(sandbox: &Sandbox, steps: &str) -> Said {
    sandbox.dojang_on_actor("test --data out", steps)
}

#[test]
fn cases_are_made_and_keep_their_order() {
    if !has("python3") {
        return;
    }
    let sandbox = twice("[[generated]]\nname = \"zz/big one\"\ncommand = [\"gen.rs\", \"500\"]");
    let generator = "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap()) }";
    sandbox.write("testdata/twice/gen.rs", generator);
    for number in 1..=10 {
        sandbox.write(&format!("{TWICE}/{number}.in"), format!("\u{feff}{number}\r\n"));
    }
    sandbox.dojang(EXPORT).exits(0).says("1 sample, 12 secret cases and 1 submission");

    assert_eq!(sandbox.names("out/data/sample"), ["1-sample_1.ans", "1-sample_1.in"]);
    let mut names = sandbox.names("out/data/secret");
    names.retain(|name| name.ends_with(".ans"));
    let read = |name: &String| sandbox.read(&format!("out/data/secret/{name}"));
    let answers: String = names.iter().map(read).collect();
    assert_eq!(answers.replace('\n', " "), "2 4 6 8 10 12 14 16 18 20 8 1000 ");
    assert_eq!(sandbox.read("out/data/secret/10-10.in"), "10\n");
    assert_eq!(names[11], "12-zz-big_one.ans");
}

#[test]
fn a_java_submission_is_named_after_its_public_class() {
    if !has("python3") || !has("javac") {
        return;
    }
    let sandbox = twice("");
    let source = "public class Main { public static void main(String[] args) {
        System.out.println(2 * new java.util.Scanner(System.in).nextLong()); } }";
    sandbox.write("testdata/twice/submissions/accepted/plain.java", source);
    sandbox.dojang(EXPORT).exits(0);
    assert_eq!(sandbox.read("out/submissions/accepted/plain/Main.java"), source);
}

#[test]
fn the_limits_and_the_statement_are_written_and_a_time_factor_is_dropped() {
    if !has("python3") {
        return;
    }
    let settings = "title = 'Twice: \"2n\"'\ntime_limit = 1.5\nmemory_limit = 300";
    let sandbox = twice(&format!("{settings}\n[time_factor]\npy = 3"));
    let readme =
        "# Twice\nDouble it. ![](a.png)\n```text\n1\n```\n## Editorial\nAdd it to itself.\n";
    sandbox.write("testdata/twice/README.md", readme).write("testdata/twice/a.png", "image");
    sandbox.dojang("export twice new/Out_1").exits(0).says("the time factor 3 for .py is dropped");
    sandbox.dojang("export twice Out_2").exits(0).says("only a-z and 0-9");

    let metadata = sandbox.read("Out_2/problem.yaml");
    assert_eq!(metadata, sandbox.read("new/Out_1/problem.yaml"));
    for line in ["name: \"Twice: \\\"2n\\\"\"", "time_limit: 1.5", "memory: 300", "output: 64"] {
        assert!(metadata.lines().any(|written| written.trim() == line), "{line}\n{metadata}");
    }
    assert_eq!(
        sandbox.read("Out_2/statement/problem.en.md"),
        "Double it. ![](a.png)\n```\n1\n```\n"
    );
    assert_eq!(sandbox.read("Out_2/statement/a.png"), "image");
    assert_eq!(sandbox.read("Out_2/solution/solution.en.md"), "Add it to itself.\n");
    assert!(!sandbox.read("Out_2/problem.txt").contains("itself"));
}

#[test]
fn each_comparison_accepts_the_same_outputs_in_the_package() {
    if !has("python3") {
        return;
    }
    // Prints the input, with a CR for each `R`.
    let echo = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read().replace(b'R', b'\\r'))";
    let rules: [(&str, &[&str], &[&str]); 6] = [
        ("compare = 'lines'", &["a 1 R\n2\n\n", "a 1\n2"], &["a  1\n2\n", "A 1\n2\n", "a 1 2\n"]),
        ("compare = 'exact'", &["a 1R\n2\n"], &["a 1\n2", "a 1 \n2\n"]),
        ("compare = 'tokens'", &[" a\n1\t2"], &["A 1 2", "a 1 2 3", "a 1", "a 1.0 2"]),
        ("compare = 'unordered'", &["2 \na 1\n"], &["2\n2\na 1\n", "1 a\n2\n"]),
        ("ignore_case = true", &["A 1\n2\n"], &["A\n1\n2\n"]),
        ("tolerance = 0.1", &["a 1.1 22e-1", "a .9 2"], &["a 1.10000000000000000001 2", "a nan 2"]),
    ];
    for (setting, right, wrong) in rules {
        let sandbox = Sandbox::new();
        sandbox.write("testdata/twice/problem.toml", setting).write("echo.py", echo);
        let mut expected = Vec::new();
        for (index, output) in right.iter().chain(wrong).enumerate() {
            sandbox.write(&format!("{TWICE}/{index}.in"), output);
            sandbox.write(&format!("{TWICE}/{index}.out"), "a 1\n2\n");
            let verdict = if index < right.len() { "AC" } else { "WA" };
            expected.push(format!("{verdict} data/secret/{}-{index}", index + 1));
        }
        sandbox.dojang(EXPORT).exits(0).says("needs an accepted submission");
        assert_eq!(sandbox.dojang("test echo.py --data out").cases(), expected, "{setting}");
    }
}

#[test]
fn submissions_go_to_their_folders_and_an_unfinished_solution_stays_out() {
    if !has("python3") {
        return;
    }
    let sandbox = twice("");
    sandbox.write("src/bin/twice.rs", rust(BELOW_TEN));
    for (place, body) in [
        ("accepted/a b.rs", DOUBLER),
        ("wrong_answer/nine.rs", BELOW_TEN),
        ("run_time_error/panics.rs", "panic!()"),
        ("partially_accepted/nine.rs", BELOW_TEN),
    ] {
        sandbox.write(&format!("{TWICE}/submissions/{place}"), rust(body));
    }
    sandbox.dojang(EXPORT).exits(0).says("twice.rs is left out: it is not accepted");
    assert_eq!(sandbox.names("out/submissions/accepted"), ["a_b.rs"]);
    assert_eq!(sandbox.names("out/submissions/wrong_answer"), ["nine.rs", "nine_2"]);
    assert_eq!(sandbox.names("out/submissions/run_time_error"), ["panics.rs"]);
    sandbox.dojang("verify --data out").exits(0);
}

#[test]
fn a_group_that_needs_another_scores_the_same_in_the_package() {
    if !has("python3") {
        return;
    }
    let groups = "[[groups]]\nname = 'small'\npoints = 30\ncases = ['small']\n\
                  [[groups]]\nname = 'large'\npoints = 50\ncases = ['large']\nneeds = ['small']\n\
                  [[groups]]\nname = 'odd'\npoints = 20\ncases = ['odd']\nscore = 'each'\n";
    let sandbox = twice(groups);
    sandbox.case("testdata/twice/large", "out", 50, 100);
    sandbox.case("testdata/twice/odd/1", "out", 3, 6).case("testdata/twice/odd/2", "out", 33, 66);
    sandbox.write("testdata/twice/submissions/wrong_answer/nine.rs", rust(BELOW_TEN));
    // The sample is in no group.
    let fails_sample = rust("println!(\"{}\", if n == 21 { 0 } else { 2 * n })");
    sandbox.write("testdata/twice/submissions/wrong_answer/sample.rs", fails_sample);
    sandbox.dojang(EXPORT).exits(0).says("sample.rs is left out: it fails a case but loses no");

    // It passes `small` and one case of `odd`.
    let rules = sandbox.read("out/submissions/submissions.yaml");
    assert_eq!(rules, "partially_accepted/nine.rs:\n  score: 40\n");
    sandbox.dojang("verify --data out").exits(0);
    // This one fails only `small`, so `large` scores nothing either.
    sandbox.write("a.rs", rust("println!(\"{}\", if n == 4 { 0 } else { 2 * n })"));
    sandbox.dojang("test a.rs --data out").says("20 / 100 points");
}

#[cfg(unix)]
#[test]
fn a_testlib_checker_and_a_validator_build_without_their_support_file() {
    let sandbox = twice("");
    let support = "pub fn read(index: usize) -> String {
        std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap().trim().into()
    }
    pub const MOST: i64 = 30;";
    let checker = "#[path = \"../support.rs\"] mod support;
    fn main() {
        let output = support::read(2);
        let status = output.strip_prefix(\"exit\").map(|status| status.parse().unwrap());
        eprintln!(\"saw {output} for {}\", support::read(1));
        std::process::exit(status.unwrap_or(i32::from(output != support::read(3))))
    }";
    let validator = rust("assert!(n <= support::MOST)");
    sandbox.write("testdata/support.rs", support).write("testdata/twice/checker.rs", checker);
    let with_support = format!("#[path = \"../support.rs\"] mod support;\n{validator}");
    sandbox.write("testdata/twice/validator.rs", with_support);
    sandbox.dojang(EXPORT).exits(0).says("needs rustc");
    sandbox.remove("testdata/support.rs");

    sandbox.dojang("verify --data out").exits(0);
    judge_on_package(&sandbox, "say 5").is("WA").says("saw 5 for 21");
    for (status, verdict) in [(0, "AC"), (2, "WA"), (3, "JE"), (7, "JE"), (8, "WA"), (42, "JE")] {
        judge_on_package(&sandbox, &format!("say exit{status}")).is(verdict);
    }
    sandbox.case("out/data/secret/2-large", "ans", 31, 62);
    sandbox.dojang("verify --data out").exits(2).says("2-large");
}

#[cfg(unix)]
#[test]
fn a_header_that_cannot_be_inlined_lies_beside_its_checker() {
    if !has("g++") {
        return;
    }
    let sandbox = twice("");
    sandbox.write("testdata/twice/where.h", "const int depth = __INCLUDE_LEVEL__;\n");
    let checker = "#include \"where.h\"\nint main() { return depth == 1 ? 0 : 3; }\n";
    sandbox.write("testdata/twice/checker.cpp", checker);
    sandbox.dojang(EXPORT).exits(0);
    let names = sandbox.names("out/output_validator/validator");
    assert_eq!(names, ["build", "checker.cpp", "run", "where.h"]);
}

#[cfg(unix)]
#[test]
fn a_checker_that_crashes_rejects_nothing() {
    if !has("python3") {
        return;
    }
    let sandbox = twice("");
    let checker = "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)";
    sandbox.write("testdata/twice/checker.py", checker);
    sandbox.dojang(EXPORT).exits(0);
    for (output, verdict) in [("6", "AC"), ("7", "WA"), ("seven", "JE")] {
        judge_on_package(&sandbox, &format!("say {output}")).is(verdict);
    }
}

#[cfg(unix)]
#[test]
fn an_interactor_hands_its_file_to_the_checker_and_its_samples_stay_secret() {
    if !has("python3") {
        return;
    }
    let sandbox = twice("");
    let interactor = "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n\
                      reply = input()\nopen(sys.argv[2], 'w').write(reply)\n\
                      sys.exit(0 if reply.isdigit() else 1)";
    let checker = "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)";
    sandbox.write("testdata/twice/interactor.py", interactor);
    sandbox.write("testdata/twice/checker.py", checker);
    let solution = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", 2 * line.parse::<i64>().unwrap()) }";
    sandbox.write("src/bin/twice.rs", solution);
    sandbox.dojang(EXPORT).exits(0).says("0 samples, 2 secret cases");

    assert!(sandbox.read("out/problem.yaml").contains("type: interactive\n"));
    for (reply, verdict) in [("6", "AC"), ("7", "WA"), ("seven", "WA")] {
        judge_on_package(&sandbox, &format!("say {reply}")).is(verdict);
    }
}

#[cfg(unix)]
#[test]
fn a_kattis_validator_keeps_its_flags() {
    let sandbox = package("validation: custom\nvalidator_flags: it's 3");
    let validator = "let flags: Vec<String> = std::env::args().skip(4).collect();
        std::process::exit(if flags[0] == \"it's\" && flags[1] == n.to_string() { 42 } else { 43 })";
    sandbox.write("cases/output_validators/v.rs", rust(validator));
    sandbox.dojang("export --data cases out").exits(0).says("only samples");
    judge_on_package(&sandbox, "say 3").is("AC");
    judge_on_package(&sandbox, "say 2").is("WA");
}

#[test]
fn a_cpp_submission_loses_its_subfolders() {
    if !has("g++") {
        return;
    }
    let sandbox = package("");
    let main = "#include <cstdio>\n#include \"../two.h\"\nint main() { std::puts(TWO); }\n";
    sandbox.write("cases/submissions/accepted/a/src/main.cpp", main);
    sandbox.write("cases/submissions/accepted/a/two.h", "#define TWO \"2\"\n");
    sandbox.dojang("export --data cases out").exits(0);
    assert_eq!(sandbox.names("out/submissions/accepted/a"), ["main.cpp", "two.h"]);
}

#[test]
fn what_would_be_judged_differently_is_refused_by_name() {
    let each_needs = "[[groups]]\nname = 'a'\npoints = 1\ncases = ['small']\n\
                      [[groups]]\nname = 'b'\npoints = 2\ncases = ['*']\nscore = 'each'\nneeds = ['a']";
    for (settings, file, text, cause) in [
        ("input_file = 'cow.in'", "notes.txt", "", "a solution uses cow.in"),
        ("grader = 'stub.rs'", "stub.rs", "", "it has a grader"),
        ("manager = 'boss.rs'", "boss.rs", "", "a communication task"),
        ("interactive = true", "notes.txt", "", "has no interactor"),
        ("protocol = 'cms'", "checker.rs", "", "CMS's protocol"),
        ("", "checker.cpp", "quitp(1);", "gives points of its own"),
        ("", "checker.java", "", "cannot build a .java program"),
        ("", "probe_1.in", "5\n", "probe_1 is only timed"),
        ("", "bad.in", "five\n", "bad has no answer"),
        (each_needs, "notes.txt", "", "the group b adds up its members, and also needs"),
    ] {
        let sandbox = twice(settings);
        sandbox.write(&format!("{TWICE}/{file}"), text);
        assert_refused(&sandbox, cause);
    }
}

#[test]
fn a_macro_that_solutions_may_rely_on_is_refused() {
    let sandbox = Sandbox::new();
    let task = "name: twice\ntime_limit: 1\nmemory_limit: 64\nn_input: 1\ninfile: ''\noutfile: ''";
    sandbox.write("task/task.yaml", task);
    sandbox.write("task/input/input0.txt", "1\n").write("task/output/output0.txt", "2\n");
    sandbox.dojang("export --data task out").exits(2).says("it defines the macro EVAL");
}

#[test]
fn cases_that_are_compared_in_different_ways_are_refused() {
    let sandbox = package("");
    sandbox.case("cases/data/secret/1", "ans", 2, 4);
    sandbox.write("cases/data/secret/testdata.yaml", "output_validator_flags: case_sensitive");
    sandbox.dojang("export --data cases out").exits(2).says("differ in the comparison");
}

#[test]
fn a_package_that_fails_its_trial_is_removed() {
    let sandbox = twice("compare = 'tokens'\nignore_case = true");
    sandbox.write("testdata/twice/submissions/accepted/nine.rs", rust(BELOW_TEN));
    assert_refused(&sandbox, "accepted/nine.rs gets WA");
}

#[test]
fn only_a_new_or_empty_folder_takes_the_package() {
    let sandbox = twice("compare = 'tokens'\nignore_case = true");
    sandbox.write("full/.mine", "mine").write("file", "mine");
    for folder in ["full", "file", "."] {
        sandbox.dojang(&format!("export twice {folder}")).exits(2).says("is already there");
    }
    sandbox.dojang("export twice file/out").exits(2).says("is not a folder");
    sandbox.dojang("export twice testdata/twice/out").exits(2).says("inside the problem");
    sandbox.dojang("export twice").exits(2).says("and a folder");
    assert_eq!(sandbox.names("full"), [".mine"]);
    assert_eq!(sandbox.read("file"), "mine");

    std::fs::create_dir(sandbox.path("out")).unwrap();
    sandbox.dojang(EXPORT).exits(0);
    // The default validator compares in this way.
    assert!(!sandbox.path("out/output_validator").exists());
    assert!(sandbox.path("out/problem.yaml").is_file());
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_draft() {
    let sandbox = twice("time_limit = 60\ncompare = 'tokens'\nignore_case = true");
    let sleeper = rust("std::thread::sleep(std::time::Duration::from_secs(100))");
    sandbox.write("testdata/twice/submissions/accepted/sleeps.rs", sleeper);
    let before = sandbox.names("");
    let mut judge = Background::start(&sandbox, sandbox.command(EXPORT, &[]));
    assert!(eventually(|| sandbox.names("").iter().any(|name| name.starts_with(".dojang-"))));
    judge.signal("INT");
    assert!(!judge.end().success());
    assert_eq!(sandbox.names(""), before);
}

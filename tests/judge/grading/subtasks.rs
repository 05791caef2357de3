//! Groups, generated cases, passes and graders in our own `problem.toml`.

use crate::support::*;

const GROUPS: &str = "
[[groups]]
name = 'tiny'
points = 20
cases = ['1']
[[groups]]
name = 'all'
points = 50
cases = ['1', 'big/*']
score = 'each'
[[groups]]
name = 'last'
points = 30
cases = ['big/100']
needs = ['tiny']
";

/// Judges a program with this body, which reads `n`, on the cases of [`GROUPS`].
fn scored(body: &str) -> Said {
    let sandbox = Sandbox::new();
    for (name, n) in [("1", 1), ("big/10", 10), ("big/11", 11), ("big/12", 12), ("big/100", 100)] {
        sandbox.case(&format!("cases/{name}"), "out", n, 2 * n);
    }
    sandbox.write("cases/problem.toml", GROUPS).write("a.rs", rust(body));
    sandbox.dojang("test a.rs --data cases --json")
}

#[test]
fn a_group_scores_by_its_rule_and_only_if_those_that_it_needs_pass() {
    let wrong_on = |n| format!("println!(\"{{}}\", if n == {n} {{ 0 }} else {{ 2 * n }})");
    assert_eq!(scored(DOUBLER).exits(0).fields("score"), ["100", "20", "50", "30"]);
    assert_eq!(scored(&wrong_on(11)).exits(1).fields("score"), ["90", "20", "40", "30"]);
    assert_eq!(scored(&wrong_on(1)).exits(1).fields("score"), ["40", "0", "40", "0"]);
}

#[test]
fn a_checker_gives_a_share_in_each_protocol() {
    let sandbox = Sandbox::with_case("in", "answer");
    sandbox.write("cases/problem.toml", "[[groups]]\nname = 'g'\npoints = 40\ncases = ['*']");
    for (protocol, steps, verdict, total) in [
        ("cms", "require $2 answer; require $3 x; say 0.25", "PC", "10 / 40"),
        ("cms", "say 0", "WA", "0 / 40"),
        ("cms", "say 1.0", "AC", "40 / 40"),
        ("testlib", "complain 1 points 30 fine; exit 7", "PC", "30 / 40"),
        ("testlib", "complain 1 partially correct (50) half; exit 50", "PC", "20 / 40"),
        ("testlib", "complain 1 partially correct (0) none", "WA", "0 / 40"),
        ("kattis", "write $3score.txt 12.5; exit 42", "AC", "12.5 / 40"),
    ] {
        let options = ["--protocol", protocol, "--checker", &sandbox.actor("checker", steps)];
        sandbox.judge("say x", &options).is(verdict).says(&format!("{total} points"));
    }
}

#[test]
fn a_case_that_is_in_no_group_and_has_no_answer_leaves_the_score_alone() {
    let sandbox = Sandbox::with_case("", "7");
    sandbox.write("cases/problem.toml", "[[groups]]\nname = 'g'\npoints = 40\ncases = ['1']");
    sandbox.write("cases/added.in", "");
    sandbox.judge("say 7", &[]).exits(0).says("40 / 40 points");
}

#[test]
fn a_mistake_in_a_group_gets_its_line() {
    let sandbox = Sandbox::with_case("", "");
    for (keys, cause) in [
        ("cases = ['2']", "no case matches \"2\" in the group g"),
        ("cases = []", "the group g needs points and cases"),
        ("cases = ['1']\nneeds = ['h']", "no group \"h\""),
        ("cases = ['1']\nscore = 'some'", "all"),
    ] {
        sandbox.write("cases/problem.toml", format!("[[groups]]\nname = 'g'\npoints = 1\n{keys}"));
        sandbox.judge("", &[]).exits(2).says("problem.toml:").says(cause);
    }
}

#[test]
fn a_generated_case_is_made_once_and_again_when_it_is_damaged_or_its_generator_changes() {
    let sandbox = Sandbox::with_problem();
    // It leaves the file `ran`, and prints its argument times a factor.
    let generator = |factor| {
        format!(
            "fn main() {{
                std::fs::write({:?}, \"\").unwrap();
                let argument: i32 = std::env::args().nth(1).unwrap().parse().unwrap();
                println!(\"{{}}\", {factor} * argument)
            }}",
            sandbox.path("ran")
        )
    };
    let has_generated = || std::fs::remove_file(sandbox.path("ran")).is_ok();
    let judge = || sandbox.dojang("test twice --solution silent.rs --case big");
    sandbox.write(
        "testdata/twice/problem.toml",
        "[[generated]]\nname = 'big'\ncommand = ['make.rs', '7']",
    );
    sandbox.write("testdata/twice/make.rs", generator(1000)).write("silent.rs", rust(""));
    judge().is("WA").says("expected \"14000\"");
    assert!(has_generated());
    judge().says("expected \"14000\"");
    assert!(!has_generated());
    for name in sandbox.names("../cache/cases").iter().filter(|name| !name.contains('.')) {
        sandbox.write(&format!("../cache/cases/{name}"), "7");
    }
    judge().says("expected \"14000\"");
    sandbox.write("testdata/twice/make.rs", generator(3));
    judge().says("expected \"42\"");

    let mut bounded = sandbox.command("test twice --solution silent.rs --rebuild", &[]);
    bounded.env("DOJANG_CACHE_MIB", "0");
    sandbox.finish(bounded, "").is("WA");
    assert_eq!(sandbox.names("../cache/cases").len(), 4, "only the case in use stays");
}

#[test]
fn a_generator_that_fails_leaves_no_case() {
    let sandbox = Sandbox::with_problem();
    sandbox
        .write("testdata/twice/problem.toml", "[[generated]]\nname = 'big'\ncommand = ['make.rs']");
    sandbox.write("testdata/twice/make.rs", "fn main() { println!(\"1\"); std::process::exit(3) }");
    sandbox.dojang("test").exits(2).says("make.rs failed");
    assert_eq!(sandbox.names("../cache/cases"), Vec::<String>::new());
}

const C_GRADER: &str = r#"
#include <stdio.h>
#include "twice.h"
int main() { int n; scanf("%d", &n); printf("%d", twice(n)); }"#;
const C_SOLUTION: &str = "#include \"twice.h\"\nint twice(int n) { return 2 * n; }";
const PYTHON_GRADER: &str = "from solution import twice\nprint(twice(int(input())))";
const JAVA_GRADER: &str = "
public class grader {
    public static void main(String[] arguments) {
        System.out.println(Twice.of(new java.util.Scanner(System.in).nextInt()));
    }
}";
const JAVA_SOLUTION: &str = "public class Twice { static int of(int n) { return 2 * n; } }";

#[test]
fn a_grader_supplies_main_in_each_language() {
    let sandbox = Sandbox::with_case("21\n", "42\n");
    sandbox.write("cases/twice.h", "int twice(int n);");
    let rust_grader = format!("mod solution; {}", rust("println!(\"{}\", solution::twice(n))"));
    for (compiler, extension, grader, solution) in [
        ("gcc", "c", C_GRADER, C_SOLUTION),
        ("g++", "cpp", C_GRADER, C_SOLUTION),
        (PYTHON, "py", PYTHON_GRADER, "def twice(n): return 2 * n"),
        ("javac", "java", JAVA_GRADER, JAVA_SOLUTION),
        ("rustc", "rs", &rust_grader, "pub fn twice(n: i64) -> i64 { 2 * n }"),
    ] {
        if has(compiler) {
            sandbox
                .write("cases/problem.toml", format!("grader = ['grader.{extension}', 'twice.h']"));
            sandbox.write(&format!("cases/grader.{extension}"), grader);
            sandbox.write(&format!("mine.{extension}"), solution);
            sandbox.dojang(&format!("test mine.{extension} --data cases")).is("AC");
        }
    }
    sandbox.write("a.go", "");
    sandbox.dojang("test a.go --data cases").exits(2).says("no grader for .go");
}

/// A Kattis validator that wants the input doubled. The doubled number is the input of another
/// pass, until it reaches 8.
fn doubling_to_eight(is_interactive: bool) -> String {
    format!(
        "fn main() {{
            let args: Vec<String> = std::env::args().collect();
            let n: i64 = std::fs::read_to_string(&args[1]).unwrap().trim().parse().unwrap();
            if {is_interactive} {{ println!(\"{{n}}\"); }}
            let line = std::io::stdin().lines().next().unwrap().unwrap();
            if line != (2 * n).to_string() {{ std::process::exit(43) }}
            if 2 * n < 8 {{ std::fs::write(format!(\"{{}}nextpass.in\", args[3]), line).unwrap() }}
            std::process::exit(42)
        }}"
    )
}

#[test]
fn each_pass_gets_the_input_that_the_last_one_left() {
    for role in ["checker", "interactor"] {
        let sandbox = Sandbox::with_case("1\n", "");
        sandbox.write(&format!("cases/{role}.rs"), doubling_to_eight(role == "interactor"));
        let solution = |body| {
            format!(
                "fn main() {{
                    let n: i64 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
                    println!(\"{{}}\", {body})
                }}"
            )
        };
        sandbox.write("right.rs", solution("2 * n")).write("wrong.rs", solution("n + 1"));
        sandbox.write("cases/problem.toml", "protocol = 'kattis'\npasses = 3");
        sandbox.dojang("test right.rs --data cases").is("AC");
        sandbox.dojang("test wrong.rs --data cases").is("WA").says("pass\n    2");
        sandbox.write("cases/problem.toml", "protocol = 'kattis'");
        sandbox.write("noisy.rs", solution("{ eprintln!(\"my note\"); 2 * n }"));
        let said = sandbox.dojang("test noisy.rs --data cases");
        said.is("JE").says("more passes").says("pass\n    2").never_says("program said");
    }
}

//! The templates of solutions and of a problem's programs, and files that are still their template.

use crate::support::*;

#[test]
fn untouched_templates_are_counted_and_not_built() {
    let sandbox = Sandbox::with_problem();
    for name in ["first", "second", "third"] {
        sandbox.dojang(&format!("new {name}")).exits(0);
    }
    let said = sandbox.dojang("test");
    said.exits(0).says("skipped 3 untouched templates").says("1 of 1 problem passed");
    said.never_says("first");
    let names = sandbox.dojang("test --json").exits(0).fields("name").join(" ");
    assert_eq!(names, "first second third twice sample_1");

    // A template that is named is judged.
    sandbox.case("testdata/first/1", "out", 1, 2);
    sandbox.dojang("test first").exits(1);
    sandbox.remove("src/bin/twice.rs");
    sandbox.dojang("test").exits(2).says("only 3 untouched templates");
}

#[test]
fn a_solution_stays_untouched_when_the_users_template_changes() {
    let sandbox = Sandbox::with_problem();
    sandbox.dojang("new first").exits(0);
    sandbox.write("templates/main.rs", "// @@name@@\nfn main() {}").dojang("new second").exits(0);
    sandbox.write("templates/main.rs", "fn main() { todo!() }").dojang("new third").exits(0);
    sandbox.dojang("test").exits(0).says("skipped 3 untouched templates");
}

#[test]
fn a_template_is_filled_in_with_harmless_text_and_still_counts_as_blank() {
    let sandbox = Sandbox::with_problem();
    sandbox
        .write("templates/main.rs", "/* @@title@@: @@time_limit@@ s, @@url@@ */\nfn main() {{}}\n");
    sandbox.write(
        "testdata/twice/problem.toml",
        "title = \"A */ B\\nC\"\ntime_limit = 1.5\nurl = 'https://a.example/1'",
    );
    sandbox.dojang("practice twice").exits(0).says("Write your solution");
    assert_eq!(
        sandbox.read("practice/twice.rs"),
        "/* A  / B C: 1.5 s, https://a.example/1 */\nfn main() {{}}\n"
    );
}

#[test]
fn the_templates_for_checkers_generators_and_interactors_work_in_each_language() {
    const GUESSER: &str = "say 9\\n; expect <; say 1\\n; expect >; say 5\\n; expect =";
    for extension in installed_languages() {
        let sandbox = Sandbox::with_workspace();
        let said =
            sandbox.dojang(&format!("new a --lang {extension} --with checker,generator,reference"));
        said.exits(0);
        sandbox.dojang(&format!("new b --lang {extension} --with interactor")).exits(0);
        let judge = |line: &str, steps| sandbox.dojang_on_actor(line, steps);
        sandbox.write("testdata/a/1.in", "2\n3 4\n").write("testdata/b/1.in", "5\n");
        judge("test a", "say  7").is("AC").never_says("nonsense");
        judge("stress a --runs 1 --max-size 1", "say 0").exits(1).says("WA");
        judge("test b", GUESSER).is("AC");
        judge("test b", "say x\\n").is("WA");
    }
}

#[test]
fn the_users_own_template_and_language_win() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("templates/mine.CPP", "// mine\n");
    sandbox.write("dojang.toml", "default_language = 'cpp'");
    sandbox.dojang("new a").exits(0);
    assert_eq!(sandbox.read("src/bin/a.cpp"), "// mine\n");
}

/// Does what a contestant does: switches on the loop over tests, and puts the template's example,
/// which takes any proper divisor, in the place of the loop that compares tokens.
fn filled_in(template: &str, comment: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines: Vec<String> = template.lines().map(String::from).collect();
    let mut example = Vec::new();
    for line in &mut lines {
        let Some(text) = line.trim_start().strip_prefix(comment) else { continue };
        if text.starts_with("     ") || text.starts_with('\t') {
            example.push(text[1..].to_string());
        } else if text.contains("tests = ") {
            *line = line.replacen(&format!("{comment} "), "", 1);
        }
    }
    let is_loop = |line: &String| line.contains("answer") && line.to_lowercase().contains("end(");
    let start = lines.iter().position(is_loop).unwrap();
    let depth = indent(&lines[start]);
    let is_in_loop = |line: &&String| indent(line) > depth;
    let mut end = start + 1 + lines[start + 1..].iter().take_while(is_in_loop).count();
    if lines[end].trim() == "}" {
        end += 1;
    }
    lines.splice(start..end, example);
    lines.join("\n")
}

#[test]
fn the_checkers_template_judges_as_it_stands_and_once_it_is_filled_in() {
    for extension in installed_languages() {
        let comment = if extension == "py" { "#" } else { "//" };
        let sandbox = Sandbox::with_workspace();
        sandbox.dojang(&format!("new a --lang {extension} --with checker")).exits(0);
        sandbox.write("testdata/a/1.in", "2\n6\n35\n").write("testdata/a/1.out", "2\n5\n");
        let judge = |output: &str| sandbox.dojang_on_actor("test a", &format!("say {output}"));
        judge("2 5").is("AC");
        for output in ["3 7", "2", "2 5 5", r"2 5\x00", r"2 \xFF"] {
            judge(output).is("WA");
        }

        let checker = format!("testdata/a/checker.{extension}");
        sandbox.write(&checker, filled_in(&sandbox.read(&checker), comment));
        judge("3 7").is("AC");
        judge("3 6").is("WA").says("test 2: ").says("not a divisor");
        judge("6 7").is("WA").says("test 1: the output has 6, which is out of range");
        judge("3").is("WA").says("test 2: the output ends too soon");
        judge("3 7 7").is("WA").says("the output is too long");
        for output in ["3 7x", "3 7.0", "3 -", "3 18446744073709551623"] {
            judge(output).is("WA").says("test 2: the output has");
        }
        sandbox.write("testdata/a/1.in", "2\n6\nx\n");
        judge("3 7").is("JE").says("the input has x");
    }
}

#[test]
fn the_cpp_generators_template_can_print_negative_numbers() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    sandbox.dojang("new a --lang cpp --with generator").exits(0);
    let generator = sandbox.read("testdata/a/gen.cpp").replace("1, 10 * size", "-5, -5");
    sandbox.write("testdata/a/gen.cpp", generator).write("mine.rs", "fn main() { panic!() }");
    sandbox.dojang("stress a --solution mine.rs --runs 1").exits(1);
    assert_eq!(sandbox.read("testdata/a/stress_1.in"), "1\n-5\n");
}

#[test]
fn a_problems_own_program_is_never_the_template_or_the_last_solution() {
    for stem in ["checker", "interactor", "gen", "generator", "validator", "brute"] {
        let sandbox = Sandbox::with_workspace();
        sandbox.write(&format!("templates/{stem}.rs"), "// helper\n");
        sandbox.dojang("new a").exits(0);
        assert!(sandbox.read("src/bin/a.rs").contains("fn main"), "{stem}");

        let folder = Sandbox::new();
        folder.write("a.rs", rust(DOUBLER)).case("1", "out", 21, 42);
        folder.save_later(&format!("{stem}.rs"), "broken");
        folder.dojang("run --case 1").exits(0).says("Taking a.rs");
    }
}

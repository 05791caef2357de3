//! Problems with several right answers: the checker's template, and lines in any order. Also saving
//! the one failing test of many by its ID.

use crate::support::*;

/// Doubles each test's number. It is wrong on 7, and crashes on 13.
const FAULTY_DOUBLER: &str = r#"fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let n: i64 = line.unwrap().parse().unwrap();
        assert!(n != 13);
        println!("{}", if n == 7 { 0 } else { 2 * n });
    }
}"#;

#[test]
fn each_failing_test_is_saved_as_it_was_shown_even_after_its_case_has_changed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", FAULTY_DOUBLER);
    sandbox.write("a_1.in", "3\n1\n7\n2\n").write("a_1.out", "2\n14\n4\n");
    sandbox.write("a_2.in", "3\n10\n11\n13\n").write("a_2.out", "20\n22\n26\n");
    let said = sandbox.dojang("test a.rs");
    let commands = [said.save_command(2), said.save_command(3)];

    sandbox.write("a_1.in", "1\n1\n").write("a_1.out", "2\n");
    sandbox.dojang("test a.rs").exits(1);
    for command in &commands {
        assert!(command.starts_with("add a.rs --failed "), "{command}");
        sandbox.dojang(command).exits(0);
    }
    assert_eq!(sandbox.read("a-cases/custom_1.in"), "1\n7\n");
    assert_eq!(sandbox.read("a-cases/custom_1.out"), "14\n");
    assert_eq!(sandbox.read("a-cases/custom_2.in"), "1\n13\n");
    assert_eq!(sandbox.read("a-cases/custom_2.out"), "26\n");
}

#[test]
fn an_id_that_names_no_test_adds_nothing() {
    let sandbox = Sandbox::with_case("1\n", "2\n");
    let before = sandbox.names("cases");
    for (options, message) in [
        ("--failed 3f9c2a", "the cache has no failing test 3f9c2a"),
        ("--failed ../../cases/1", "is not the ID of a failing test"),
        ("--failed 3f9c2a --input cases/1.in", "--failed gives both"),
    ] {
        sandbox.dojang(&format!("add --data cases {options}")).exits(2).says(message);
    }
    assert_eq!(sandbox.names("cases"), before);
}

#[test]
fn with_lines_in_any_order_only_a_reference_can_blame_one_test() {
    // The answer is sorted, so its lines are not in the order of the tests.
    let sandbox = Sandbox::with_case("3\n3\n7\n1\n", "2\n6\n14\n");
    sandbox.write("a.rs", FAULTY_DOUBLER).write("right.rs", FAULTY_DOUBLER.replace("== 7", "== 0"));
    let said = sandbox.dojang("test a.rs --data cases --compare unordered");
    said.is("WA").never_says(" of 3").never_says("hint");
    sandbox.write("unanswered/1.in", "3\n3\n7\n1\n");
    let said =
        sandbox.dojang("test a.rs --data unanswered --compare unordered --reference right.rs");
    said.is("WA").says("test 2 of 3");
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

//! Polygon packages: their `problem.xml`, testsets, groups, checkers and tagged solutions.

use crate::support::*;

const PROBLEM_XML: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem><names><name language="english" value="A &amp; B"/></names>
<judging input-file="" output-file=""><testset name="tests">
  <time-limit>1500</time-limit><memory-limit>134217728</memory-limit>
  <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
  <tests>
    <test method="manual" sample="true" group="a" points="10"/><test cmd="make 20" group="a" points="15"/>
    <test cmd="make 3" group="b" points="35"/><test cmd="make 30" group="b" points="0"/>
    <test cmd="make 4" group="c"/>
  </tests>
  <groups>
    <group name="a" points-policy="each-test"/><group name="b" points="35" points-policy="complete-group"/>
    <group name="c" points="40" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group>
  </groups>
</testset></judging>
<files><executables><executable><source path="files/make.rs"/></executable></executables></files>
<assets><checker type="testlib"><source path="files/check.rs"/></checker><solutions>
  <solution tag="main"><source path="solutions/main.rs"/></solution>
  <solution tag="wrong-answer"><source path="solutions/small.rs"/></solution>
</solutions></assets></problem>"#;

/// Prints its argument.
const GENERATOR: &str = "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap()) }";
/// The body of a checker that wants the answer's text.
const COMPARE: &str = "std::process::exit((read(2) != read(3)).into())";

/// A checker with testlib's protocol. Its body can use `args`, and `read(n)` for the n-th file.
fn checker(body: &str) -> String {
    format!(
        "#![allow(unused)]
        fn main() {{
            let args: Vec<String> = std::env::args().collect();
            let read = |n: usize| std::fs::read_to_string(&args[n]).unwrap().trim().to_string();
            {body}
        }}"
    )
}

/// A package in `cases/` that asks for a number doubled. `small.rs` is right up to 9.
fn package(xml: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem.xml", xml).write("cases/tests/01", "1\r\n");
    sandbox.write("cases/files/make.rs", GENERATOR);
    sandbox.write("cases/files/check.rs", checker(COMPARE));
    sandbox.write("cases/solutions/main.rs", rust(DOUBLER));
    sandbox.write("cases/solutions/small.rs", rust("println!(\"{}\", 2 * n.min(9))"));
    sandbox
}

fn testset(name: &str, tests: &str) -> String {
    format!(
        "<testset name='{name}'>
          <time-limit>1500</time-limit><memory-limit>134217728</memory-limit>
          <input-path-pattern>{name}/%02d</input-path-pattern>
          <answer-path-pattern>{name}/%02d.a</answer-path-pattern>
          {tests}
        </testset>"
    )
}

/// The package with other testsets. Its first test has the stored answer 2.
fn package_with(testsets: &[String]) -> Sandbox {
    let start = PROBLEM_XML.find("<testset").unwrap();
    let end = PROBLEM_XML.find("</judging>").unwrap();
    let sandbox =
        package(&[&PROBLEM_XML[..start], &testsets.concat(), &PROBLEM_XML[end..]].concat());
    sandbox.write("cases/tests/01.a", "2\r\n");
    sandbox
}

fn edit_xml(sandbox: &Sandbox, old: &str, new: &str) {
    let xml = sandbox.read("cases/problem.xml");
    assert!(xml.contains(old), "{old}");
    sandbox.write("cases/problem.xml", xml.replace(old, new));
}

#[test]
fn missing_files_are_made_and_points_count_once() {
    let sandbox = package(PROBLEM_XML);
    let said = sandbox.dojang("test cases/solutions/main.rs --data cases");
    said.is("AC").says("Polygon package; 1.5 s, 128 MiB").says("100 / 100 points");
    let said = sandbox.dojang("test cases/solutions/small.rs --data cases --json");
    assert_eq!(said.exits(1).fields("score"), ["10", "10", "0", "0"]);
    sandbox.dojang("verify --data cases").exits(0);
    assert_eq!(sandbox.names("cases/tests"), ["01"]);
}

#[test]
fn a_package_that_cannot_be_judged_by_its_rules_is_refused() {
    for (old, new, cause) in [
        ("<judging ", "<judging run-count=\"2\" ", "problem.xml:3: <judging> has run-count"),
        ("files/check.rs", "files/gone.rs", "which the package lacks"),
        ("check.rs\"", "check.rs\" type=\"python.2\"", "which is Python 2"),
        ("make 4", "other 4", "the generator other"),
        ("each-test", "best-test", "unknown policy"),
        ("<solutions>", "<scorer/><solutions>", "<scorer> is not supported"),
        ("</names>", "", "closes <names>"),
        (
            "<groups>",
            "<groups><group name='d' points='70'/>",
            "d is worth 70 points, and has no test",
        ),
        ("<groups>", "<groups><group name='a'/>", "a is declared twice"),
        ("points=\"0\"", "points=\"60\"", "b is worth 35 points, but its tests add up to 95"),
        ("dependency group=\"a\"", "dependency group=\"z\"", "c depends on z"),
    ] {
        package(&PROBLEM_XML.replace(old, new)).judge("", &[]).exits(2).says(cause);
    }
}

#[test]
fn an_unknown_element_can_be_ignored() {
    let sandbox = package_with(&[testset("tests", "<tests><test/></tests>")]);
    edit_xml(&sandbox, "<solutions>", "<scorer/><solutions>");
    sandbox.judge("say 2", &["--ignore-unknown"]).is("AC");
}

#[test]
fn a_test_that_only_the_count_declares_is_judged() {
    let sandbox = package_with(&[testset("tests", "<test-count>2</test-count>")]);
    sandbox.write("cases/tests/02", "2\n").write("cases/tests/02.a", "4\n");
    assert_eq!(sandbox.judge("say 2", &[]).cases(), ["AC tests/01", "WA tests/02"]);
}

#[test]
fn a_second_testset_is_judged_unless_it_only_repeats_tests() {
    let tests = "<tests><test/><test cmd='make 1'/></tests>";
    let sandbox = package_with(&[testset("pretests", tests), testset("tests", tests)]);
    sandbox.write("cases/pretests/01", "1\n").write("cases/pretests/01.a", "2\n");
    let said = sandbox.judge("say 2", &[]);
    assert_eq!(said.is("AC").says("pretests only repeats").cases(), ["AC tests/01", "AC tests/02"]);

    sandbox.write("cases/pretests/01", "5\n").write("cases/pretests/01.a", "10\n");
    let said = sandbox.judge("say 2", &[]);
    assert_eq!(said.is("WA").cases()[2..], ["WA pretests/01", "AC pretests/02"]);
}

#[test]
fn a_second_testset_adds_its_points_unless_it_holds_pretests() {
    for (name, total) in [("extra", "60 / 100 points"), ("pretests", "60 / 60 points")] {
        let sandbox = package_with(&[
            testset("tests", "<tests><test points='60'/></tests>"),
            testset(name, "<tests><test points='40'/></tests>"),
        ]);
        sandbox.write(&format!("cases/{name}/01"), "5\n");
        sandbox.write(&format!("cases/{name}/01.a"), "10\n");
        sandbox.judge("say 2", &[]).is("WA").says(total);
    }
}

#[test]
fn a_second_testset_with_lower_limits_is_refused() {
    let tests = "<tests><test cmd='make 1'/></tests>";
    let stricter = testset("quick", tests).replace("1500", "500");
    let sandbox = package_with(&[testset("tests", tests), stricter]);
    sandbox.judge("", &[]).exits(2).says("quick has other limits");
}

/// A checker that gives as many points as the solution prints.
const GIVE_POINTS: &str = "eprintln!(\"points {}\", read(2)); std::process::exit(7)";

#[test]
fn negative_points_on_a_test_worth_nothing_are_not_accepted() {
    let sandbox =
        package_with(&[testset("tests", "<tests><test points='0'/><test points='9'/></tests>")]);
    sandbox.write("cases/tests/02", "2\n").write("cases/tests/02.a", "4\n");
    sandbox.write("cases/files/check.rs", checker(GIVE_POINTS));
    assert_eq!(sandbox.judge("say -5", &[]).is("WA").cases()[0], "WA tests/01");
}

#[test]
fn the_checkers_points_are_the_score_when_no_test_has_any() {
    for test in ["<test points='0.0'/>", "<test/>"] {
        let sandbox = package_with(&[testset("tests", &format!("<tests>{test}{test}</tests>"))]);
        sandbox.write("cases/tests/02", "2\n").write("cases/tests/02.a", "4\n");
        sandbox.judge("say 2", &[]).is("WA").never_says("points");

        sandbox.write("cases/files/check.rs", checker(GIVE_POINTS));
        sandbox.judge("say 10", &[]).is("AC").says("20 points");
        sandbox.judge("say -5", &[]).is("WA");
        sandbox.dojang("verify --data cases").exits(0);
    }
}

#[test]
fn a_checker_is_told_the_testset_and_the_group() {
    let sandbox = package_with(&[testset("tests", "<tests><test group='g1'/></tests>")]);
    let body = "assert_eq!(args[4..], [\"--testset\", \"tests\", \"--group\", \"g1\"])";
    sandbox.write("cases/files/check.rs", checker(body));
    sandbox.judge("", &[]).is("AC");
}

/// Testlib before 0.9.38 knows the options only in a validator. In a checker, it takes a fourth
/// argument for a report file and refuses more than five.
#[test]
fn a_checker_gets_the_options_only_if_its_copy_of_testlib_takes_them() {
    if !has("g++") {
        return;
    }
    let sandbox = package_with(&[testset("tests", "<tests><test group='g1'/></tests>")]);
    edit_xml(&sandbox, "check.rs", "check.cpp");
    let source = r#"
        #include "testlib.h"
        int main(int argc, char **) { registerTestlibCmd(argc); return status; }"#;
    sandbox.write("cases/files/check.cpp", source);
    // The judge looks for `--group` in the body of `registerTestlibCmd`.
    let old = "int status; /* --group */ void registerTestlibCmd(int argc) { status = argc != 4; }";
    let new = "int status; void registerTestlibCmd(int argc) { /* --group */ status = argc != 8; }";
    for header in [old, new] {
        sandbox.write("cases/files/testlib.h", header);
        sandbox.judge("", &[]).is("AC");
    }
}

#[test]
fn a_source_is_built_as_its_type_says() {
    if !has("g++") {
        return;
    }
    let sandbox = package_with(&[testset("tests", "<tests><test/></tests>")]);
    let solution = |year: &str| {
        let check = format!("static_assert(__cplusplus / 100 == {year}, \"\");");
        check + " int main() { __builtin_puts(\"2\"); }"
    };
    sandbox.write("cases/a.cpp", solution("2017")).write("cases/b.c", solution("2014"));
    sandbox.write("cases/c.py", "print(5 / 2)");
    edit_xml(
        &sandbox,
        "<solution tag=\"wrong-answer\"><source path=\"solutions/small.rs\"/></solution>",
        "<solution tag='accepted'><source path='a.cpp' type='cpp.g++17'/></solution>
         <solution tag='accepted'><source path='b.c' type='cpp.g++14'/></solution>
         <solution tag='accepted'><source path='c.py' type='python.2'/></solution>",
    );
    sandbox.dojang("verify --data cases").exits(0).says("c.py, which is Python 2");
}

#[test]
fn verify_holds_a_solution_to_its_extra_tags() {
    let sandbox = package(PROBLEM_XML);
    // `small.rs` is wrong in the groups a and b. So c, which depends on a, is not run.
    let wrong = |part: &str| format!("<extra-tag {part} tag='wrong-answer'/>");
    let right_in_b = "<extra-tag group='b' tag='accepted'/>".to_string();
    for (tag, extra_tags, status) in [
        ("accepted", [wrong("group='a'"), wrong("group='b'"), wrong("group='c'")].concat(), 0),
        ("accepted", wrong("testset='tests'"), 0),
        ("accepted", wrong("group='a'"), 1),
        ("wrong-answer", right_in_b, 1),
    ] {
        let solution = format!("<solution tag='{tag}'><extra-tags>{extra_tags}</extra-tags>");
        let xml = PROBLEM_XML.replace("<solution tag=\"wrong-answer\">", &solution);
        sandbox.write("cases/problem.xml", xml);
        sandbox.dojang("verify --data cases").exits(status);
    }
}

#[test]
fn a_statement_is_shown_whatever_else_lies_beside_it() {
    let statements =
        "<statements><statement language='english' path='english/problem.tex'/></statements>";
    let sandbox = package(&PROBLEM_XML.replace("<judging ", &format!("{statements}<judging ")));
    sandbox.write("cases/english/problem.tex", "Double it.");
    sandbox.write("cases/english/example.01", "123\n").write("cases/english/example.01.a", "246\n");
    sandbox.write("cases/english/example.01.mu", b"MU\xf3\x01123\n");
    sandbox.write("cases/english/example.02", b"\xf3\xe4");
    let said = sandbox.dojang("show --data cases");
    said.exits(0).says("Double it.").says("246").says("example.02").never_says(".mu");

    sandbox.write("cases/english/problem.tex", b"\xf3\xe4");
    sandbox.dojang("show --data cases").exits(0).says("problem.tex").says("246");
}

#[test]
fn a_stripped_package_is_trusted_only_if_its_own_solution_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/tests/01", "1\n").write("cases/tests/01.a", "2\n");
    sandbox.write("cases/mcs.rs", rust(DOUBLER));
    sandbox.judge("say  2", &[]).is("AC").says("assumed");
    sandbox.write("cases/mcs.rs", rust(""));
    sandbox.judge("say 2", &[]).exits(2).says("is not understood");
}

#[test]
fn a_stripped_package_with_no_checker_gets_a_hint_about_rounding() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/tests/01", "1\n").write("cases/tests/01.a", "2.0\n");
    sandbox.write("cases/mcs.rs", rust("println!(\"2.0\")"));
    sandbox.judge("say 2.0000001", &[]).is("WA").says("--tolerance");
}

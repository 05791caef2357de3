//! A package as a whole: what is read from `problem.xml`, and what is refused.

use super::*;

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
        ("<judging ", "<judging run-count=\"2\" ", "supported only with an interactor"),
        ("<judging ", "<judging run-count=\"3\" ", "problem.xml:3: <judging> has run-count"),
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

//! The languages and the tags of a package's solutions.

use super::*;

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

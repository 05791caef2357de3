//! Polygon packages: their `problem.xml`, testsets, groups, checkers and tagged solutions.

mod checkers;
mod descriptor;
mod generators;
mod graders;
mod solutions;
mod stripped;
mod testsets;
mod two_runs;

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

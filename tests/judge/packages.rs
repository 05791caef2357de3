//! Polygon and Library Checker packages, bare layouts, and the formats that are refused.

use crate::support::*;

/// Testlib's protocol, for equal text.
const CHECKER: &str = "fn main() { let read = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap(); std::process::exit((read(2).trim() != read(3).trim()).into()) }";
const GENERATOR: &str = "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap()) }";

const POLYGON: &str = r#"<?xml version="1.0" encoding="utf-8"?>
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

fn polygon(xml: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem.xml", xml).write("cases/tests/01", "1\r\n");
    sandbox.write("cases/files/make.rs", GENERATOR).write("cases/files/check.rs", CHECKER);
    sandbox.write("cases/solutions/main.rs", rust(DOUBLER));
    sandbox.write("cases/solutions/small.rs", rust("println!(\"{}\", 2 * n.min(9))"));
    sandbox
}

#[test]
fn polygon_makes_its_missing_files_and_counts_points_once() {
    let sandbox = polygon(POLYGON);
    let said = sandbox.dojang("test cases/solutions/main.rs --data cases");
    said.is("AC").says("Polygon package; 1.5 s, 128 MiB").says("100 / 100 points");
    let said = sandbox.dojang("test cases/solutions/small.rs --data cases --json");
    assert_eq!(said.exits(1).fields("score"), ["10", "10", "0", "0"]);
    sandbox.dojang("verify --data cases").exits(0);
    assert_eq!(sandbox.names("cases/tests"), ["01"]);
}

#[test]
fn a_polygon_feature_that_is_not_known_is_refused() {
    for (old, new, cause) in [
        ("<judging ", "<judging run-count=\"2\" ", "problem.xml:3: <judging> has run-count"),
        ("files/check.rs", "files/gone.rs", "which the package lacks"),
        ("make 4", "other 4", "the generator other"),
        ("each-test", "best-test", "unknown policy"),
        ("<solutions>", "<scorer/><solutions>", "<scorer> is not supported"),
        ("</names>", "", "closes <names>"),
    ] {
        polygon(&POLYGON.replace(old, new)).judge("", &[]).exits(2).says(cause);
    }
}

#[test]
fn a_stripped_package_is_trusted_only_if_its_own_solution_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/tests/01", "1\n").write("cases/tests/01.a", "2\n");
    sandbox.write("cases/mcs.rs", rust(DOUBLER)).judge("say  2", &[]).is("AC").says("assumed");
    sandbox.write("cases/mcs.rs", rust("")).judge("say 2", &[]).exits(2).says("is not understood");
}

#[test]
fn library_checker_generates_everything() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::new();
    let main = |body| {
        format!("#include <cstdio>\n#include <cstdlib>\n#include \"../params.h\"\n#include \"read.h\"\nint main(int, char **argv) {{ {body}; }}")
    };
    sandbox.write(
        "common/read.h",
        "inline long long read() { long long n; scanf(\"%lld\", &n); return n; }",
    );
    sandbox.write("cases/hash.json", "{}").write("cases/gen/example_00.in", "1\n");
    sandbox.write("cases/info.toml", "timelimit = 5.0\nchecker = 'checker.rs'\n[[tests]]\nname = 'example.in'\nnumber = 1\n[[tests]]\nname = 'big.cpp'\nnumber = 2\n[params]\nN_MAX = 1_000_000_000_000_000_001");
    sandbox.write("cases/gen/big.cpp", main("printf(\"%lld\\n\", N_MAX - atoi(argv[1]))"));
    sandbox.write(
        "cases/sol/correct.cpp",
        main("auto concept = read(); printf(\"%lld\\n\", 2 * concept)"),
    );
    sandbox.write("cases/checker.rs", CHECKER);
    sandbox.write(
        "cases/task.md",
        "@{lang.en}\n$N \\leq @{param.N_MAX}$\n@{lang.ja}\nほか\n@{lang.end}",
    );
    let said = sandbox.judge("say 2000000000000000002", &[]);
    assert_eq!(said.cases(), ["WA example_00", "AC big_00", "WA big_01"]);
    sandbox.dojang("show --data cases").says("N ≤ 1000000000000000001").never_says("ほか");
}

#[test]
fn bare_layouts_are_read_and_two_readings_are_refused() {
    for (input, answer) in [
        ("in/a.txt", "out/a.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("a.in", "a.sol"),
        ("x.in.1a", "x.out.1a"),
        ("I.1", "O.1"),
        ("01", "01.a"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("cases/{input}"), "1").write(&format!("cases/{answer}"), "2");
        assert_eq!(sandbox.judge("expect 1; say 2", &[]).is("AC").cases().len(), 1);
    }
    let sandbox = Sandbox::new();
    for name in ["I.1", "O.1", "01", "01.a"] {
        sandbox.write(&format!("cases/{name}"), "");
    }
    sandbox.judge("", &[]).exits(2).says("two ways");
}

#[test]
fn other_formats_are_refused_by_name_unless_they_are_wired_by_hand() {
    for (marks, name) in
        [("task.yaml", "CMS"), ("problem.json subtasks.json", "TPS"), ("init.yml", "DMOJ")]
    {
        let sandbox = Sandbox::with_case("", "");
        marks.split(' ').for_each(|mark| _ = sandbox.write(&format!("cases/{mark}"), ""));
        sandbox.judge("", &[]).exits(2).says(name).says("protocol = \"cms\"");
        sandbox.write("cases/problem.toml", "").judge("", &[]).is("AC");
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.zip", "PK").write("a.rs", "");
    sandbox.dojang("test a.rs --data a.zip").exits(2).says("unpack it first");
}

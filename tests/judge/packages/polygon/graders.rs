//! Graders: the resources that are built together with a solution.

use super::*;

const PYTHON_GRADER: &str = "import solution\nprint(solution.twice(int(input())))\n";

/// Each resource is a `for-types`, a name and a text.
fn package_with_resources(resources: &[(&str, &str, &str)]) -> Sandbox {
    let sandbox = package_with(&[testset("tests", "<tests><test/></tests>")]);
    let mut xml = String::new();
    for (for_types, name, text) in resources {
        sandbox.write(&format!("cases/files/{name}"), text);
        xml += &format!(
            "<file for-types='{for_types}' path='files/{name}'>
              <stages><stage name='compile'/></stages><assets><asset name='solution'/></assets>
            </file>"
        );
    }
    edit_xml(&sandbox, "<files>", &format!("<files><resources>{xml}</resources>"));
    sandbox
}

#[test]
fn a_cpp_grader_is_linked_with_the_solution_and_with_the_reference() {
    if !has("g++") {
        return;
    }
    let grader = "#include <cstdio>\n#include \"twice.h\"\n#include \"testlib.h\"\n\
                  int main() { printf(\"%d\\n\", twice(read_number())); }";
    let sandbox = package_with_resources(&[
        ("cpp.*", "grader.cpp", grader),
        ("cpp.*", "twice.h", "int twice(int);"),
    ]);
    sandbox.write("cases/files/testlib.h", "int read_number() { return getchar() - '0'; }");
    let solution =
        |value: &str| format!("#include \"twice.h\"\nint twice(int n) {{ return {value}; }}");
    sandbox.write("cases/solutions/main.cpp", solution("n + n")).write("a.cpp", solution("n + 1"));
    edit_xml(&sandbox, "main.rs", "main.cpp");
    edit_xml(&sandbox, "<test/>", "<test/><test cmd='make 4'/>");
    assert_eq!(sandbox.dojang("test a.cpp --data cases").cases(), ["AC tests/01", "WA tests/02"]);

    // A language with no grader brings its own `main`.
    sandbox.write("b.rs", rust(DOUBLER));
    sandbox.dojang("test b.rs --data cases").is("AC");
}

#[test]
fn a_python_grader_runs_in_place_of_the_solution_and_imports_it() {
    if !has(PYTHON) {
        return;
    }
    for entry in ["main.py", "__main__.py"] {
        let sandbox = package_with_resources(&[
            ("python.*", "factors.py", "TWO = 2\n"),
            ("python.*", entry, PYTHON_GRADER),
        ]);
        sandbox.write("main.py", "from factors import TWO\ndef twice(n): return TWO * n\n");
        sandbox.dojang("test main.py --data cases").is("AC");
        sandbox.write("a.py", "def twice(n): return 3 * n\n");
        sandbox.dojang("test a.py --data cases").is("WA");
    }
}

#[test]
fn python_modules_with_no_main_are_a_library_for_the_solution() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package_with_resources(&[("cpp.*;python.*", "factors.py", "TWO = 2\n")]);
    sandbox.write("a.py", "from factors import TWO\nprint(TWO * int(input()))\n");
    sandbox.dojang("test a.py --data cases").is("AC");
}

#[test]
fn a_grader_whose_rules_are_not_known_is_refused() {
    for (old, new, cause) in [
        ("python.*", "java.*", "is a grader for \"java.*\""),
        ("'compile'", "'run'", "only the stage compile"),
        ("main.py", "gone.py", "files/gone.py, which the package lacks"),
        ("main.py", "grader.py", "imports the solution, but no main.py"),
    ] {
        let sandbox = package_with_resources(&[("python.*", "main.py", PYTHON_GRADER)]);
        sandbox.write("cases/files/grader.py", PYTHON_GRADER);
        edit_xml(&sandbox, old, new);
        sandbox.judge("", &[]).exits(2).says(cause);
    }
}

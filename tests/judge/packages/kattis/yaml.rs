//! A package's YAML, in the forms that people and PyYAML write.

use crate::support::*;

/// The title that the judge reads from this `problem.yaml`, as JSON writes it.
fn title(problem_yaml: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("package/problem.yaml", problem_yaml).write("package/.timelimit", "1\n");
    sandbox.case("package/data/secret/1", "ans", 1, 2);
    sandbox.dojang("show --data package --json").exits(0).fields("title").concat()
}

#[test]
fn a_title_is_read_as_pyyaml_reads_it() {
    for (problem_yaml, expected) in [
        ("name: >-\n  a\n  b\n\n  c\n", r"a b\nc"),
        ("name: 'a\n\n  b'\n", r"a\nb"),
        ("name: a\n\n  b\n", r"a\nb"),
        ("--- {name: a}\n", "a"),
        ("%YAML 1.2\n---\nname: \"Bj\\xF6rn\\\n  \\ and Bo\"\n", "Björn and Bo"),
        ("source: &id001 !!str \"a\"\nname: *id001\n", "a"),
    ] {
        assert_eq!(title(problem_yaml), expected, "{problem_yaml}");
    }
}

//! Kattis packages, in both versions.

use crate::support::*;

const BELOW_TEN: &str = "println!(\"{}\", 2 * n.min(9))";

fn package(settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem.yaml", settings).write("cases/.timelimit", "1.5\n");
    sandbox.case("cases/data/sample/1", "ans", 1, 2);
    sandbox
}

/// Two groups, of which the second repeats the first's case and adds two large ones.
fn with_groups(settings: &str, files: &[(&str, &str)]) -> Sandbox {
    let sandbox = package(settings);
    sandbox.case("cases/data/secret/g1/a", "ans", 3, 6);
    sandbox.write("cases/data/secret/g2/a.in", "../g1/a.in");
    sandbox.write("cases/data/secret/g2/a.ans", "../g1/a.ans");
    sandbox.case("cases/data/secret/g2/b", "ans", 10, 20).case(
        "cases/data/secret/g2/c",
        "ans",
        4,
        8,
    );
    for (name, text) in files {
        sandbox.write(&format!("cases/{name}"), text);
    }
    sandbox.write("partial.rs", rust(BELOW_TEN));
    sandbox
}

#[test]
fn cases_lie_under_data_and_compare_as_the_flags_say() {
    let sandbox = package("");
    sandbox.write("cases/data/invalid_input/1.in", "").write("cases/attachments/x.in", "");
    sandbox.case("cases/data/secret/9", "ans", 0, "Yes 100.0");
    sandbox.case("cases/data/secret/10", "ans", 0, "Yes 100.0");
    let said = sandbox.judge("say 2", &[]);
    said.says("Kattis package; 1.5 s, 2048 MiB; compares tokens");
    assert_eq!(said.cases(), ["AC data/sample/1", "WA data/secret/10", "WA data/secret/9"]);
    for (flags, output, verdict) in [
        ("", r"yES\n 100.0", "AC"),
        ("", "Yes 100", "WA"),
        ("case_sensitive", "yes 100.0", "WA"),
        ("space_change_sensitive", r"Yes  100.0\n", "WA"),
        ("space_change_sensitive float_tolerance 0.1", r"yes 105\n", "AC"),
        ("float_absolute_tolerance 0.1", "Yes 105", "WA"),
        ("float_relative_tolerance 0.1", "Yes 105", "AC"),
    ] {
        sandbox.write("cases/problem.yaml", format!("\u{feff}validator_flags: {flags}\r\n"));
        sandbox.judge(&format!("say {output}"), &["--case", "secret/9"]).is(verdict);
    }
    sandbox.judge("say Yes 105", &["--case", "secret/9", "--compare", "tokens"]).is("WA");
}

#[test]
fn a_folder_of_its_cases_keeps_the_packages_rules() {
    let sandbox = package("");
    sandbox.case("cases/data/secret/1", "ans", 0, "YES");
    sandbox.write("a.rs", rust("println!(\"yes\")"));
    assert_eq!(sandbox.dojang("test a.rs --data cases/data/secret").exits(0).cases(), ["AC 1"]);
}

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    for (settings, cause) in [
        ("validation: custom", "declares an output validator"),
        ("type: [pass-fail, interactive]", "declares an output validator"),
        ("\ntype: submit-answer", "problem.yaml:2: type submit-answer"),
        ("problem_format_version: 2031-01", "not a known version"),
        ("limits:\n  memroy: 5", "did you mean \"memory\""),
        ("limits:\n  memory: lots", "must be a number"),
        ("validator_flags: roughly", "no flag roughly"),
        ("name: &a b", "anchors"),
    ] {
        package(settings).judge("say 2", &[]).exits(2).says(cause).never_says("AC");
    }
}

#[test]
fn with_cases_missing_a_pass_earns_no_verdict() {
    for (file, lack) in [
        ("generators/generators.yaml", "bt generate"),
        ("data/secret/big.ans", "data/secret/big"),
        ("data/secret/big.in", "data/secret/big"),
    ] {
        let sandbox = package("");
        sandbox.write(&format!("cases/{file}"), "").judge("say 2", &[]).exits(2).says(lack);
        sandbox.judge("say 3", &[]).is("WA");
    }
}

#[test]
fn a_case_outside_the_package_is_refused() {
    let sandbox = package("");
    sandbox.write("private.in", "hidden").write("cases/data/secret/1.in", "../../../private.in");
    sandbox.write("cases/data/secret/1.ans", "");
    sandbox.judge("", &[]).exits(2).says("leads out of its package").never_says("hidden");
}

#[test]
fn legacy_groups_fold_by_their_flags_and_a_shared_case_runs_once() {
    let sandbox = with_groups(
        "type: scoring",
        &[
            (
                "data/testdata.yaml",
                "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample",
            ),
            ("data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted"),
            ("data/secret/g1/testdata.yaml", "accept_score: 30\ngrader_flags: min"),
            (
                "data/secret/g2/testdata.yaml",
                "accept_score: 70\ngrader_flags: min\non_reject: break",
            ),
        ],
    );
    let said = sandbox.dojang("test partial.rs --data cases");
    said.is("WA").says("30 / 100 points");
    assert_eq!(said.cases(), ["AC data/sample/1", "AC data/secret/g1/a", "WA data/secret/g2/b"]);

    sandbox.write("cases/submissions/accepted/a.rs", rust(DOUBLER));
    for (grades, status) in [("AC WA", 0), ("AC AC", 1)] {
        let source = format!("// @EXPECTED_GRADES@ {grades}\n{}", rust(BELOW_TEN));
        sandbox.write("cases/submissions/partially_accepted/b.rs", source);
        sandbox.dojang("verify --data cases").exits(status).says("100 / 100");
    }
    sandbox.write(
        "cases/graders/g.rs",
        "fn main() { println!(\"AC {}\", 7 * std::io::stdin().lines().count()) }",
    );
    sandbox.write("cases/data/testdata.yaml", "on_reject: continue\ngrading: custom");
    sandbox.dojang("test partial.rs --data cases").says("14 points");
}

#[test]
fn current_groups_have_their_own_keys_and_declared_scores() {
    let sandbox = with_groups(
        "problem_format_version: 2025-09\ntype: scoring",
        &[
            ("data/secret/g1/test_group.yaml", "max_score: 40"),
            (
                "data/secret/g2/test_group.yaml",
                "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/g1",
            ),
            ("submissions/rejected/a.rs", &rust(BELOW_TEN)),
            ("submissions/accepted/b.hs", ""),
        ],
    );
    let said = sandbox.dojang("test partial.rs --data cases --json");
    assert_eq!(said.exits(1).fields("score"), ["80", "0", "40", "40"]);
    for (rule, status) in [
        ("score: 80", 0),
        ("score: [81, 90]", 1),
        ("secret/g1: {permitted: [AC]}", 0),
        ("secret/*2: {permitted: [AC]}", 1),
    ] {
        sandbox.write("cases/submissions/submissions.yaml", format!("rejected/*.rs:\n  {rule}"));
        sandbox.dojang("verify --data cases").exits(status).says("skip").says("b.hs");
    }
}

#[test]
fn programs_may_be_folders_with_constants_and_included_files() {
    let sandbox = package("problem_format_version: 2025-09\nconstants:\n  yes: 42");
    sandbox.write("cases/output_validator/main.rs", "mod code; fn main() { let said = std::io::read_to_string(std::io::stdin()).unwrap(); std::process::exit(if said.trim() == std::env::args().nth(4).unwrap() { code::YES } else { 43 }) }");
    sandbox.write("cases/output_validator/code.rs", "pub const YES: i32 = {{yes}};");
    sandbox.write("cases/data/sample/1.yaml", "output_validator_args: [seven]");
    sandbox.write(
        "cases/include/rust/main.rs",
        "mod solution; fn main() { println!(\"{}\", solution::WORD) }",
    );
    for (word, verdict) in [("seven", "AC"), ("2", "WA")] {
        sandbox.write("a.rs", format!("pub const WORD: &str = {word:?};"));
        sandbox.dojang("test a.rs --data cases").is(verdict).says("checker output_validator");
    }
}

#[cfg(unix)]
#[test]
fn scripts_run_in_a_copy() {
    let sandbox = package("validation: custom");
    sandbox.write(
        "cases/output_validators/v/build",
        "#!/bin/sh\necho 'grep -q ok && exit 42; exit 43' > run; chmod +x run",
    );
    sandbox.judge("say ok", &[]).is("AC");
    sandbox.judge("say 2", &[]).is("WA");
    assert_eq!(sandbox.names("cases/output_validators/v"), ["build"]);
}

#[test]
fn a_missing_time_limit_is_derived_or_asked_for_and_only_42_is_legal() {
    let sandbox = package("limits:\n  time_resolution: 7");
    std::fs::remove_file(sandbox.path("cases/.timelimit")).unwrap();
    sandbox.judge("say 2", &[]).exits(2).says("--time-limit");
    sandbox.judge("say 2", &["--time-limit", "1"]).is("AC");
    sandbox.write("cases/submissions/accepted/a.rs", rust(DOUBLER));
    sandbox.judge("say 2", &[]).is("AC").says("7 s").says("derived");
    sandbox.write("cases/input_validators/v.rs", rust(""));
    sandbox.dojang("verify --data cases").exits(2).says("only 42 means legal");
}

#[test]
fn an_import_points_at_the_package_and_follows_it_when_it_has_moved() {
    let sandbox = package("name: \"Tw\\u001bice\"");
    sandbox.write("cases/problem_statement/problem.en.tex", r"\problemname{X} Print $2 \cdot n$.");
    sandbox.write("a.rs", rust(DOUBLER)).dojang("init").exits(0);
    sandbox.dojang("import .").exits(0).says("imported cases");
    sandbox.dojang("show cases").exits(0).says("Print 2 · n.").says(r"Tw\x1Bice");
    let settings = sandbox.read("testdata/cases/problem.toml") + "time_limit = 3 # mine\n";
    sandbox.write("testdata/cases/problem.toml", &settings).dojang("import cases").says("kept");
    sandbox.dojang("test cases --solution a.rs").is("AC").says("3 s");

    std::fs::create_dir(sandbox.path("old")).unwrap();
    std::fs::rename(sandbox.path("cases"), sandbox.path("old/cases")).unwrap();
    sandbox.dojang("test cases --solution a.rs").exits(2).says("if it has moved");
    sandbox.dojang("import old").exits(0).says("moved");
    assert_eq!(
        sandbox.read("testdata/cases/problem.toml"),
        settings.replace("/cases", "/old/cases")
    );
}

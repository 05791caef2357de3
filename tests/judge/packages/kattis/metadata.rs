//! The keys of `problem.yaml` and of the other settings files.

use std::fs;

use super::*;

#[test]
fn what_cannot_be_judged_is_refused_with_its_cause() {
    for (problem_yaml, cause) in [
        ("validation: custom", "declares an output validator"),
        ("type: [pass-fail, interactive]", "declares an output validator"),
        ("\ntype: submit-answer", "problem.yaml:2: type submit-answer"),
        ("problem_format_version: 2031-01", "not a known version"),
        ("limits:\n  memroy: 5", "did you mean \"memory\""),
        ("limits:\n  memory: lots", "must be a number"),
        ("validator_flags: roughly", "no flag roughly"),
        ("name: A: B\nvalidation: a: b", "problem.yaml:"),
    ] {
        package(problem_yaml).judge("say 2", &[]).exits(2).says(cause).never_says("AC");
    }
}

#[test]
fn the_keys_of_bapctools_are_known() {
    let sandbox = package("comment: easy\nverified: Ada\nans_is_output: false");
    sandbox.write("cases/data/sample/test_group.yaml", "answer_validator_args: [--small]");
    sandbox.write("cases/data/sample/1.yaml", "answer_validator_args: {check: [--tiny]}");
    sandbox.judge("say 2", &[]).is("AC").never_says("known key");
}

#[test]
fn a_groups_flags_apply_when_they_stand_in_problem_yaml() {
    for line in [
        "output_validator_flags: float_tolerance 0.1",
        "output_validator_args: [float_tolerance, 0.1]",
    ] {
        let sandbox = package(line);
        sandbox.judge("say 2.1", &[]).is("AC");
        sandbox.judge("say 2.5", &[]).is("WA");
    }
}

#[test]
fn a_title_may_hold_a_colon_without_quotes() {
    let sandbox = package("name: Ada's Sort: Part 1\r\nvalidator_flags: float_tolerance 0.1\r\n");
    sandbox.dojang("show --data cases").exits(0).says("Ada's Sort: Part 1");
    sandbox.judge("say 2.1", &[]).is("AC");
}

#[test]
fn an_unknown_key_in_any_file_is_refused_unless_it_is_ignored() {
    for (file, text) in [
        ("problem.yaml", "flavour: mild"),
        ("problem.yaml", "limits: {flavour: mild}"),
        ("problem.yaml", "grading: {flavour: mild}"),
        ("data/testdata.yaml", "flavour: mild"),
        ("data/sample/1.yaml", "flavour: mild"),
        ("submissions/submissions.yaml", "accepted: {flavour: mild}"),
        ("submissions/submissions.yaml", "accepted: {sample: {flavour: mild}}"),
    ] {
        let sandbox = package("");
        sandbox.write(&format!("cases/{file}"), text);
        let complaint =
            format!("{}:1: flavour is not a known key", file.rsplit('/').next().unwrap());
        sandbox.judge("say 2", &[]).exits(2).says(&complaint).says("--ignore-unknown");
        sandbox.judge("say 2", &["--ignore-unknown"]).is("AC").says(&complaint);
    }
}

#[test]
fn a_missing_time_limit_is_derived_or_asked_for() {
    let sandbox = package("limits:\n  time_resolution: 7");
    sandbox.remove("cases/.timelimit");
    sandbox.judge("say 2", &[]).exits(2).says("--time-limit");
    sandbox.judge("say 2", &["--time-limit", "1"]).is("AC");
    sandbox.write("cases/submissions/accepted/a.rs", rust(DOUBLER));
    sandbox.judge("say 2", &[]).is("AC").says("7 s").says("derived");
}

#[test]
fn an_import_points_at_the_package_and_follows_it_when_it_has_moved() {
    let sandbox = package("name: \"Tw\\u001bice\"");
    sandbox.write("cases/problem_statement/problem.en.tex", r"\problemname{X} Print $2 \cdot n$.");
    sandbox.write("a.rs", rust(DOUBLER));
    sandbox.dojang("init").exits(0);
    sandbox.dojang("import .").exits(0).says("imported cases");
    sandbox.dojang("show cases").exits(0).says("Print 2 · n.").says(r"Tw\x1Bice");

    let settings = sandbox.read("testdata/cases/problem.toml") + "time_limit = 3 # mine\n";
    sandbox.write("testdata/cases/problem.toml", &settings);
    sandbox.dojang("import cases").says("kept");
    sandbox.dojang("test cases --solution a.rs").is("AC").says("3 s");

    fs::create_dir(sandbox.path("old")).unwrap();
    fs::rename(sandbox.path("cases"), sandbox.path("old/cases")).unwrap();
    sandbox.dojang("test cases --solution a.rs").exits(2).says("if it has moved");
    sandbox.dojang("import old").exits(0).says("moved");
    assert_eq!(
        sandbox.read("testdata/cases/problem.toml"),
        settings.replace("/cases", "/old/cases")
    );
}

#[test]
fn a_slide_is_not_shown_in_place_of_the_statement() {
    let sandbox = package("");
    sandbox.write("cases/problem_statement/problem.nl.tex", "Verdubbel het.");
    sandbox.write("cases/problem_statement/problem-slide.nl.tex", "Dia");
    sandbox.dojang("show --data cases").exits(0).says("Verdubbel het.");
}

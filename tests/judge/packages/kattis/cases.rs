//! Which files are cases, and how the default validator compares.

use super::*;

#[test]
fn cases_lie_under_data_in_the_order_of_their_plain_names() {
    let sandbox = package("");
    sandbox.write("cases/data/invalid_input/1.in", "").write("cases/attachments/x.in", "");
    sandbox.case("cases/data/secret/9", "ans", 0, "Yes");
    sandbox.case("cases/data/secret/10", "ans", 0, "Yes");
    let said = sandbox.judge("say 2", &[]);
    said.says("Kattis package; 1.5 s, 2048 MiB; compares tokens");
    assert_eq!(said.cases(), ["AC data/sample/1", "WA data/secret/10", "WA data/secret/9"]);
}

#[test]
fn outputs_are_compared_as_the_flags_say() {
    let sandbox = package("");
    sandbox.case("cases/data/secret/9", "ans", 0, "Yes 100.0");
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
fn with_cases_missing_a_pass_earns_no_verdict() {
    for (file, lack) in [
        ("generators/generators.yaml", "bt generate"),
        ("data/secret/big.ans", "data/secret/big"),
        ("data/secret/big.in", "data/secret/big"),
    ] {
        let sandbox = package("");
        sandbox.write(&format!("cases/{file}"), "");
        sandbox.judge("say 2", &[]).exits(2).says(lack);
        sandbox.judge("say 3", &[]).is("WA");
    }
}

#[test]
fn a_stray_file_is_passed_over_and_named() {
    for name in ["1 copy.in", "1 (2).ans", "#1.in"] {
        let sandbox = package("");
        sandbox.case("cases/data/secret/1", "ans", 1, 2);
        sandbox.write(&format!("cases/data/secret/{name}"), "5\n");
        sandbox.judge("say 2", &[]).is("AC").says(&format!("{name} is passed over"));
    }
}

#[test]
fn a_whole_case_is_judged_whatever_its_name() {
    let sandbox = package("");
    sandbox.case("cases/data/secret/case (1)", "ans", 2, 4);
    sandbox.judge("say 2", &[]).is("WA");
}

#[test]
fn a_case_outside_the_package_is_refused() {
    let sandbox = package("");
    sandbox.write("private.in", "hidden");
    sandbox.write("cases/data/secret/1.in", "../../../private.in");
    sandbox.write("cases/data/secret/1.ans", "");
    sandbox.judge("", &[]).exits(2).says("leads out of its package").never_says("hidden");
}

#[test]
fn an_unstated_output_limit_has_room_for_the_answer() {
    let nine_mib = "x".repeat(9 << 20);
    let sandbox = package("");
    sandbox.case("cases/data/sample/1", "ans", 1, &nine_mib);
    sandbox.write("a.rs", rust("println!(\"{}\", \"x\".repeat(9 << 20))"));
    sandbox.dojang("test a.rs --data cases").is("AC");
    sandbox.write("cases/problem.yaml", "limits: {output: 8}");
    sandbox.dojang("test a.rs --data cases").is("OLE");
}

#[test]
fn an_exact_comparison_minds_letter_case_although_the_package_does_not() {
    let sandbox = package("");
    sandbox.case("cases/data/secret/9", "ans", 0, "YES");
    let judge = |options: &[&str]| {
        sandbox.judge(r"say yes\n", &[&["--case", "secret/9"], options].concat())
    };
    judge(&[]).is("AC");
    judge(&["--compare", "tokens"]).is("AC");
    judge(&["--compare", "exact"]).is("WA");
    judge(&["--compare", "exact", "--ignore-case"]).is("AC");
}

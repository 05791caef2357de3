//! What lies around a package: the files that it gives to a solution, the folder of a contest that
//! holds it, and cases from another folder.

use super::*;

#[test]
fn an_included_file_keeps_its_folder() {
    let sandbox = package("");
    sandbox.write("cases/include/default/tab/words.txt", "2\n");
    let prints_the_file = r#"
        fn main() {
            print!("{}", std::fs::read_to_string("tab/words.txt").unwrap());
        }"#;
    sandbox.write("a.rs", prints_the_file);
    sandbox.dojang("test a.rs --data cases").is("AC");
}

#[test]
fn a_package_with_no_problem_yaml_is_noticed_inside_a_folder_of_cases() {
    let sandbox = Sandbox::new();
    sandbox.case("cases/even/data/secret/1", "ans", 1, 2);
    sandbox.write("cases/even/output_validators/v.rs", rust(ACCEPTS_EVEN));
    sandbox.judge("say 4", &[]).exits(2).says("is a Kattis package");
}

#[test]
fn a_checker_that_the_user_names_is_not_called_unused() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/even/problem.yaml", "limits: {time_limit: 5}");
    sandbox.case("testdata/even/data/secret/1", "ans", 1, 2);
    sandbox.write("src/bin/even.rs", rust(DOUBLER));
    sandbox.case("more/1", "ans", 2, 4);
    sandbox.write("more/check.rs", "fn main() {}");
    sandbox.dojang("test even --data more").says("it is not used");
    let said = sandbox.dojang("test even --data more --checker more/check.rs");
    said.is("AC").never_says("it is not used");
}

#[test]
fn a_saved_comparison_takes_the_place_of_the_validator_as_the_option_does() {
    let sandbox = package("validation: custom");
    sandbox.write("cases/output_validators/v.rs", rust(ACCEPTS_EVEN));
    sandbox.write("four.rs", rust("println!(\"4\")"));
    sandbox.dojang("init").exits(0);
    sandbox.dojang("import cases").exits(0);
    sandbox.dojang("test cases --solution four.rs").is("AC");
    sandbox.dojang("test cases --solution four.rs --compare tokens --save").is("WA");
    sandbox.dojang("test cases --solution four.rs").is("WA");
}

#[test]
fn the_users_checker_gets_the_validators_flags_only_under_the_kattis_protocol() {
    let sandbox = package("validator_flags: float_tolerance 0.1");
    sandbox.write("testlib.rs", "fn main() { assert_eq!(std::env::args().count(), 4) }");
    sandbox.judge("say 2", &["--checker", "testlib.rs"]).is("AC");

    let wants_flags = "assert_eq!(std::env::args().count(), 6); std::process::exit(42)";
    sandbox.write("kattis.rs", rust(wants_flags));
    sandbox.judge("say 2", &["--checker", "kattis.rs", "--protocol", "kattis"]).is("AC");
}

#[test]
fn the_metadata_of_a_zip_from_macos_is_neither_a_package_nor_a_sample() {
    let sandbox = package("");
    sandbox.write("__MACOSX/cases/data/sample/._1.in", "");
    sandbox.write("__MACOSX/cases/problem_statement/._problem.tex", "");
    sandbox.write("cases/data/sample/._1.in", "");
    sandbox.dojang("init").exits(0);
    sandbox.dojang("import .").exits(0).says("1 case").never_says("0 cases");
    sandbox.dojang("show cases").exits(0).says("sample/1").never_says("._1");
}

//! A package's validators and submissions: their languages, their folders and their files.

use super::*;

const CURRENT: &str = "problem_format_version: 2025-09";

#[test]
fn programs_may_be_folders_with_constants_and_included_files() {
    let validator = r#"
        mod code;
        fn main() {
            let output = std::io::read_to_string(std::io::stdin()).unwrap();
            let is_right = output.trim() == std::env::args().nth(4).unwrap();
            std::process::exit(if is_right { code::YES } else { 43 })
        }"#;
    let driver = "mod solution; fn main() { println!(\"{}\", solution::WORD) }";
    let sandbox = package(&format!("{CURRENT}\nconstants:\n  yes: 42"));
    sandbox.write("cases/output_validator/main.rs", validator);
    sandbox.write("cases/output_validator/code.rs", "pub const YES: i32 = {{yes}};");
    sandbox.write("cases/data/sample/1.yaml", "output_validator_args: [seven]");
    sandbox.write("cases/include/rust/main.rs", driver);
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
fn an_input_is_legal_only_if_its_validator_exits_with_42() {
    let sandbox = package("");
    sandbox.write("cases/submissions/accepted/a.rs", rust(DOUBLER));
    sandbox.write("cases/input_validators/v.rs", rust(""));
    sandbox.dojang("verify --data cases").exits(2).says("only 42 means legal");
}

#[test]
fn what_lies_beside_the_output_validator_is_passed_over() {
    let sandbox = package("validation: custom");
    sandbox.write("cases/output_validators/v/v.rs", rust(ACCEPTS_EVEN));
    for stray in [
        "output_validators/validate.ctd.template",
        "output_validators/answers.ctd",
        "output_validators/v copy/v.rs",
        "output_validators/v/v copy.rs",
        "output_validators/Makefile",
        "output_validator",
    ] {
        sandbox.write(&format!("cases/{stray}"), "not a program");
    }
    sandbox.judge("say 4", &[]).is("AC");

    sandbox.write("cases/output_validators/second.rs", "");
    sandbox.judge("say 4", &[]).exits(2).says("several output validators");
}

#[test]
fn a_checker_that_is_not_run_is_named() {
    for file in ["output_validators/v.rs", "checker.rs"] {
        let sandbox = package("");
        sandbox.write(&format!("cases/{file}"), rust(ACCEPTS_EVEN));
        sandbox.judge("say 4", &[]).is("WA").says(file.rsplit('/').next().unwrap());
    }
}

#[test]
fn a_program_finds_the_files_of_its_own_folder() {
    let read = "let word = std::fs::read_to_string(\"tab/words.txt\").unwrap();";
    let accept = "std::process::exit(if word == \"2\" { 42 } else { 43 })";
    let sandbox = package(&format!("{CURRENT}\nconstants:\n  two: 2"));
    for (folder, action) in [
        ("submissions/accepted/table", "println!(\"{word}\")"),
        ("input_validators/table", accept),
        ("output_validator", accept),
    ] {
        sandbox.write(&format!("cases/{folder}/main.rs"), rust(&format!("{read} {action}")));
        sandbox.write(&format!("cases/{folder}/tab/words.txt"), "{{two}}");
    }
    sandbox.dojang("verify --data cases").exits(0).says("the validator accepts 1 case");
}

#[test]
fn a_capital_c_is_cpp_in_the_newest_standard_that_builds() {
    if !has("g++") {
        return;
    }
    let sandbox = package("");
    // `auto(x)` needs C++23, and a variable named `class` needs C.
    let cpp = "#include <cstdio>\nint main() { std::printf(\"%zu\\n\", auto(2uz)); }";
    let c = "#include <stdio.h>\nint main() { int class = 2; printf(\"%d\\n\", class); }";
    sandbox.write("cases/submissions/accepted/b.C", cpp);
    sandbox.write("cases/submissions/accepted/a.c", c);
    sandbox.dojang("verify --data cases").exits(0).says("b.C").never_says("skip");
}

#[test]
fn python_is_known_by_its_other_ending_or_by_its_declared_language() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package(CURRENT);
    sandbox.write("cases/submissions/accepted/b.py3", "print(2)");
    sandbox.write("cases/submissions/accepted/c.rs", "print(2)");
    sandbox.write("cases/submissions/accepted/b.py3~", "");
    sandbox.write("cases/submissions/submissions.yaml", "accepted/c.rs: {language: python3}");
    sandbox.dojang("verify --data cases").exits(0).says("b.py3").says("c.rs").never_says("skip");
}

#[test]
fn a_function_whose_name_only_ends_in_main_does_not_start_a_program() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package("validation: custom");
    let validator = "import sys, bounds\nif __name__ == '__main__': sys.exit(bounds.domain())";
    sandbox.write("cases/output_validators/v/validate.py", validator);
    sandbox.write("cases/output_validators/v/bounds.py", "def domain(): return 42");
    sandbox.judge("say anything", &[]).is("AC");
}

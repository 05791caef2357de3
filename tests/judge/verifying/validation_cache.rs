//! `verify` remembers that a package's inputs were legal, and must notice when that may have changed.

use crate::support::*;

const INPUT: &str = "testdata/p/data/secret/1.in";

/// The Kattis package `p`, whose one secret input is 7. Its validator runs `code`, which sets
/// `is_legal` from the input `n`. The validator can import from `library/`, and counts its runs.
fn package_with_validator(code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let library = sandbox.path("library");
    let runs = sandbox.path("runs");
    let validator = format!(
        "import sys\n\
         sys.path.append({library:?})\n\
         with open({runs:?}, 'a') as runs: runs.write('x')\n\
         n = int(input())\n\
         {code}\n\
         if not is_legal: print('too large', file=sys.stderr)\n\
         sys.exit(42 if is_legal else 43)\n"
    );
    sandbox.write("testdata/p/problem.yaml", "name: P\n").write("testdata/p/.timelimit", "5\n");
    sandbox.case("testdata/p/data/secret/1", "ans", 7, 0);
    sandbox.write("testdata/p/submissions/accepted/zero.py", "print(0)\n");
    sandbox.write("testdata/p/input_validators/bounds.py", validator);
    sandbox
}

/// Verifies twice, and expects the validator to run only the first time.
#[track_caller]
fn assert_remembered_as_legal(sandbox: &Sandbox) {
    sandbox.dojang("verify p").exits(0);
    sandbox.dojang("verify p").exits(0);
    assert_eq!(sandbox.read("runs"), "x");
}

#[track_caller]
fn assert_rejected(sandbox: &Sandbox) {
    sandbox.dojang("verify p").exits(2).says("too large");
}

#[test]
fn inputs_are_checked_again_after_an_edit_to_a_module_that_the_validator_imports() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package_with_validator("import limits; is_legal = n <= limits.MOST");
    sandbox.write("library/limits.py", "MOST = 9\n");
    assert_remembered_as_legal(&sandbox);
    sandbox.write("library/limits.py", "MOST = 5\n");
    assert_rejected(&sandbox);
}

#[test]
fn inputs_are_checked_again_after_an_edit_to_a_file_that_the_validators_arguments_name() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = package_with_validator("is_legal = n <= int(open(sys.argv[1]).read())");
    sandbox.write("most.txt", "9\n");
    let flags = format!("input_validator_flags: '{}'\n", sandbox.path("most.txt").display());
    sandbox.write("testdata/p/data/secret/testdata.yaml", flags);
    assert_remembered_as_legal(&sandbox);
    sandbox.write("most.txt", "5\n");
    assert_rejected(&sandbox);
}

/// An archive whose files all have one fixed date does this when it is unpacked over an older one.
#[test]
fn an_input_is_checked_again_if_it_is_replaced_by_one_of_the_same_size_and_date() {
    if !has(PYTHON) || !cfg!(unix) {
        return;
    }
    let sandbox = package_with_validator("is_legal = n <= 8");
    assert_remembered_as_legal(&sandbox);
    sandbox.edit_unseen(INPUT, "7", "9");
    assert_rejected(&sandbox);
}

#[test]
fn an_input_that_is_saved_while_the_validator_runs_is_not_remembered_as_legal() {
    if !has(PYTHON) {
        return;
    }
    // The validator stands in for the user's editor. It saves the input once it has read it.
    let sandbox = package_with_validator("import editor; is_legal = n <= 8");
    let save = format!("with open({:?}, 'w') as file: file.write('99\\n')\n", sandbox.path(INPUT));
    sandbox.write("library/editor.py", save);
    sandbox.dojang("verify p").exits(0);
    assert_rejected(&sandbox);
}

//! Packages that have no `problem.xml`.

use crate::support::*;

#[test]
fn a_stripped_package_is_trusted_only_if_its_own_solution_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/tests/01", "1\n").write("cases/tests/01.a", "2\n");
    sandbox.write("cases/mcs.rs", rust(DOUBLER));
    sandbox.judge("say  2", &[]).is("AC").says("assumed");
    sandbox.write("cases/mcs.rs", rust(""));
    sandbox.judge("say 2", &[]).exits(2).says("is not understood");
}

#[test]
fn a_stripped_package_with_no_checker_gets_a_hint_about_rounding() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/tests/01", "1\n").write("cases/tests/01.a", "2.0\n");
    sandbox.write("cases/mcs.rs", rust("println!(\"2.0\")"));
    sandbox.judge("say 2.0000001", &[]).is("WA").says("--tolerance");
}

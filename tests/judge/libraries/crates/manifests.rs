//! A manifest means what it means to Cargo.

use super::*;

/// Its answer is 42 only if the features `a` and `b` are on, and the others are off.
const FEATURED: &str = r#"pub fn answer() -> i64 {
    let right = cfg!(all(feature = "a", feature = "b"));
    let wrong = cfg!(any(feature = "default", feature = "never"));
    if right && !wrong { 42 } else { 0 }
}"#;
const FEATURES: &str = "[features]\ndefault = []\na = []\nb = []\nnever = []";

/// `async` is a keyword from edition 2018 on, so this builds only on 2015.
const ONLY_2015: &str = "fn main() { let async = 42; println!(\"{}\", async) }";

fn manifest_with_edition(edition_line: &str, tables: &str) -> String {
    manifest("mine", tables).replace("edition = '2021'", edition_line)
}

#[test]
fn an_unfinished_neighbour_and_an_unused_library_are_not_built() {
    let sandbox = package("[dependencies]\nused = { path = 'used' }\nother = { path = 'other' }");
    add_library(&sandbox, "used", "", ANSWER);
    add_library(&sandbox, "other", "", "");
    sandbox
        .write("src/bin/neighbour.rs", "fn main() { unfinished")
        .write("src/main.rs", "unfinished");
    sandbox.write("src/lib.rs", ANSWER).write(SOLUTION, printing("", "mine::answer()"));
    submitted(&sandbox, "rs");

    sandbox.write("src/lib.rs", "unfinished").write("other/src/lib.rs", "unfinished");
    sandbox.dojang("test twice").is("CE").never_says("neighbour");
    sandbox.write(SOLUTION, printing("", "used::answer()")).dojang("test twice").is("AC");
    assert!(!sandbox.path("Cargo.lock").exists() && !sandbox.path("target").exists());
}

#[test]
fn a_solution_with_no_library_has_its_packages_edition() {
    let inherited = "[workspace.package]\nedition = '2015'";
    let own = "[workspace]\n[[bin]]\nname = 'twice'\nedition = '2015'";
    for text in [
        manifest_with_edition("edition = '2015'", "[workspace]"),
        manifest_with_edition("", "[workspace]"),
        manifest_with_edition("edition.workspace = true", inherited),
        manifest_with_edition("edition = '2021'", own),
    ] {
        let sandbox = with_files(&[("Cargo.toml", &text), (SOLUTION, ONLY_2015)]);
        sandbox.dojang("test twice").is("AC");
        assert_eq!(sandbox.dojang("submit twice --print").exits(0).stdout, ONLY_2015);
        assert_cargo_prints_42(&sandbox);
        sandbox.write("Cargo.toml", manifest("mine", "[workspace]")).dojang("test twice").is("CE");
    }
}

#[test]
fn the_edition_in_the_users_build_command_holds_for_a_solution_with_no_crate() {
    for edition in ["'--edition', '2015'", "'--edition=2015'"] {
        let sandbox = package("");
        let build = format!("['rustc', {edition}, '-o', '{{binary}}', '{{source}}']");
        sandbox.write("dojang.toml", format!("[languages.rs]\nbuild = {build}"));
        sandbox.write(SOLUTION, ONLY_2015).dojang("test twice").is("AC");
        assert_eq!(sandbox.dojang("submit twice --print").exits(0).stdout, ONLY_2015);

        let needs_2021 = printing("", "i64::try_from(mine::answer()).unwrap()");
        submitted(sandbox.write("src/lib.rs", ANSWER).write(SOLUTION, needs_2021), "rs");
    }
}

#[test]
fn a_file_that_is_no_program_of_the_package_stays_on_2021() {
    let text = manifest_with_edition("edition = '2015'", "[workspace]");
    let sandbox = with_files(&[("Cargo.toml", &text), (SOLUTION, ONLY_2015)]);
    sandbox.write("jury/a.rs", printing("", "i64::try_from(42u8).unwrap()"));
    sandbox.dojang("test twice --solution jury/a.rs").is("AC");
}

#[test]
fn a_dependency_has_the_features_that_cargo_gives_it() {
    let plain = "path = 'dep', default-features = false";
    for tables in [
        format!("[dependencies]\ndep = {{ {plain} }}\n[features]\ndefault = ['dep/a', 'more']\nmore = ['dep/b']"),
        format!("[dependencies]\ndep = {{ {plain}, optional = true }}\n[features]\ndefault = ['dep/a', 'dep?/b']"),
        format!(
            "[dependencies]\ndep = {{ {plain}, features = ['a'] }}
            [target.'cfg(any(unix, windows))'.dependencies]\ndep = {{ {plain}, features = ['b'] }}
            [target.'cfg(target_os = \"none\")'.dependencies]\ndep = {{ {plain}, features = ['never'] }}
            [dev-dependencies]\ndep = {{ {plain}, features = ['never'] }}"
        ),
        format!(
            "[workspace.dependencies]\ndep = {{ {plain}, features = ['a'] }}
            [dependencies]\ndep = {{ workspace = true, features = ['b'] }}"
        ),
        "[dependencies]\ndep = { version = '0.1', default-features = false, features = ['a', 'b'] }
        [patch.crates-io] # A path here is relative.\r\ndep = { path = \"dep\" }"
            .to_string(),
    ] {
        let sandbox = package(&tables);
        // No registry is asked for what a patch already gives.
        sandbox.write(".cargo/config.toml", "[net]\noffline = true");
        add_library(&sandbox, "dep", FEATURES, FEATURED);
        sandbox.write(SOLUTION, printing("", "dep::answer()"));
        assert_same_as_cargo(&sandbox);
    }
}

#[test]
fn the_first_resolver_also_counts_the_features_for_other_platforms() {
    let tables = "[workspace]
        [dependencies]
        dep = { path = 'dep', default-features = false, features = ['a'] }
        [target.'cfg(target_os = \"none\")'.dependencies]
        dep = { path = 'dep', default-features = false, features = ['b'] }";
    for choice in ["edition = '2018'", "edition = '2021'\nresolver = '1'"] {
        let sandbox = with_files(&[("Cargo.toml", &manifest_with_edition(choice, tables))]);
        add_library(&sandbox, "dep", FEATURES, FEATURED);
        assert_same_as_cargo(sandbox.write(SOLUTION, printing("", "dep::answer()")));
    }
}

#[test]
fn the_solution_sees_its_packages_default_features() {
    let sandbox = package("[features]\ndefault = ['a']\na = ['b']\nb = []\nnever = []");
    let items = "#[cfg(feature = \"b\")] mod part;\n#[cfg(feature = \"never\")] mod missing;";
    let expression = "if cfg!(feature = \"a\") { part::answer() } else { 0 }";
    sandbox.write("src/bin/part/mod.rs", FEATURED.replace("feature = \"default\", ", ""));
    assert_same_as_cargo(sandbox.write(SOLUTION, printing(items, expression)));

    let alone = printing("", "if cfg!(feature = \"a\") { 42 } else { 0 }");
    assert_same_as_cargo(sandbox.write(SOLUTION, alone));
    let unaffected = printing("", "if cfg!(feature = \"never\") { 0 } else { 42 }");
    assert_eq!(submitted(sandbox.write(SOLUTION, &unaffected), "rs"), unaffected);
}

#[test]
fn the_default_feature_local_is_off_with_all_that_only_it_enables() {
    let sandbox = package(
        "[dependencies]
        dep = { path = 'dep', default-features = false, features = ['a'] }
        [features]
        default = ['local', 'shared', 'dep/b']
        local = ['shared', 'tracing', 'dep/never']
        shared = []
        tracing = []",
    );
    add_library(&sandbox, "dep", FEATURES, FEATURED);
    let condition =
        r#"cfg!(all(feature = "shared", not(any(feature = "local", feature = "tracing"))))"#;
    sandbox.write("src/lib.rs", format!("pub const IS_RIGHT: bool = {condition};"));
    let items = "#[cfg(feature = \"local\")] mod missing_harness;";
    let expression = format!("if {condition} && mine::IS_RIGHT {{ dep::answer() }} else {{ 0 }}");
    submitted(sandbox.write(SOLUTION, printing(items, &expression)), "rs");
}

#[test]
fn a_dependency_keeps_its_own_default_feature_local() {
    let sandbox = package("[dependencies]\ndep = { path = 'dep' }");
    let code = "#[cfg(feature = \"local\")] pub const N: i64 = 42;";
    add_library(&sandbox, "dep", "[features]\ndefault = ['local']\nlocal = []", code);
    assert_same_as_cargo(sandbox.write(SOLUTION, printing("", "dep::N")));
}

#[test]
fn the_solution_sees_the_cfgs_of_its_packages_build_script() {
    let script = r#"fn main() {
        println!("cargo:rerun-if-changed=choice.txt");
        println!("cargo:rustc-cfg={}", std::fs::read_to_string("choice.txt").unwrap());
    }"#;
    let sandbox = package("");
    sandbox
        .write("build.rs", script)
        .write("choice.txt", "fast")
        .write("src/bin/a.rs", "unfinished");
    assert_same_as_cargo(sandbox.write(SOLUTION, printing("", "if cfg!(fast) { 42 } else { 0 }")));
    sandbox.remove("src/bin/a.rs");
    sandbox.write("choice.txt", "slow").dojang("test twice").is("WA");
}

#[test]
fn only_an_example_has_the_dev_dependencies() {
    let sandbox = package("[dev-dependencies]\ndep = { path = 'dep' }");
    add_library(&sandbox, "dep", "", ANSWER);
    let program = printing("", "dep::answer()");
    sandbox.write(SOLUTION, &program).dojang("test twice").is("CE");
    sandbox.write("examples/a.rs", &program).dojang("test twice --solution examples/a.rs").is("AC");
}

#[test]
fn a_broken_manifest_fails_only_a_solution_that_names_a_crate() {
    let sandbox = with_files(&[("Cargo.toml", "[dependencies]\nbroken = {")]);
    assert_eq!(submitted(sandbox.write(SOLUTION, rust(DOUBLER)), "rs"), rust(DOUBLER));
    let said = sandbox.write(SOLUTION, printing("", "broken::answer()")).dojang("test twice");
    said.exits(2).says("Cargo cannot read").says("Cargo.toml");
}

#[test]
fn a_broken_manifest_gives_no_verdict_to_a_solution_that_its_settings_may_change() {
    let broken = "[features]\ndefault = ['fast', 'local']\nfast = []\nlocal = []\nunclosed = [";
    let sandbox = package(broken);
    sandbox.write("build.rs", "fn main() { println!(\"cargo:rustc-cfg=tuned\") }");
    for condition in ["feature = \"fast\"", "tuned"] {
        let program = printing("", &format!("if cfg!({condition}) {{ 42 }} else {{ 0 }}"));
        sandbox.write(SOLUTION, program).dojang("test twice").exits(2).says("Cargo cannot read");
    }
    for condition in ["feature = \"local\"", "feature = \"undeclared\""] {
        let program = printing("", &format!("if cfg!({condition}) {{ 0 }} else {{ 42 }}"));
        sandbox.write(SOLUTION, program).dojang("test twice").is("AC");
    }

    sandbox.write("Cargo.toml", manifest_with_edition("edition = 2015", "[workspace]"));
    sandbox.write(SOLUTION, ONLY_2015).dojang("test twice").exits(2).says("Cargo cannot read");
}

#[test]
fn an_unavailable_dependency_fails_only_a_solution_that_needs_it() {
    let sandbox = package("[dev-dependencies]\ngone = '1'\n[build-dependencies]\nlost = '1'");
    sandbox.write(".cargo/config.toml", "[net]\noffline = true");
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + "[dependencies]\ndep.path = 'dep'\n");
    add_library(&sandbox, "dep", "", ANSWER);
    sandbox.write(SOLUTION, printing("", "dep::answer()")).dojang("test twice").is("AC");

    let working = sandbox.read("Cargo.toml");
    sandbox.write("Cargo.toml", format!("{working}no-such-crate = '1'\n"));
    sandbox.dojang("test twice").exits(2).says("no-such-crate");
    let pasted = printing(&format!("mod dep {{ {ANSWER} }}"), "dep::answer()");
    assert_eq!(submitted(sandbox.write(SOLUTION, &pasted), "rs"), pasted);

    sandbox.write("Cargo.toml", working);
    sandbox.write(SOLUTION, printing("", "dep::answer() + 0")).dojang("test twice").is("AC");
}

#[test]
fn an_outdated_lock_file_is_left_as_it_is() {
    let sandbox = package("");
    let lock = "version = 3\n\n[[package]]\nname = \"old\"\nversion = \"0.1.0\"\n";
    sandbox.write("Cargo.lock", lock).write("src/lib.rs", ANSWER);
    sandbox.write(SOLUTION, printing("", "mine::answer()")).dojang("test twice").is("AC");
    assert_eq!(sandbox.read("Cargo.lock"), lock);
}

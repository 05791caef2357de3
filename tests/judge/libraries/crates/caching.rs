//! A build is kept exactly as long as nothing that Cargo read has changed.

use std::time::SystemTime;

use super::*;

/// The library's answer comes from a module and a text, both outside `src/`.
fn library_with_far_files() -> Sandbox {
    let sandbox = package("");
    let module = "pub fn answer() -> &'static str { include_str!(\"the answer.txt\") }";
    sandbox
        .write("src/lib.rs", "#[path = \"../far/module.rs\"] mod far;\npub use far::*;")
        .write("far/module.rs", module)
        .write("far/the answer.txt", "42")
        .write(SOLUTION, printing("", "mine::answer()"));
    sandbox
}

#[test]
fn a_change_to_any_file_that_the_library_includes_is_seen() {
    let sandbox = library_with_far_files();
    sandbox.dojang("test twice").is("AC");
    sandbox.write("far/the answer.txt", "43").dojang("test twice").is("WA");
    sandbox.write("far/module.rs", ANSWER).dojang("test twice").is("AC");
}

#[test]
fn a_change_is_seen_even_if_the_file_has_an_old_date() {
    let sandbox = library_with_far_files();
    sandbox.dojang("test twice").is("AC");
    sandbox
        .write("far/the answer.txt", "43")
        .set_date("far/the answer.txt", SystemTime::UNIX_EPOCH);
    sandbox.dojang("test twice").is("WA");
}

#[test]
fn a_change_to_a_dependencys_manifest_or_to_cargos_configuration_is_seen() {
    let sandbox = package("[dependencies]\ndep = { path = 'dep' }");
    let code = "pub const N: i64 = if cfg!(any(wrong, feature = \"default\")) { 0 } else { 42 };";
    add_library(&sandbox, "dep", "", code);
    sandbox.write(SOLUTION, printing("", "dep::N")).dojang("test twice").is("AC");

    let config = ".cargo/config.toml";
    sandbox.write(config, "[build]\nrustflags = ['--cfg=wrong']").dojang("test twice").is("WA");
    sandbox.write(config, "[profile.release]\npanic = 'abort'").dojang("test twice").is("AC");
    sandbox.write("dep/Cargo.toml", manifest("dep", "[features]\ndefault = []"));
    sandbox.dojang("test twice").is("WA");
}

#[cfg(unix)]
mod started_tools {
    use std::env;

    use super::*;

    /// Puts a script into `tools/` that notes the tool's name in `started.txt` and then runs it.
    fn add_logged_tool(sandbox: &Sandbox, name: &str) {
        let script = format!(
            "echo {name} >> '{}'\nPATH='{}' exec '{}' \"$@\"",
            sandbox.path("started.txt").display(),
            env::var("PATH").unwrap(),
            on_path(name).unwrap().display()
        );
        sandbox.write_script(&format!("tools/{name}"), &script);
    }

    /// Judges the solution with only `tools/` on the `PATH`, and gives the tools that were started.
    #[track_caller]
    fn tools_started(sandbox: &Sandbox) -> String {
        sandbox.write("started.txt", "");
        let mut command = sandbox.command("test twice", &[]);
        command.env("PATH", sandbox.path("tools"));
        sandbox.finish(command, "").is("AC");
        sandbox.read("started.txt")
    }

    #[test]
    fn a_second_run_starts_neither_cargo_nor_the_compiler() {
        let sandbox = library_with_far_files();
        add_logged_tool(&sandbox, "cargo");
        add_logged_tool(&sandbox, "rustc");
        assert!(tools_started(&sandbox).contains("cargo"));
        assert_eq!(tools_started(&sandbox), "");
        sandbox.write("src/bin/other.rs", "").write("src/notes.txt", "");
        assert_eq!(tools_started(&sandbox), "");

        sandbox.write("Cargo.toml", "broken = {").write(SOLUTION, rust(DOUBLER));
        assert!(tools_started(&sandbox).contains("rustc"));
        assert_eq!(tools_started(&sandbox), "");
    }

    #[test]
    fn a_solution_with_no_library_needs_no_cargo_even_for_its_edition() {
        let sandbox = with_files(&[
            ("Cargo.toml", &manifest("mine", "").replace("2021", "2018")),
            // From edition 2021 on, `into_iter` on an array gives values and not references.
            (SOLUTION, &printing("", "*[42].into_iter().next().unwrap()")),
        ]);
        add_logged_tool(&sandbox, "rustc");
        assert!(tools_started(&sandbox).contains("rustc"));
    }
}

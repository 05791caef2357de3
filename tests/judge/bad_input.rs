//! Mistakes in the command line or in the files. The judge must exit with 2, name the cause and the
//! next step, and give no verdict.

use crate::support::*;

#[test]
fn a_mistyped_word_suggests_the_nearest_and_a_senseless_value_is_refused() {
    let sandbox = Sandbox::with_problem();
    for (line, message) in [
        ("", "name a command"),
        ("tset", "did you mean \"test\"?"),
        ("test --time-limt 1", "did you mean --time-limit?"),
        ("test twise", "did you mean \"twice\"?"),
        ("test twice --case sample1", "did you mean \"sample_1\"?"),
        ("test --compare token", "did you mean \"tokens\"?"),
        ("test --time-limit", "needs a value"),
        ("test --time-limit 0", "give 0.001 to 900 seconds"),
        ("test --time-limit nan", "give 0.001 to 900 seconds"),
        ("test --memory-limit 256MB", "with no unit"),
        ("test --tolerance -1", "give 0 to 1"),
        ("test --tolerance 0.1 --compare exact", "only for --compare float"),
        ("test -j 0", "from 1 to 128"),
        ("test --watch=yes", "takes no value"),
        ("test --seed 1", "test has no use for --seed"),
        ("test --solution missing.rs", "missing.rs"),
        ("test twice --command missing-program", "there is no program `missing-program`"),
        ("test twice --command 'open", "never closed"),
        ("test twice --data missing", "cannot read missing"),
        ("test twice --solution testdata/twice/sample_1.in", "no language has the extension"),
        ("show twice twice", "unexpected \"twice\""),
        ("new x --lang zig", "use one of rs, c"),
    ] {
        let said = sandbox.dojang(line);
        assert!(said.exits(2).stderr.contains(message), "{line}: {}", said.stderr);
    }
    Sandbox::new().dojang("test").exits(2).says("dojang init");
}

#[test]
fn a_mistake_in_a_settings_file_gets_the_file_the_line_and_the_fix() {
    for (file, text, message) in [
        (
            "cases/problem.toml",
            "\n\ntimelimit = 1",
            "problem.toml:3: unknown key \"timelimit\"; did you mean \"time_limit\"?",
        ),
        ("cases/problem.toml", "time_limit = \"1\"", "problem.toml:1: time_limit must be a number"),
        ("cases/problem.toml", "time_limit = 2000", "give 0.001 to 900 seconds"),
        ("cases/problem.toml", "[limits]\ntime = 1", "problem.toml:2: this file has no tables"),
        ("cases/problem.toml", "output_file = '../x'", "give a plain file name"),
        ("cases/problem.toml", &"#".repeat(70_000), "at most 64 KiB"),
        ("dojang.toml", "[languages.py]\nrun = 'pypy3'", "dojang.toml:2: run must be an array"),
        ("dojang.toml", "[languages.py]\nrun = ['pypy3', '{sorce}']", "did you mean \"{source}\"?"),
        ("dojang.toml", "[languages.rb]\nrun = ['ruby']", "[languages.rb] needs"),
        ("dojang.toml", "[language.py]\nrun = []", "did you mean \"languages\"?"),
        ("cases/checker.rb", "exit 0", "no language has the extension \"rb\""),
        ("cases/1.ans", "other", "different answers to one case"),
    ] {
        let sandbox = Sandbox::with_case("", "ok");
        sandbox.write(file, text);
        sandbox.judge("say ok", &[]).exits(2).says(message).never_says("AC");
    }
}

#[test]
fn a_case_that_is_not_utf8_is_refused_by_name_wherever_that_shows() {
    let utf16 = b"\xff\xfe1\0".to_vec();
    let late = ["1\n".repeat(200_000).into_bytes(), vec![0xba, 0xb0]].concat();
    for (file, bytes) in [("1.in", &utf16), ("1.out", &utf16), ("1.in", &late), ("1.out", &late)] {
        let sandbox = Sandbox::with_case("", "");
        let said = sandbox.write(&format!("cases/{file}"), bytes).judge("say 2", &[]);
        said.exits(2).says(&format!("{file} is not UTF-8 text")).says("save it").never_says("WA");
    }
    let sandbox = Sandbox::new();
    sandbox.write("cases/a.in", "").write("cases/a.out", b"\x7fELF\xff");
    sandbox.judge("", &[]).exits(2).says("if it is a program");
}

#[test]
fn an_unknown_problem_is_also_compared_with_the_track() {
    let sandbox = Sandbox::with_workspace();
    sandbox.dojang("show mazee").exits(2).says("did you mean \"maze\"?");
    sandbox.dojang("show nothing").exits(2).says("choose from add, ").never_says("none yet");

    let sandbox = Sandbox::with_problem();
    sandbox.dojang("show mazee").exits(2).says("did you mean \"maze\"?");
    sandbox.dojang("show nothing").exits(2).says("choose from twice").never_says("add");
}

#[test]
fn with_json_even_a_fault_is_one_document() {
    let sandbox = Sandbox::with_problem();
    let said = sandbox.dojang("test nothing --json");
    assert!(said.exits(2).stdout.starts_with(r#"{"problems": [], "error": "there is no problem"#));

    sandbox.write("testdata/broken/problem.toml", "x").write("testdata/unsolved/1.in", "");
    let said = sandbox.dojang("test --json");
    assert_eq!(said.exits(2).stdout.lines().count(), 1);
    assert_eq!(said.fields("verdict"), ["null", "AC", "AC", "null"]);
}

/// The test puts a file where the folder should be, because permissions would not stop `root`.
#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("blocked", "");
    for (variables, advice) in
        [(&["DOJANG_CACHE"][..], "set DOJANG_CACHE"), (&["TMPDIR", "TMP"], "writable")]
    {
        let mut command = sandbox.command("test", &[]);
        command.envs(variables.iter().map(|name| (name, sandbox.path("blocked"))));
        let said = sandbox.finish(command, "");
        said.exits(2).says("cannot write blocked").says(advice).never_says("CE ");
    }
    sandbox.dojang("init blocked/here").exits(2).says("cannot write blocked");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_no_verdict() {
    let sandbox = Sandbox::with_case("", "ok");
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let run = sandbox.judge_command("say ok", &[]).stdout(full).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&run.stderr).contains("cannot write to stdout"));

    sandbox.write(
        "dojang.toml",
        "[languages.txt]\nbuild = ['cp', '{source}', '/dev/full']\nrun = ['true']",
    );
    sandbox.write("a.txt", "x");
    let mut command = sandbox.command("test --data cases --solution a.txt", &[]);
    command.env("LC_ALL", "C");
    sandbox.finish(command, "").exits(2).says("free disk space").never_says("CE ");

    // This compiler fails with no message, and its build folder then seems to be on a full disk.
    sandbox.write(
        "dojang.toml",
        "[languages.txt]\nbuild = ['sh', '-c', 'ln -s /dev/full {dir}/room; false', '{source}']\nrun = ['true']",
    );
    sandbox.dojang("test --data cases --solution a.txt").exits(2).says("free disk space");
}

#[cfg(unix)]
#[test]
fn a_program_that_cannot_start_is_no_runtime_error() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::with_case("", "");
    sandbox.write("junk", "junk");
    std::fs::set_permissions(sandbox.path("junk"), PermissionsExt::from_mode(0o755)).unwrap();
    let said = sandbox.dojang("test --data cases --command ./junk");
    said.exits(2).says("cannot run junk").never_says("RE ");
}

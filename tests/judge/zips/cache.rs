//! The unpacked copies of zips: when they are made, shared, evicted and tidied away.

use std::path::PathBuf;

use super::*;

/// The path of the input in the only copy of `NAME.zip`.
fn unpacked_input(sandbox: &Sandbox, name: &str) -> PathBuf {
    let folders = sandbox.names("../cache/zips");
    let folder = folders.iter().find(|folder| folder.starts_with(&format!("{name}.zip-")));
    sandbox.path(&format!("../cache/zips/{}/{name}/1.in", folder.unwrap()))
}

/// The case's two files take 800 kB, so that only one copy fits in 1 MiB.
fn pack_large_case(sandbox: &Sandbox, name: &str) {
    pack_case(sandbox, name, &"123456789\n".repeat(40_000));
}

fn in_small_cache(sandbox: &Sandbox, name: &str, steps: &str) -> Command {
    let mut judge = sandbox.with_actor(&format!("test --data {name}.zip --time-limit 60"), steps);
    judge.env("DOJANG_CACHE_MIB", "1");
    judge
}

#[test]
fn a_zip_is_unpacked_once_and_again_if_it_or_its_copy_changes() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    let say = |text| sandbox.dojang_on_actor("test --data a.zip", text);
    pack_case(&sandbox, "a", "1\n");
    echo(&sandbox, "test --data a.zip").is("AC");

    // Only a second unpacking would undo this edit.
    let input = unpacked_input(&sandbox, "a");
    fs::write(&input, "2\n").unwrap();
    echo(&sandbox, "test --data a.zip").is("WA");
    fs::write(&input, "").unwrap();
    echo(&sandbox, "test --data a.zip").is("AC");
    fs::remove_dir_all(sandbox.path("../cache")).unwrap();
    say("say 1").is("AC");

    let date = sandbox.date("a.zip");
    pack_case(&sandbox, "a", "3\n");
    sandbox.set_date("a.zip", date);
    say("say 3").is("AC");
}

#[test]
fn copies_are_evicted_to_the_bound_but_not_while_they_are_in_use() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    for name in ["a", "b", "c"] {
        pack_large_case(&sandbox, name);
    }
    let started = sandbox.path("started");
    let go = sandbox.path("go");
    let steps = format!("write {} yes; await {}; echo", started.display(), go.display());
    let mut slow_judge = in_small_cache(&sandbox, "a", &steps);
    fs::create_dir(sandbox.path("elsewhere")).unwrap();
    slow_judge.env("TMPDIR", sandbox.path("elsewhere")).env("TMP", sandbox.path("elsewhere"));
    let mut slow_judge = Background::start(&sandbox, slow_judge);
    assert!(eventually(|| started.exists()), "{}", slow_judge.said());

    for name in ["b", "c"] {
        sandbox.finish(in_small_cache(&sandbox, name, "echo"), "").is("AC");
        assert_eq!(unpacked(&sandbox), ["a", name]);
    }
    sandbox.write("go", "");
    assert!(slow_judge.end().success(), "{}", slow_judge.said());
    sandbox.finish(in_small_cache(&sandbox, "b", "echo"), "").is("AC");
    assert_eq!(unpacked(&sandbox), ["b"]);
}

#[test]
fn importing_many_zips_does_not_keep_them_all() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    for name in ["a", "b", "c", "d", "e"] {
        pack_large_case(&sandbox, name);
    }
    let mut import = sandbox.command("import .", &[]);
    import.env("DOJANG_CACHE_MIB", "1");
    sandbox.finish(import, "").exits(0);
    assert_eq!(unpacked(&sandbox), ["d", "e"]);
    echo(&sandbox, "test a").is("AC");
}

#[test]
fn judges_that_start_at_once_share_one_copy() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    pack_case(&sandbox, "a", &"123456789\n".repeat(400_000));
    let mut judges: Vec<Command> =
        (0..4).map(|_| sandbox.with_actor("test --data a.zip", "echo")).collect();
    std::thread::scope(|scope| {
        for judge in &mut judges {
            scope.spawn(|| assert!(judge.output().unwrap().status.success()));
        }
    });
    assert_eq!(unpacked(&sandbox), ["a"]);
}

/// Runs the judge on `a.zip` where no file may grow large, after a shell has run `set_up`.
#[cfg(unix)]
fn with_small_files(sandbox: &Sandbox, set_up: &str) -> std::process::Output {
    let judge = sandbox.command("import a.zip", &[]);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{set_up}; ulimit -c 0; ulimit -f 100; exec \"$@\""), "sh"]);
    shell.arg(judge.get_program()).args(judge.get_args());
    shell.current_dir(sandbox.path("")).env("DOJANG_CACHE", sandbox.path("../cache"));
    shell.output().unwrap()
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_is_reported_and_leaves_nothing() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::with_problem();
    pack_large_case(&sandbox, "a");
    let run = with_small_files(&sandbox, "trap '' XFSZ");
    let said = String::from_utf8(run.stderr).unwrap();
    assert!(said.contains("a.zip cannot be unpacked") && said.contains("has room"), "{said}");
    assert!(unpacked(&sandbox).is_empty());
}

#[cfg(unix)]
#[test]
fn what_a_killed_judge_leaves_is_never_used_and_is_tidied_away() {
    if !has("zip") {
        return;
    }
    for next in ["a", "b"] {
        let sandbox = Sandbox::with_problem();
        pack_large_case(&sandbox, "a");
        pack_large_case(&sandbox, "b");
        // The signal for a file that is too large ends the judge at once, as `kill -9` does.
        assert_eq!(with_small_files(&sandbox, "true").status.code(), None);
        assert_eq!(unpacked(&sandbox), ["a"]);
        echo(&sandbox, &format!("test --data {next}.zip")).is("AC");
        assert_eq!(unpacked(&sandbox), [next]);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_unpacking_leaves_no_part_of_a_copy() {
    if !has("zip") {
        return;
    }
    const PADDING_BYTES: u64 = 128 << 20;
    let sandbox = Sandbox::new();
    sandbox.case("1", "out", 1, 1);
    fs::File::create(sandbox.path("padding")).unwrap().set_len(PADDING_BYTES).unwrap();
    pack(&sandbox, "", "-1 a.zip 1.in padding 1.out");
    let mut judge =
        Background::start(&sandbox, sandbox.with_actor("test --data a.zip", "sleep 60"));
    assert!(eventually(|| !unpacked(&sandbox).is_empty()));
    judge.signal("INT");
    assert!(!judge.end().success());

    // On a fast machine, the copy may be whole before the signal comes.
    if !unpacked(&sandbox).is_empty() {
        assert!(unpacked_input(&sandbox, "a").with_extension("out").exists());
    }
    echo(&sandbox, "test --data a.zip").is("AC");
}

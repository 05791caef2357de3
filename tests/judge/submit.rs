//! What `submit` hands over, and what it holds back.

use crate::support::*;

#[test]
fn print_writes_only_the_file_and_only_if_it_passes_or_is_forced() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "url = 'https://judge.example/1'");
    assert_eq!(
        sandbox.dojang("submit twice --print").exits(0).says("https://judge.example/1").stdout,
        rust(DOUBLER)
    );
    sandbox.write("src/bin/twice.rs", rust(""));
    assert_eq!(
        sandbox.dojang("submit twice --print").exits(1).says("WA").says("--force").stdout,
        ""
    );
    assert_eq!(sandbox.dojang("submit twice --print --force").exits(0).says("WA").stdout, rust(""));
}

#[test]
fn a_file_past_the_judges_limit_is_held_back() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("src/bin/twice.rs", "// padding\n".repeat(50_000) + &rust(DOUBLER));
    assert_eq!(sandbox.dojang("submit twice --print").exits(1).says("at most 512 KiB").stdout, "");
}

#[test]
fn a_solution_is_not_checked_against_itself() {
    let sandbox = Sandbox::with_problem();
    std::fs::remove_file(sandbox.path("testdata/twice/sample_1.out")).unwrap();
    sandbox.dojang("submit twice --print").exits(0).says("no answer was checked");
}

#[cfg(target_os = "linux")]
#[test]
fn the_file_goes_to_the_clipboard_or_else_its_path_is_given() {
    use std::os::unix::fs::symlink;
    let sandbox = Sandbox::with_case("", "ok");
    sandbox
        .write("dojang.toml", "[languages.txt]\nrun = ['/bin/cat', '{source}']")
        .write("a.txt", "ok");
    let submit = || {
        let mut command = sandbox.command("submit --data cases --solution a.txt", &[]);
        command.env("PATH", sandbox.path("bin"));
        sandbox.finish(command, "")
    };
    submit()
        .exits(0)
        .says("There is no clipboard")
        .says(&sandbox.path("a.txt").display().to_string());

    sandbox.write("bin/.keep", "");
    symlink(sandbox.actor("clipboard", "expect ok; write copied yes"), sandbox.path("bin/xsel"))
        .unwrap();
    submit().exits(0).says("a.txt is on the clipboard");
    assert_eq!(sandbox.read("copied"), "yes");
}

#[cfg(unix)]
#[test]
fn the_clipboard_is_told_that_this_is_text_and_over_ssh_print_is_advised() {
    let sandbox = Sandbox::with_case("", "");
    let copy = sandbox.actor("wl-copy", &format!("arguments {}", sandbox.path("call").display()));
    let run = format!("[languages.x]\nrun = ['{}', '{{source}}']", sandbox.actor("runner", ""));
    sandbox.write("dojang.toml", run).write("a.x", "");
    let submit = |path: &std::path::Path| {
        let mut command = sandbox.command("submit a.x --data cases", &[]);
        command.env("PATH", path).env("SSH_TTY", "/dev/pts/1");
        sandbox.finish(command, "")
    };
    submit(&sandbox.path("cases")).exits(0).says("--print").never_says("xclip");
    submit(std::path::Path::new(&copy).parent().unwrap()).exits(0);
    assert_eq!(sandbox.read("call"), "--type text/plain");
}

//! What `submit` prints or copies, and when it refuses to.

use crate::support::*;

#[test]
fn print_writes_only_the_file_and_only_if_it_passes_or_is_forced() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "url = 'https://judge.example/1'");
    let said = sandbox.dojang("submit twice --print");
    assert_eq!(said.exits(0).says("https://judge.example/1").stdout, rust(DOUBLER));

    sandbox.write("src/bin/twice.rs", rust(""));
    let said = sandbox.dojang("submit twice --print");
    assert_eq!(said.exits(1).says("WA").says("--force").stdout, "");
    assert_eq!(sandbox.dojang("submit twice --print --force").exits(0).says("WA").stdout, rust(""));
}

#[test]
fn a_file_past_the_judges_limit_is_held_back() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("src/bin/twice.rs", "// padding\n".repeat(50_000) + &rust(DOUBLER));
    assert_eq!(sandbox.dojang("submit twice --print").exits(1).says("at most 512 KiB").stdout, "");
}

#[test]
fn the_limits_of_well_known_judges_need_no_setting() {
    let sandbox = Sandbox::new();
    for (host, limit_kib) in [
        ("codeforces.com", 64),
        ("m1.codeforces.com", 64),
        ("cses.fi", 128),
        ("open.kattis.com", 128),
        ("atcoder.jp", 512),
        ("www.acmicpc.net", 512),
    ] {
        let bundle = format!("bundle a.go --judge {host}");
        sandbox.write("a.go", " ".repeat(limit_kib * 1024 - 1));
        assert_eq!(sandbox.dojang(&bundle).exits(0).stderr, "");
        sandbox.write("a.go", " ".repeat(limit_kib * 1024 + 1));
        let said = sandbox.dojang(&bundle);
        assert_eq!(said.exits(1).says(&format!("at most {limit_kib} KiB")).stdout, "");
    }
}

#[test]
fn force_or_a_setting_lifts_a_known_limit() {
    let sandbox = Sandbox::new();
    let text = " ".repeat(97 * 1024);
    sandbox.write("a.go", &text);
    sandbox.dojang("bundle a.go --judge judge.example").exits(0).says("some judges take only 64");
    assert!(sandbox.dojang("bundle a.go --judge codeforces.com --force").exits(0).stdout == text);
    sandbox.write("dojang.toml", "[judges.'codeforces.com']\nsource_limit = 100");
    assert!(sandbox.dojang("bundle a.go --judge codeforces.com").exits(0).stdout == text);
}

#[test]
fn a_crate_that_atcoder_has_is_left_to_it() {
    let sandbox = Sandbox::with_problem();
    let solution = format!("use az::TWO;\n{}", rust("println!(\"{}\", TWO * n)"));
    let package =
        |name: &str| format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'\n");
    sandbox.write("Cargo.toml", package("mine") + "[dependencies]\naz = { path = 'az' }\n");
    sandbox.write("az/Cargo.toml", package("az"));
    sandbox.write("az/src/lib.rs", "pub const TWO: i64 = 2;");
    sandbox.write("src/bin/twice.rs", &solution);
    assert_eq!(sandbox.dojang("bundle twice --judge atcoder.jp").exits(0).stdout, solution);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_a_link_stays_a_link() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{symlink, PermissionsExt};

    let sandbox = Sandbox::with_problem();
    let mode_of = |name| sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777;
    let settings = "testdata/twice/problem.toml";
    sandbox.write(settings, "title = 'Twice'\n");
    fs::set_permissions(sandbox.path(settings), Permissions::from_mode(0o600)).unwrap();
    sandbox.dojang("test twice --ignore-case --save").is("AC");
    assert!(sandbox.read(settings).contains("ignore_case"));
    assert_eq!(mode_of(settings), 0o600);

    fs::rename(sandbox.path(settings), sandbox.path("shared.toml")).unwrap();
    symlink("../../shared.toml", sandbox.path(settings)).unwrap();
    sandbox.dojang("test twice --tolerance 0.1 --save").is("AC");
    assert!(sandbox.path(settings).is_symlink());
    assert!(sandbox.read("shared.toml").contains("tolerance"));
    assert_eq!(mode_of("shared.toml"), 0o600);
    assert_eq!(sandbox.names("testdata/twice"), ["problem.toml", "sample_1.in", "sample_1.out"]);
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
    sandbox.write("dojang.toml", "[languages.txt]\nrun = ['/bin/cat', '{source}']");
    sandbox.write("a.txt", "ok");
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
    let clipboard = sandbox.actor("clipboard", "expect ok; write copied yes");
    symlink(clipboard, sandbox.path("bin/xsel")).unwrap();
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

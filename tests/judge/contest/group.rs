//! `contest collect` and `contest rejudge`: a leader judges other people's files.

use std::fs;
use std::os::unix::fs::symlink;

use super::*;

const RESULTS: &str = "contests/week/results.jsonl";

fn with_contest() -> Sandbox {
    let sandbox = with_problems();
    sandbox.dojang("contest new week twice again").exits(0);
    sandbox
}

/// Each submission that the command judged, as `person label verdict`.
fn judged(sandbox: &Sandbox, line: &str) -> Vec<String> {
    let said = sandbox.dojang(&format!("contest {line} --json"));
    said.exits(0);
    let mut rows = Vec::new();
    for (index, person) in said.fields("person").iter().enumerate() {
        let label = said.fields("label")[index];
        rows.push(format!("{person} {label} {}", said.fields("verdict")[index]));
    }
    rows
}

/// Writes a member's record, in which each file is claimed to solve `twice` in its first minute.
fn claim(sandbox: &Sandbox, person: &str, files: &[&str]) {
    let mut text = "{\"version\": 1, \"event\": \"start\", \"time_ms\": 0}\n".to_string();
    for file in files {
        let start = format!("{{\"version\": 1, \"file\": {file:?}, \"event\":");
        text += &format!("{start} \"submit\", \"time_ms\": 60000, \"problem\": \"twice\"}}\n");
        text += &format!("{start} \"result\", \"verdict\": \"AC\"}}\n");
    }
    sandbox.write(&format!("contests/week/{person}/submissions.jsonl"), text);
}

#[test]
fn each_file_is_its_persons_submission_and_costs_no_penalty() {
    let sandbox = with_contest();
    sandbox.write("inbox/kim/twice.rs", rust(DOUBLER)).write("inbox/kim/B.RS", rust(ONLY_SMALL));
    sandbox.write("inbox/lee/Again.rs", format!("\u{feff}{}\r\n", rust(DOUBLER)));
    let expected = ["kim B WA", "kim A AC", "lee B AC"];
    assert_eq!(judged(&sandbox, "collect week inbox -j 2"), expected);
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 0", "1 lee 1 0"]);

    sandbox.dojang("contest collect week inbox").exits(0).says("Judged 0").says("3 unchanged");
    sandbox.write("inbox/kim/B.RS", rust(DOUBLER));
    assert_eq!(judged(&sandbox, "collect week inbox"), ["kim B AC"]);
    assert_eq!(table(&sandbox, "week"), ["1 kim 2 0", "2 lee 1 0"]);
    assert_eq!(cells(&sandbox, "tries"), ["1", "2", "0", "1"]);
    assert_eq!(cells(&sandbox, "is_first"), ["false"; 4]);
    assert_eq!(sandbox.names("contests/week"), [".collected", "contest.toml", "results.jsonl"]);
}

#[test]
fn one_persons_bad_files_are_named_and_spoil_nothing() {
    let sandbox = with_contest();
    sandbox.write("testdata/again/problem.toml", "time_limit = 0.2");
    sandbox.write("inbox/bad/a.rs", "broken").write("inbox/bad/b.rs", rust("loop {}"));
    sandbox.write("inbox/bad/twise.rs", rust(DOUBLER)).write("inbox/bad/a.docx", "text");
    sandbox
        .write("inbox/bad/twice.rs", " ".repeat(2 << 20))
        .write("inbox/bad/again.rs", b"\xb0\xa1");
    sandbox.write("inbox/bad/a.c/inner", "").write("inbox/loose.rs", rust(DOUBLER));
    sandbox.write("inbox/.git/a.rs", "hidden").write("inbox/bad/.DS_Store", "litter");
    sandbox.write("inbox/good/a.rs", rust(DOUBLER)).write("inbox/good/b.rs", "\n");
    symlink("../good/a.rs", sandbox.path("inbox/bad/A.rs")).unwrap();
    symlink("good", sandbox.path("inbox/twin")).unwrap();

    let said = sandbox.dojang("contest collect week inbox");
    said.exits(0).says("CE   bad   A  a.rs").says("TLE  bad   B  b.rs");
    said.says("twise.rs is named for no problem of week; did they mean twice?");
    said.says("a.docx: no language has").says("twice.rs is larger than 1 MiB");
    said.says("again.rs is not UTF-8").says("a.c is not a plain file");
    said.says("A.rs is not a plain file").says("twin is a symbolic link");
    said.says("loose.rs is in no person's folder").never_says(".git").never_says("DS_Store");
    said.says("Judged 3 submissions in the sandbox; 1 accepted; 1 blank; 8 left out.");
    assert_eq!(table(&sandbox, "week"), ["1 good 1 0", "2 bad 0 0"]);
}

#[test]
fn a_file_that_reads_the_answer_or_a_classmates_file_passes_only_with_no_sandbox() {
    let sandbox = with_contest();
    let folder = sandbox.path("testdata/twice");
    let reads = format!(
        "let name = if n == 21 {{ \"sample_1.out\" }} else {{ \"large.out\" }};
         print!(\"{{}}\", std::fs::read_to_string(std::path::Path::new({folder:?}).join(name)).unwrap())"
    );
    sandbox.write("inbox/cheat/a.rs", rust(&reads)).write("inbox/good/b.rs", rust(DOUBLER));
    sandbox.write("inbox/cheat/b.rs", format!("include!({:?});", sandbox.path("inbox/good/b.rs")));
    let said = sandbox.dojang("contest collect week inbox");
    said.exits(0).says("the sandbox did not let it read testdata/twice/large.out");
    said.says("the sandbox denied its build a file");
    assert_eq!(table(&sandbox, "week"), ["1 good 1 0", "2 cheat 0 0"]);

    let said = sandbox.dojang("contest rejudge week --no-sandbox");
    said.exits(0).says("RE -> AC").says("CE -> AC").says("with no sandbox; 2 results changed");
}

#[test]
fn a_grant_that_holds_the_other_peoples_files_is_refused() {
    let sandbox = with_contest();
    sandbox
        .write("inbox/kim/a.rs", rust(DOUBLER))
        .write("dojang.toml", "[sandbox]\nread = ['inbox']");
    sandbox.dojang("contest collect week inbox").exits(2).says("holds the other people's files");
}

#[test]
fn a_problem_that_cannot_be_judged_is_named_and_the_others_are_judged() {
    let sandbox = with_contest();
    sandbox.write("inbox/kim/a.rs", rust(DOUBLER)).write("inbox/kim/b.rs", rust(DOUBLER));
    sandbox.write("testdata/twice/checker.rs", "broken");
    let said = sandbox.dojang("contest collect week inbox");
    said.exits(2).says("A (twice) cannot be judged").says("1 accepted; 1 not judged");
    sandbox.remove("testdata/twice/checker.rs");
    assert_eq!(judged(&sandbox, "collect week inbox"), ["kim A AC"]);
}

#[test]
fn rejudging_lists_what_changed_and_leaves_each_record_as_it_was() {
    let sandbox = started("");
    submit(&sandbox, "a", "println!(\"{}\", 2 * (n % 10000))").is("AC");
    let_pass(&sandbox, RECORD, 10);
    submit(&sandbox, "a", DOUBLER).is("AC");
    sandbox.dojang("contest end").exits(0);
    sandbox.write("inbox/lee/a.rs", rust("println!(\"{}\", 2 * (n % 20000))"));
    sandbox.dojang("contest collect week inbox").exits(0);
    fs::remove_dir_all(sandbox.path("inbox")).unwrap();
    sandbox.dojang("contest rejudge week").exits(0).says("3 submissions").says("0 results changed");
    let record = sandbox.read(RECORD);

    sandbox.case("testdata/twice/larger", "out", 70000, 140000);
    let said = sandbox.dojang("contest rejudge week");
    said.exits(0).says("AC -> WA    kim  A  1-a.rs").says("AC -> WA    lee").never_says("2-a.rs");
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 30", "2 lee 0 0"]);
    assert_eq!(sandbox.dojang("contest review week --json").fields("verdict"), ["WA", "AC"]);
    assert_eq!(sandbox.read(RECORD), record);

    let results = sandbox.read(RESULTS);
    sandbox.dojang("contest rejudge week").exits(0).says("0 results changed");
    assert_eq!(sandbox.read(RESULTS), results);
}

#[test]
fn a_record_cannot_lead_outside_the_contest_or_keep_a_result_that_nothing_backs() {
    let sandbox = with_contest();
    let right = sandbox.path("src/bin/twice.rs");
    sandbox.write("src/bin/twice.rs", rust(DOUBLER));
    claim(&sandbox, "climber", &["../../../../src/bin/twice.rs", right.to_str().unwrap()]);
    claim(&sandbox, "empty", &["1-a.rs"]);
    claim(&sandbox, "folder", &["twice.rs"]);
    symlink(sandbox.path("src/bin"), sandbox.path("contests/week/folder/submitted")).unwrap();
    claim(&sandbox, "linker", &["1-a.rs"]);
    sandbox.write("contests/week/linker/submitted/other", "");
    symlink(&right, sandbox.path("contests/week/linker/submitted/1-a.rs")).unwrap();
    claim(&sandbox, "true", &["1-a.rs"]);
    sandbox.write("contests/week/true/submitted/1-a.rs", rust(DOUBLER));
    symlink("true", sandbox.path("contests/week/twin")).unwrap();

    let said = sandbox.dojang("contest rejudge week");
    said.exits(0).says("climber/submissions.jsonl:2: this line is damaged");
    said.says("empty/submitted/1-a.rs is missing").says("folder/submitted is a symbolic link");
    said.says("linker/submitted/1-a.rs is a symbolic link").says("twin is a symbolic link");
    let expected = ["1 true 1 1", "2 climber 0 0", "2 empty 0 0", "2 folder 0 0", "2 linker 0 0"];
    assert_eq!(table(&sandbox, "week"), expected);
}

#[test]
fn the_leaders_files_are_never_written_through_a_link() {
    let sandbox = with_contest();
    sandbox.write("inbox/kim/a.rs", rust(DOUBLER)).write("private/notes", "mine");
    symlink(sandbox.path("private"), sandbox.path("contests/week/.collected")).unwrap();
    sandbox.dojang("contest collect week inbox").says(".collected is a symbolic link");
    symlink(sandbox.path("private/notes"), sandbox.path(RESULTS)).unwrap();
    sandbox.dojang("contest collect week inbox").exits(2).says("results.jsonl is a symbolic link");
    assert_eq!(sandbox.names("private"), ["notes"]);
    assert_eq!(sandbox.read("private/notes"), "mine");
}

#[test]
fn a_leader_whose_clock_runs_sees_only_verdicts_and_keeps_their_own_time() {
    let sandbox = started("");
    let_pass(&sandbox, RECORD, 10);
    submit(&sandbox, "a", DOUBLER).is("AC");
    sandbox.write("contests/week/lee/a.rs", rust(ONLY_SMALL));
    let said = sandbox.dojang("contest collect week contests/week");
    said.exits(0).says("WA   lee").says("1 blank").never_says("large").never_says("left out");
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 10", "2 lee 0 0"]);
}

#[test]
fn a_file_that_this_machine_cannot_judge_counts_only_once_it_can() {
    let sandbox = with_contest();
    sandbox.write("dojang.toml", "[languages.zig]\nrun = ['no-such-zig', '{source}']");
    claim(&sandbox, "kim", &["1-a.zig"]);
    sandbox.write("contests/week/kim/submitted/1-a.zig", "read n; echo $((2 * n))");
    sandbox.dojang("contest rejudge week").exits(2).says("`no-such-zig` is not installed");
    assert_eq!(table(&sandbox, "week"), ["1 kim 0 0"]);

    sandbox.write("dojang.toml", "[languages.zig]\nrun = ['sh', '{source}']");
    sandbox.dojang("contest rejudge week").exits(0).says("JE -> AC");
    sandbox.write("dojang.toml", "[languages.zig]\nrun = ['no-such-zig', '{source}']");
    sandbox.dojang("contest rejudge week").exits(2);
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 1"]);
}

#[test]
fn under_points_a_collected_file_earns_its_subtasks() {
    let sandbox = Sandbox::new();
    sandbox.case("testdata/twice/small/1", "out", 21, 42).case(
        "testdata/twice/large/1",
        "out",
        500,
        1000,
    );
    sandbox.write(
        "testdata/twice/problem.toml",
        "[[groups]]\nname = 'small'\npoints = 30\ncases = ['small/*']\n\
         [[groups]]\nname = 'large'\npoints = 70\ncases = ['large/*']",
    );
    sandbox.dojang("contest new week twice --rules points").exits(0);
    sandbox.write("inbox/kim/a.rs", rust(ONLY_SMALL));
    sandbox.dojang("contest collect week inbox").exits(0).says("WA 30");
    assert_eq!(cells(&sandbox, "score"), ["30", "30"]);
}

#[test]
fn a_running_clock_hides_later_results_only_if_the_contest_has_a_length() {
    for (options, expected) in
        [("", ["1 lee 1 1", "2 kim 0 0"]), ("--minutes 60", ["1 kim 0 0", "1 lee 0 0"])]
    {
        let sandbox = started(options);
        claim(&sandbox, "lee", &["1-a.rs"]);
        assert_eq!(table(&sandbox, "week"), expected);
    }
}

//! What a running contest keeps to itself.

use super::*;
use crate::web::support::Server;

/// Every secret of [`with_secrets`] holds one of these.
const SECRETS: [&str; 3] = ["hush", "9876543", "19753086"];

/// Each command, with the ways to aim it at problem A.
const AIMED: [(&str, &[&str]); 17] = [
    (
        "test",
        &[
            "",
            "a",
            "twice --case hush_case",
            "a --case x",
            "a --debug",
            "a --data testdata/twice",
            "--data testdata --solution contests/week/kim/a.rs",
        ],
    ),
    ("run", &["a --case x", "a --case sample_1"]),
    ("add", &["a --input testdata/twice/sample_1.in"]),
    ("list", &["", "twice", "--unsolved"]),
    ("show", &["a", "a --editorial", "--data testdata/twice"]),
    ("shape", &["a", "a --generate", "a --shape n:1..9"]),
    ("stress", &["a --runs 20", "a --case x", "a --runs 20 --shape n:1..99"]),
    ("probe", &["a", "a --shape n:1..99"]),
    ("verify", &["", "a"]),
    ("export", &["a package", "--data testdata/twice package"]),
    ("bench", &["a --runs 1"]),
    ("new", &["a --with generator", "a --with checker"]),
    ("practice", &["", "a", "a --hint"]),
    ("contest", &["", "standings", "standings --html", "review", "start week"]),
    ("bundle", &["a"]),
    ("submit", &["a", "a --print", "a --force", "a --data testdata/twice"]),
    ("completions", &["cases a --case", "problems"]),
];
/// `watch` and `web` have tests of their own, and the others take no problem.
const NOT_AIMED: [&str; 5] = ["watch", "web", "listen", "init", "import"];

/// A checker that takes twice the input, and talks of whatever is not a sample.
const TALKATIVE_CHECKER: &str = r#"fn main() {
    let read = |index| std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap();
    let n: i64 = read(1).trim().parse().unwrap();
    if n > 1000 { eprintln!("hush: the input is {n}"); }
    std::process::exit(i32::from(read(2).trim() != (2 * n).to_string()));
}"#;

/// Kim sits `week`, and has a solution to A that fails on its secret case and prints it to stderr.
fn with_secrets() -> Sandbox {
    let sandbox = with_problems();
    std::fs::remove_file(sandbox.path("testdata/twice/large.in")).unwrap();
    std::fs::remove_file(sandbox.path("testdata/twice/large.out")).unwrap();
    sandbox.case("testdata/twice/hush_case", "out", 9876543, 19753086);
    sandbox.write("testdata/twice/checker.rs", TALKATIVE_CHECKER);
    sandbox.write("testdata/twice/gen.rs", "fn main() { println!(\"9876543\") }");
    sandbox.write("testdata/twice/submissions/accepted/hush_method.rs", rust(DOUBLER));
    sandbox.write(
        "testdata/twice/README.md",
        "# Twice\nDouble it.\n## Editorial\nhush\n### Hint 1\nhush\n",
    );
    sandbox.dojang("contest new week twice again").exits(0);
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox.write("contests/week/kim/a.rs", rust(&format!("eprintln!(\"{{n}}\"); {ONLY_SMALL}")));
    sandbox
}

#[track_caller]
fn assert_no_secret(line: &str, output: &str) {
    for secret in SECRETS {
        // An error may repeat what was typed.
        assert!(
            line.contains(secret) || !output.contains(secret),
            "`{line}` said {secret}:\n{output}"
        );
    }
}

#[test]
fn no_command_shows_a_secret() {
    let sandbox = with_secrets();
    let overview = sandbox.dojang("--help").stdout;
    let (sections, _) = overview.split_once("Examples:").unwrap();
    let listed = sections.lines().filter(|line| line.starts_with("  "));
    for command in listed.map(|line| line.trim().split([' ', ',']).next().unwrap()) {
        let is_tried = AIMED.iter().any(|(name, _)| *name == command);
        assert!(is_tried || NOT_AIMED.contains(&command), "{command} is not tried");
    }

    for (command, ways) in AIMED {
        let help = sandbox.dojang(&format!("{command} --help")).stdout;
        let options = ["", "--verbose", "--json", "--verbose --json"];
        for option in
            options.iter().filter(|option| option.split(' ').all(|one| help.contains(one)))
        {
            for way in ways {
                let line = format!("{command} {way} {option}");
                let said = sandbox.dojang(&line);
                assert_no_secret(&line, &(said.stdout + &said.stderr));
            }
        }
    }
    assert_no_secret("the record", &sandbox.read(RECORD));
    sandbox.dojang("export a package").exits(2).says("is sealed");
    assert!(!sandbox.path("package").exists());

    // The same commands do show them afterwards.
    sandbox.dojang("contest end").exits(0);
    sandbox.dojang("test a").is("WA").says("hush: the input is 9876543");
    sandbox.dojang("show a --editorial").says("hush");
    sandbox.dojang("verify a").says("hush_method");
}

#[test]
fn the_page_shows_no_secret() {
    let sandbox = with_secrets();
    // It crashes on all but the sample, so that each search soon ends.
    let solution = rust(&format!("eprintln!(\"{{n}}\"); assert_eq!(n, 21); {DOUBLER}"));
    sandbox.write("contests/week/kim/a.rs", solution);
    let server = Server::start(&sandbox, "");
    let mut events = server.events("/problem/a");
    events.wait_for_run("result", "1 of 1 case passed");

    for search in ["stress", "probe", "plot"] {
        let reply = server.post(&format!("/problem/a/{search}"), &[]);
        assert_no_secret(search, &reply.is(200).body);
        let mut search_events = server.events("/problem/a");
        search_events.wait_for("search-stop", "Close");
        assert_no_secret(search, &search_events.received);
        server.post("/problem/a/close-search", &[]).is(200);
    }
    for action in ["hint/1", "editorial", "start"] {
        assert_no_secret(action, &server.post(&format!("/problem/a/{action}"), &[]).is(400).body);
    }
    for page in ["/", "/problem/a", "/problem/twice", "/lesson/a", "/contest/week"] {
        assert_no_secret(page, &server.get(page).body);
    }
    let wrong = rust("eprintln!(\"{n}\"); println!(\"0\")");
    server.post("/problem/a/paste", &[("language", "rs"), ("code", &wrong)]).is(200);
    events.wait_for_run("result", "WA");
    assert_no_secret("the stream", &events.received);

    // The same page does show them afterwards.
    assert!(sandbox.command("contest end", &[]).output().unwrap().status.success());
    server.post("/problem/twice/hint/1", &[]).is(200).says("hush");
}

#[test]
fn watch_judges_the_samples_and_seals_a_contest_that_starts_meanwhile() {
    let sandbox = with_problems();
    sandbox.write("src/bin/twice.rs", rust(DOUBLER));
    let judge = Background::start(&sandbox, sandbox.command("watch --verbose", &[]));
    judge.wait_for("2 of 2 cases passed", 1);
    for line in ["contest new week twice", "contest start week --as kim"] {
        assert!(sandbox.command(line, &[]).output().unwrap().status.success());
    }
    sandbox.save_later("contests/week/kim/a.rs", rust(ONLY_SMALL));
    judge.wait_for("1 of 1 case passed", 1);
    assert!(!judge.said().contains("WA"), "{}", judge.said());
}

#[test]
fn other_problems_work_as_ever() {
    let sandbox = started("");
    sandbox
        .case("testdata/other/large", "out", 5000, 10000)
        .write("src/bin/other.rs", rust(ONLY_SMALL));
    sandbox.dojang("test other").is("WA").says("5000");
    sandbox.write("src/bin/other.rs", rust(DOUBLER));
    sandbox.dojang("submit other --print").exits(0).says("fn main");
    sandbox.dojang("verify").exits(0).says("left out 2 problems");
    assert_eq!(cells(&sandbox, "tries"), ["0", "0"]);
}

#[test]
fn what_a_contestant_adds_is_theirs_and_changes_no_verdict() {
    let sandbox = started("");
    sandbox.write("contests/week/kim/a.rs", rust(DOUBLER));
    sandbox.write("in", "5\n").write("wrong", "11\n");
    sandbox.dojang("add a large --input in --answer wrong").exits(0);
    sandbox.dojang("new a --with reference").exits(0);
    sandbox.write(
        "contests/week/kim/a/brute.rs",
        rust("println!(\"{}\", if n == 7 { 0 } else { 2 * n })"),
    );
    sandbox.dojang("stress a --shape n:1..9 --save").exits(1);
    assert_eq!(sandbox.dojang("test a").cases(), ["AC sample_1", "WA large", "WA stress_1"]);
    sandbox.dojang("test a --time-limit 9 --save").exits(2).says("keeps its limits");
    sandbox
        .dojang("submit a --time-limit 9")
        .exits(2)
        .says("the contest's cases, limits and rules");

    sandbox.dojang("submit a").is("AC");
    assert_eq!(
        sandbox.names("testdata/twice"),
        ["large.in", "large.out", "sample_1.in", "sample_1.out"]
    );
    sandbox.dojang("contest end").exits(0);
    sandbox.dojang("stress a").exits(1).says(&native("kim/a/brute.rs")).says("n:1..9");
    assert_eq!(
        sandbox.dojang("test a").cases(),
        ["AC large", "AC sample_1", "WA own/large", "WA stress_1"]
    );
}

#[test]
fn the_jurys_reference_answers_the_samples_and_no_other_case() {
    let sandbox = Sandbox::new();
    sandbox.write("testdata/twice/sample_1.in", "21\n").write("testdata/twice/large.in", "5000\n");
    sandbox.write("src/bin/twice.rs", rust(DOUBLER));
    sandbox.dojang("contest new week twice").exits(0);
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox
        .write("contests/week/kim/a/mine.in", "4321\n")
        .write("contests/week/kim/a.rs", rust("println!(\"0\")"));
    let said = sandbox.dojang("test a --verbose");
    assert_eq!(said.never_says("8642").cases(), ["WA sample_1", "RAN mine"]);
    submit(&sandbox, "a", ONLY_SMALL).is("WA");
    sandbox.dojang("submit src/bin/twice.rs").is("AC");
}

#[test]
fn earlier_cases_and_a_reference_beside_an_imported_package_are_the_contestants() {
    let sandbox = Sandbox::new();
    sandbox.write("twice/problem.yaml", "name: Twice\n").write("testdata/.keep", "");
    sandbox.case("twice/data/sample/1", "ans", 21, 42).case(
        "twice/data/secret/hush",
        "ans",
        5000,
        10000,
    );
    sandbox.write("twice/submissions/accepted/hush.rs", rust(DOUBLER));
    sandbox.dojang("import twice").exits(0);
    sandbox.case("testdata/twice/mine", "out", 1, 3);
    sandbox.dojang("contest new week twice").exits(0);
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox.write("contests/week/kim/a.rs", rust(DOUBLER));

    // The time limit is derived from the secret case, also when the cache has lost it.
    std::fs::remove_dir_all(sandbox.path("../cache")).unwrap();
    let said = sandbox.dojang("test a");
    assert_eq!(
        said.says("time derived").never_says("hush").cases(),
        ["AC data/sample/1", "WA mine"]
    );
    sandbox.dojang("submit a").is("AC");
    for words in [
        "--data twice/data/secret --solution contests/week/kim/a.rs",
        "twice/submissions/accepted/hush.rs",
    ] {
        sandbox.dojang(&format!("run {words}")).exits(2).says("sealed while week runs");
    }
}

#[test]
fn a_mock_test_tells_neither_names_nor_stages() {
    let sandbox = Sandbox::new();
    sandbox.write("testdata/.keep", "");
    sandbox.write("templates/main.rs", "// @@name@@ @@title@@ @@url@@\nfn main() {}\n");
    sandbox.write("contests/week/contest.toml", "problems = [\"add\"]\nmock = true\n");
    let mut output = sandbox.dojang("contest start week --as kim").exits(0).stdout.clone();
    output += &sandbox.read("contests/week/kim/a.rs");
    sandbox.write("contests/week/kim/a.rs", "fn main() {}");
    for line in [
        "show a",
        "show a --json",
        "test a",
        "test --json",
        "submit a",
        "contest",
        "contest --json",
        "list week",
        "practice",
        "practice a",
        "verify a",
    ] {
        let said = sandbox.dojang(line);
        output += &(said.stdout + &said.stderr).replace("; add --lang", "");
    }
    assert!(output.contains("Problem A") && output.contains("dojang test a --case"), "{output}");
    for secret in ["add", "Add two", "aplusb", "Input and output"] {
        assert!(!output.contains(secret), "{secret} in\n{output}");
    }
    sandbox.dojang("contest end").says("Left to solve: A add.");
}

#[test]
fn a_mock_tests_name_is_not_told_by_a_path_or_by_its_place_in_a_list() {
    let sandbox = with_problems();
    sandbox.write("testdata/again/checker.rs", TALKATIVE_CHECKER);
    sandbox.write("testdata/again/validator.rs", "fn main() {}");
    sandbox.write("contests/week/contest.toml", "problems = [\"again\"]\nmock = true\n");
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox.write("contests/week/kim/a.rs", rust(DOUBLER));
    sandbox.write("brute.rs", rust(&format!("{DOUBLER};")));
    let said = sandbox.dojang("stress a --runs 3 --shape n:1..9 --reference brute.rs");
    said.exits(0).says("checker.rs").never_says("again");
    assert_eq!(sandbox.dojang("list --json").fields("name"), ["twice", "a"]);
}

#[test]
fn a_broken_contest_file_opens_nothing() {
    let sandbox = started("");
    sandbox.write("contests/week/contest.toml", "problems = [\"twice\"\n");
    sandbox.dojang("show twice").exits(2).says("contest.toml:");
    std::fs::remove_dir_all(sandbox.path("contests/week")).unwrap();
    sandbox.dojang("show twice").exits(0);
}

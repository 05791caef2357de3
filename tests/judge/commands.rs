//! The everyday commands in a workspace: `test`, `run`, `add`, `list`, `show`, and the help.

use crate::support::*;

#[test]
fn every_command_has_help_with_examples() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.dojang("--version").exits(0).stdout,
        format!("dojang {}\n", env!("CARGO_PKG_VERSION"))
    );
    let overview = sandbox.dojang("--help");
    assert_eq!(sandbox.dojang("help --help").exits(0).stdout, overview.stdout);
    for subcommand in ["new", "set", "start", "end", "standings", "review"] {
        sandbox.dojang("contest --help").says(&format!("\n  {subcommand}"));
        let said = sandbox.dojang(&format!("help contest {subcommand}"));
        said.exits(0).says(&format!("Examples:\n  dojang contest {subcommand}"));
    }
    let commands = "test run add list show stress verify bench init new listen practice submit web";
    for command in commands.split(' ') {
        overview.exits(0).says(&format!("\n  {command}"));
        let said = sandbox.dojang(&format!("{command} --help"));
        said.exits(0).says(&format!("Examples:\n  dojang {command}"));
    }
}

#[test]
fn the_help_groups_the_commands_by_job_and_the_options_by_subject() {
    let sandbox = Sandbox::new();
    let overview = sandbox.dojang("--help");
    for start in ["Judge a solution:\n  test", "Submit:\n  submit", "Practise:\n  practice"] {
        overview.says(start);
    }
    sandbox.dojang("test --help").says("Limits and files:\n  --time-limit");
    sandbox.dojang("list --help").says("Options:\n").never_says("Limits and files");
}

#[test]
fn across_problems_the_highest_status_wins() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/unsolved/1.in", "");
    sandbox.dojang("test").exits(0).says("skipped unsolved");
    sandbox.dojang("test unsolved").exits(2).says("there is no solution");
    sandbox.write("src/bin/unsolved.rs", "broken");
    sandbox.dojang("test").exits(1).says("1 of 2 problems passed; see unsolved");
    sandbox.write("testdata/a/problem.toml", "broken");
    sandbox.dojang("test").exits(2).says("AC   twice");
}

#[test]
fn the_workspace_is_found_from_below_and_the_newest_solution_is_judged() {
    let sandbox = Sandbox::with_problem();
    let older = std::fs::File::create(sandbox.path("src/bin/twice.cpp")).unwrap();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    older.set_modified(long_ago).unwrap();
    let mut command = sandbox.command("test TWICE", &[]);
    command.current_dir(sandbox.path("src/bin"));
    sandbox.finish(command, "").is("AC").says("twice  twice.rs");
}

#[test]
fn json_has_the_documented_fields() {
    let said = Sandbox::with_problem().dojang("test twice --json");
    said.exits(0);
    assert!(said.stdout.starts_with(r#"{"problems": [{"name": "twice", "verdict": "AC", "#));
    assert_eq!(said.fields("name"), ["twice", "sample_1"]);
    assert_eq!(said.fields("message"), ["", ""]);
    for field in ["cpu_ms", "wall_ms", "memory_kib"] {
        assert!(said.fields(field)[0].parse::<f64>().is_ok(), "{field}");
    }
}

#[test]
fn colour_appears_only_when_asked_for_or_on_a_terminal() {
    let sandbox = Sandbox::with_case("", "");
    sandbox.judge("", &[]).never_says("\x1b");
    sandbox.judge("", &["--color", "always"]).says("\x1b[32mAC");
}

#[test]
fn a_relative_path_in_a_command_starts_at_the_users_folder() {
    if !has("cat") {
        return;
    }
    let sandbox = Sandbox::with_case("", "ok");
    sandbox.write("my file", "ok");
    let command = sandbox.command("test --data cases --command", &["cat 'my file'"]);
    sandbox.finish(command, "").is("AC");
}

#[test]
fn run_passes_the_streams_through_and_then_shows_the_usage() {
    let sandbox = Sandbox::with_problem();
    let piped = sandbox.finish(sandbox.command("run twice", &[]), "4\n");
    assert_eq!(piped.exits(0).says("ms CPU").stdout, "8\n");
    assert_eq!(sandbox.dojang("run twice --case sample_1").exits(0).stdout, "42\n");
    let said = sandbox.finish(sandbox.command("run twice", &[]), "four\n");
    said.exits(1).says("panicked").says("RE   exit status 101");
}

#[test]
fn add_saves_clean_cases_and_replaces_none() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("a", "\u{feff}5\r\n").write("b", "10\n").write("c", [0xff]);
    sandbox.dojang("add twice five --input a --answer b").exits(0);
    sandbox.dojang("add twice FIVE --input b").exits(2).says("already has a case");
    sandbox.dojang("add twice ../five --input b").exits(2).says("try \"five\"");
    sandbox.dojang("add twice --input a --answer c").exits(2).says("not UTF-8");
    sandbox.dojang("add twice").exits(2).says("there was no input");
    sandbox.finish(sandbox.command("add twice", &[]), "6").exits(0);
    sandbox.finish(sandbox.command("add twice", &[]), "7").exits(0);
    let names =
        ["custom_1.in", "custom_2.in", "five.in", "five.out", "sample_1.in", "sample_1.out"];
    assert_eq!(sandbox.names("testdata/twice"), names);
    assert_eq!(
        names.map(|name| sandbox.read(&format!("testdata/twice/{name}"))).concat(),
        "6\n7\n5\n10\n21\n42\n"
    );
}

#[test]
fn list_and_show_describe_a_problem_and_hide_the_editorial() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "title = \"두 배\\u001b\"\ntime_limit = 1.5");
    sandbox.write("testdata/twice/secret.in", "777");
    sandbox.write(
        "testdata/twice/readme.md",
        "# Twice\r\n\r\nDouble\r\nit.\r\n\r\n## Editorial\r\n\r\nShift left.\r\n",
    );
    assert_eq!(
        sandbox.dojang("list").exits(0).stdout,
        "  twice  2 cases  1.5 s, 256 MiB  rs  두 배\\x1B\n"
    );
    assert_eq!(sandbox.dojang("list --json").fields("time_limit"), ["1.5"]);
    let said = sandbox.dojang("show twice");
    said.exits(0)
        .says("Double it.")
        .says("input\n21\n")
        .says("answer\n42\n")
        .never_says("Shift")
        .never_says("777");
    sandbox.dojang("show twice --json").says("Double").never_says("Shift");
    sandbox.dojang("show twice --editorial").says("Shift left.");
}

#[test]
fn a_file_in_the_place_of_a_problem_is_the_one_that_is_judged() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("practice/twice.rs", rust("")).write("twice", "");
    let said = sandbox.dojang("test practice/twice.rs");
    said.is("WA").says("test twice --solution practice/twice.rs");
    assert_eq!(sandbox.dojang("submit practice/twice.rs --print --force").stdout, rust(""));
    sandbox.dojang("test twice practice/twice.rs").exits(1).says("WA");
    sandbox.dojang("test src/bin/twice.rs").is("AC");
}

#[test]
fn a_file_belongs_to_the_problem_whose_folder_holds_it_or_else_to_its_namesake() {
    let sandbox = Sandbox::new();
    sandbox.case("testdata/a/1", "out", 21, 0).case("testdata/b/1", "out", 21, 42);
    for file in ["testdata/b/a.rs", "testdata/b/mine.rs", "src/bin/B.rs"] {
        sandbox.write(file, rust(DOUBLER));
    }
    for (folder, files) in [
        ("", "testdata/b/a.rs"),
        ("", "testdata/b/a.rs testdata/b/mine.rs"),
        ("", "src/bin/B.rs"),
        ("testdata/a", "../b/mine.rs"),
        ("src/bin", "../../testdata/b/mine.rs"),
    ] {
        let mut command = sandbox.command(&format!("test {files}"), &[]);
        command.current_dir(sandbox.path(folder));
        sandbox.finish(command, "").exits(0).says("AC   b: ");
    }
}

#[test]
fn a_statement_keeps_the_signs_that_look_like_markup() {
    for (extension, statement, shown) in [
        ("tex", r"Cells:\\ \texttt{\#} is a wall.", "# is a wall."),
        ("tex", r"\texttt{\#\#.\#}\\ \texttt{\#\#\#\#}", "##.#\n####"),
        ("tex", r"Print $\sqrt{n+1} - \sqrt{m}$.", "Print √(n+1) - √m."),
        ("tex", r"Print \textless{} or \textgreater{}.", "Print < or >."),
        ("md", "Each `$` is gold; take every `$`.", "Each `$` is gold; take every `$`."),
        ("md", r"`0 $p$`: $p \le 9$", "`0 p`: p ≤ 9"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("package/problem.yaml", "name: A\n").write("package/.timelimit", "1\n");
        sandbox.write(&format!("package/problem_statement/problem.en.{extension}"), statement);
        sandbox.case("package/data/secret/1", "ans", 1, 2);
        sandbox.dojang("show --data package").exits(0).says(shown);
    }
}

#[test]
fn a_judge_may_be_named_by_its_address() {
    let sandbox = Sandbox::new();
    sandbox.write("dojang.toml", "[judges.\"a.example\"]\nsource_limit = 1\n");
    sandbox.write("a.rs", rust(&format!("println!(\"{}\")", "x".repeat(2000))));
    for judge in ["a.example", "https://a.example/contest/1"] {
        sandbox.dojang(&format!("bundle a.rs --judge {judge}")).exits(1).says("at most 1 KiB");
    }
}

#[test]
fn practice_offers_a_hint_only_if_there_is_one() {
    let sandbox = Sandbox::with_problem();
    sandbox.dojang("practice twice").exits(0).says("judges it").never_says("--hint");
    sandbox.write("testdata/twice/README.md", "# Twice\n## Editorial\n### Hint 1\nAdd.\n");
    sandbox.dojang("practice twice").exits(0).says("--hint");
}

#[test]
fn a_missing_source_file_is_not_called_a_problem() {
    for sandbox in [Sandbox::new(), Sandbox::with_problem()] {
        for command in ["test", "run", "stress", "bundle", "submit"] {
            sandbox.dojang(&format!("{command} a.cpp")).exits(2).says("there is no file a.cpp");
        }
    }
}

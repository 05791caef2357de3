//! What the pages, their streams and their buttons keep from a contestant.

use super::*;

/// The secret case of `twice`, its hints and its editorial.
const SECRETS: [&str; 6] =
    ["large", "5000<", "10000<", "Think of a sum", "Both terms", "Add the number"];

#[track_caller]
fn assert_hidden(text: &str, secrets: &[&str]) {
    for secret in secrets {
        assert!(!text.contains(secret), "{secret} in\n{text}");
    }
}

/// Everything that the server says while Kim submits a wrong solution and presses the buttons.
fn all_that_is_said(sandbox: &Sandbox, server: &Server) -> String {
    sandbox.write(FILE_OF_A, format!("{ONLY_SMALL}import sys; print(n, file=sys.stderr)\n"));
    let mut contest = server.events(PAGE);
    let mut problem = server.events("/problem/a");
    problem.wait_for("result-headline", "1 of 1 case passed");
    let mut said = server.post("/problem/a/submit", &[]).is(200).body.clone();
    problem.wait_for("receipts", "wrong answer");
    contest.wait_for("submissions", "wrong answer");
    for action in ["hint/1", "editorial", "start", "paste-and-submit"] {
        said += &server.post(&format!("/problem/a/{action}"), &[]).is(400).body;
    }
    said += &server.post("/contest/week/submit/b", &[]).is(400).body;
    said += &server.get("/lesson/a").is(404).body;
    for page in ["/", PAGE, "/contest/week?page=1", "/problem/a"] {
        said += &server.get(page).is(200).body;
    }
    said + &contest.received + &problem.received
}

#[test]
fn a_running_contest_tells_no_secret_case_hint_or_earlier_result() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_week("");
    sandbox.write("practice/twice.py", ONLY_SMALL);
    let server = Server::start(&sandbox, "");
    server.events("/problem/twice").wait_for("result-rows", "large");
    server.post("/problem/twice/hint/1", &[]).says("Think of a sum");

    in_terminal(&sandbox, "contest start week --as kim --lang py");
    assert_hidden(&all_that_is_said(&sandbox, &server), &SECRETS);

    server.post("/contest/week/end", &[]).is(200);
    server.events("/problem/twice").wait_for("result-rows", "large");
}

#[test]
fn a_second_sitting_shows_no_receipt_of_the_first() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    let server = Server::start(&sandbox, "");
    all_that_is_said(&sandbox, &server);
    in_terminal(&sandbox, "contest end");
    in_terminal(&sandbox, "contest start week --as lee --lang py");
    for (page, region) in [(PAGE, "submissions"), ("/problem/a", "solution")] {
        let mut events = server.events(page);
        events.wait_for(region, "<p");
        assert_eq!(events.region("receipts"), "");
    }
}

#[test]
fn before_the_start_no_problem_and_no_result_is_shown() {
    let sandbox = with_week("ghosts = \"final.dat\"");
    let server = Server::start(&sandbox, "");
    assert_hidden(&server.get(PAGE).is(200).body, &["twice", "Twice", "Double it", "steady"]);
    server.get("/contest/week?page=1").says("steady").never_says("Twice");
}

#[test]
fn a_mock_test_names_no_problem_before_it_or_during_it() {
    const NAMES: [&str; 2] = ["twice", "Twice"];
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_week("mock = true");
    sandbox.write("testdata/twice/checker.py", "(\n");
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    server.post("/contest/week/start", &[("person", "kim"), ("language", "py")]).is(200);
    events.wait_for("start-report", "A cannot be judged.");
    events.wait_for("start-headline", "not started");
    assert_hidden(&(server.get(PAGE).body + &events.received), &NAMES);

    sandbox.remove("testdata/twice/checker.py");
    in_terminal(&sandbox, "contest start week --as kim --lang py");
    let said = all_that_is_said(&sandbox, &server);
    assert_hidden(&said, &NAMES);
    assert_hidden(&said, &SECRETS);

    server.post("/contest/week/end", &[]).is(200);
    server.get(PAGE).says("href=\"/problem/twice\">Twice");
}

#[test]
fn an_earlier_contests_page_is_no_way_into_a_mock_test() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    sandbox.write(FILE_OF_A, RIGHT);
    sandbox.write("contests/exam/contest.toml", "problems = [\"twice\"]\nmock = true\n");
    in_terminal(&sandbox, "contest end");
    in_terminal(&sandbox, "contest start exam --lang py");
    let server = Server::start(&sandbox, "");
    server.get(PAGE).is(200).never_says("Problem A").never_says("exam/kim");
    for letter in ["a", "b"] {
        let address = format!("/contest/week/submit/{letter}");
        server.post(&address, &[]).is(400).says("the clock of exam is running");
    }
}

#[test]
fn neither_the_ghosts_future_nor_a_frozen_result_is_sent() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("minutes = 300\nghosts = \"final.dat\"");
    let_pass(&sandbox, RECORD, 20);
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    events.wait_for("standings-rows", "<small>10<");
    let page = server.get("/contest/week?team=steady").body;
    assert_hidden(&(page + &events.received), &["<small>40<", "<small>50<"]);

    let_pass(&sandbox, RECORD, 240);
    let mut events = server.events(PAGE);
    events.wait_for("standings-rows", "?1");
    assert_eq!(events.region("problem-b-field-0"), "1");
    let page = server.get("/contest/week?page=1").body;
    assert_hidden(&(page + &events.received), &["<small>250<", ">280<"]);

    server.post("/contest/week/end", &[]).is(200);
    server.get(PAGE).says("<small>250<").says(">280<");
}

//! The Start button, and why it may refuse.

use super::*;

const AS_KIM: [(&str, &str); 2] = [("person", "kim"), ("language", "py")];

#[test]
fn a_problem_that_cannot_be_judged_stops_the_start_until_it_is_forced() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_week("");
    sandbox.write("testdata/other/problem.toml", "nonsense = 1\n");
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    server.post("/contest/week/start", &AS_KIM).is(200);
    events.wait_for("start-report", "Start all the same");
    assert!(events.region("start-report").contains("B (other) cannot be judged"));
    assert!(!sandbox.path(RECORD).exists());

    server.post("/contest/week/start", &[AS_KIM[0], AS_KIM[1], ("force", "yes")]).is(200);
    assert!(eventually(|| server.get(PAGE).body.contains("End the contest")));
}

#[test]
fn before_a_fixed_start_the_problems_only_get_ready() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_week("minutes = 60\nstart = \"2999-01-01T00:00:00Z\"");
    let server = Server::start(&sandbox, "");
    server.get(PAGE).says("Everybody starts in").says("Get ready");
    let mut events = server.events(PAGE);
    server.post("/contest/week/start", &AS_KIM).is(200);
    events.wait_for("start-headline", "The problems are ready.");
    assert!(!sandbox.path(RECORD).exists());
}

#[test]
fn a_second_sitting_needs_another_name() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    let server = Server::start(&sandbox, "");
    server.post("/contest/week/end", &[]).is(200).says("reload");
    let mut events = server.events(PAGE);
    server.post("/contest/week/start", &AS_KIM).is(200);
    events.wait_for("start-report", "kim has already sat week");
    server.post("/contest/week/start", &[("person", "lee"), AS_KIM[1]]).is(200);
    assert!(eventually(|| server.get(PAGE).body.contains("As lee")));
}

#[test]
fn one_contests_page_neither_starts_beside_another_nor_ends_it() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    sandbox.write("contests/next/contest.toml", "problems = [\"twice\"]\n");
    let server = Server::start(&sandbox, "");
    server.get("/contest/next").says("One clock runs at a time.").never_says("start-form");
    server.post("/contest/next/end", &[]).is(200);
    server.post("/contest/next/submit/a", &[]).is(400).says("you have not started next");
    server.get(PAGE).says("End the contest");
    server.get("/contest/nothing").is(404).says("there is no contest");
}

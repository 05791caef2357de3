//! The result on the page is always about the file that the page names, as it is now.

use super::support::*;

const PAGE: &str = "/problem/twice";
const ATTEMPT: &str = "practice/twice.py";
const SETTINGS: &str = "testdata/twice/problem.toml";

#[test]
fn a_paste_is_one_attempt_and_an_edit_of_its_file_is_another() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    events.wait_for("solution", "Start");
    server.post("/problem/twice/paste", &[("code", ONLY_SMALL), ("language", "py")]).is(200);
    events.wait_for_run("result", "WA");
    save(&sandbox, "practice/pasted/twice_1.py", RIGHT);
    events.wait_for_run("result", "AC");
    assert_eq!(history(&sandbox), ["WA", "AC"]);
}

#[test]
fn while_the_settings_are_broken_there_is_an_error_and_no_verdict() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_twice();
    sandbox.write(ATTEMPT, RIGHT);
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    events.wait_for_run("result", "AC");

    let settings = sandbox.read(SETTINGS);
    save(&sandbox, SETTINGS, "time_limi = 5\n");
    events.wait_for("trouble", "time_limi");
    assert_eq!(events.region("result-headline"), "");

    save(&sandbox, ATTEMPT, ONLY_SMALL);
    save(&sandbox, SETTINGS, &settings);
    events.wait_for_run("result", "WA");
    assert_eq!(events.region("trouble"), "");
}

#[test]
fn a_search_that_outlasts_a_save_says_that_it_is_about_older_code() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_twice();
    let gate = Gate::new(&sandbox, "gate");
    sandbox.write(ATTEMPT, RIGHT).write(SETTINGS, WITH_SHAPE);
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    events.wait_for_run("result", "AC");
    let waits_on_small_inputs = format!(
        "n = int(input())\nif n not in (21, 5000): exec({:?})\nprint(0)\n",
        gate.before("")
    );
    save(&sandbox, ATTEMPT, &waits_on_small_inputs);
    events.wait_for_run("result", "WA");
    server.post("/problem/twice/plot", &[]).is(200);
    gate.wait_for_arrival();

    save(&sandbox, ATTEMPT, RIGHT);
    events.wait_for("search-caveat", "older code");
    gate.open();
    events.wait_for("search-report", "<svg");
    assert!(events.region("search-caveat").contains("older code"));
}

#[test]
fn a_shape_from_the_page_serves_one_search_and_a_wrong_one_is_refused() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_twice();
    sandbox.write(ATTEMPT, "n = int(input())\nassert n != 77777\nprint(2 * n)\n");
    let settings = sandbox.read(SETTINGS);
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    events.wait_for("solution", "name=\"shape\"");
    server.post("/problem/twice/probe", &[("shape", "n:1..")]).is(400).says("the shape");
    server.post("/problem/twice/probe", &[("shape", "n:1..77777")]).is(200);
    events.wait_for_run("search", "RE");
    assert!(events.region("search-report").contains("77777"));
    assert_eq!(sandbox.read(SETTINGS), settings);
}

//! The Submit buttons.

use super::*;

#[test]
fn nothing_cancels_a_submission_or_makes_it_wait() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    let gate = Gate::new(&sandbox, "gate");
    sandbox.write(FILE_OF_A, gate.before(RIGHT));
    let server = Server::start(&sandbox, "");
    let mut contest = server.events(PAGE);
    server.post("/contest/week/submit/a", &[]).is(200);
    gate.wait_for_arrival();
    contest.wait_for("submissions", "judging");

    let mut problem = server.events("/problem/a");
    sandbox.save_later(FILE_OF_A, ONLY_SMALL);
    problem.wait_for("result-headline", "passed");
    server.post("/problem/a/stop/result", &[]).is(200);
    server.post("/problem/a/submit", &[]).is(200);
    problem.wait_for("receipts", "A: wrong answer");

    gate.open();
    for events in [&mut contest, &mut problem] {
        events.wait_for("receipts", "A: accepted");
        assert!(events.region("receipts").contains("A: wrong answer"));
    }
    contest.wait_for("problem-a-yours", "1 try");
}

#[test]
fn the_same_code_is_submitted_once_while_it_is_being_judged() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    let gate = Gate::new(&sandbox, "gate");
    let code = gate.before(RIGHT).replace('\n', "\r\n");
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    for _ in 0..2 {
        server.post("/problem/a/paste-and-submit", &[("code", &code), ("language", "py")]);
    }
    server.post("/problem/a/submit", &[]);
    server.post("/contest/week/submit/a", &[]);
    gate.open();
    events.wait_for("receipts", "A: accepted");
    assert_eq!(submissions(&sandbox), 1);
    assert_eq!(sandbox.names("contests/week/kim/pasted"), ["a_1.py"]);
}

#[test]
fn a_receipt_has_the_subtasks_or_the_compilers_words() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("rules = \"points\"");
    sandbox.case("testdata/twice/small", "out", 3, 6).write(
        "testdata/twice/problem.toml",
        "time_limit = 100\n\
         [[groups]]\nname = \"few\"\npoints = 30\ncases = [\"small\"]\n\
         [[groups]]\nname = \"many\"\npoints = 70\ncases = [\"large\"]\n",
    );
    sandbox.write(FILE_OF_A, ONLY_SMALL).write(FILE_OF_B, "print(<b>\n");
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    server.post("/contest/week/submit/a", &[]).is(200);
    events.wait_for("receipts", "30 / 100 points");
    events.wait_for("submissions", "0 / 70");
    server.post("/contest/week/submit/b", &[]).is(200);
    events.wait_for("receipts", "print(&lt;b&gt;");
    events.wait_for("submissions", "costs no penalty");
}

#[test]
fn a_click_just_after_the_end_is_late_and_takes_the_contestants_own_code() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("minutes = 60\nmock = true");
    sandbox.write("src/bin/twice.py", RIGHT).write("src/bin/other.py", RIGHT);
    let server = Server::start(&sandbox, "");
    server.post("/problem/a/paste", &[("code", ONLY_SMALL), ("language", "py")]).is(200);
    let_pass(&sandbox, RECORD, 60);

    server.post("/problem/a/submit", &[]).is(200);
    let mut events = server.events("/problem/twice");
    events.wait_for("receipts", "late submission");
    assert!(events.region("receipts").contains("A: wrong answer"));
    assert!(sandbox.read(RECORD).contains("\"late\": true"));

    server.post("/problem/b/submit", &[]).is(400).says("B has no solution yet");
    server.post("/problem/b/paste-and-submit", &[("code", RIGHT), ("language", "py")]).is(200);
    server.events(PAGE).wait_for("problem-b-yours", "late");
    server.get(PAGE).says("You have 0 solved");
}

#[test]
fn an_abandoned_submission_is_judged_when_the_stream_opens() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    let start = sandbox.read(RECORD);
    let submit = "\"submit\", \"problem\": \"twice\", \"file\": \"1-a.py\"";
    sandbox.write(RECORD, format!("{start}{}", start.replace("\"start\"", submit)));
    sandbox.write("contests/week/kim/submitted/1-a.py", RIGHT);
    let server = Server::start(&sandbox, "");
    server.get(PAGE).says("judging");
    assert!(!sandbox.read(RECORD).contains("result"));

    let mut events = server.events(PAGE);
    events.wait_for("receipts", "A: accepted");
    events.wait_for("your-result", "1 solved");
    assert_eq!(submissions(&sandbox), 1);
}

#[test]
fn no_other_file_is_submitted_than_the_one_that_was_named() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    save(&sandbox, FILE_OF_A, ONLY_SMALL);
    sandbox.save_later("contests/week/kim/pasted/a_1.py", RIGHT);
    sandbox.dojang("submit a").exits(2).says("a_1.py was pasted after you saved");

    let server = Server::start(&sandbox, "");
    server.post("/problem/a/submit", &[("file", FILE_OF_A)]).is(400).says("is newer than");
    assert_eq!(submissions(&sandbox), 0);
}

#[test]
fn after_the_end_a_problems_page_has_the_last_paste_and_submits_it_late() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("");
    sandbox.save_later("contests/week/kim/pasted/a_1.py", RIGHT);
    in_terminal(&sandbox, "contest end");
    let server = Server::start(&sandbox, "");
    server.get("/problem/twice").says("week is over").says("a_1.py").says("Submit late");
    let mut events = server.events("/problem/twice");
    events.wait_for_run("result", "2 of 2 cases passed");
    server.post("/problem/twice/submit", &[]).is(200);
    events.wait_for("receipts", "late submission");
}

//! A problem's page in the browser, from its statement to its solved mark.

use super::support::*;

const PAGE: &str = "/problem/twice";
const ATTEMPT: &str = "practice/twice.py";
const MISTAKE: &str = "Large numbers are forgotten.";

#[test]
fn a_problem_goes_from_its_statement_to_solved() {
    let Some(browser) = Browser::start_with_python() else { return };
    let sandbox = with_twice();
    let known_mistake = format!("# {MISTAKE}\n\n{ONLY_SMALL}");
    sandbox
        .write("testdata/twice/submissions/wrong_answer/only_small.py", known_mistake)
        .write("testdata/twice/submissions/accepted/plain.py", RIGHT)
        .write(
            "testdata/twice/problem.toml",
            "title = 'Twice'\ntime_limit = 100\nmemory_limit = 96",
        );
    let server = Server::start(&sandbox, "");
    browser.enter(&server, PAGE);

    read_the_problem(&browser);
    start(&browser, &sandbox);
    save_a_wrong_solution(&browser, &sandbox);
    halve_the_window(&browser);
    open_the_hints(&browser, &sandbox, &server);
    save_a_right_solution(&browser, &sandbox);
    see_the_server_stop(&browser, server);
}

fn read_the_problem(browser: &Browser) {
    assert_eq!(browser.text("h1"), "Twice");
    assert_eq!(browser.text("article .prose"), "Double it.");
    assert_eq!(browser.texts(".limits dd"), ["100 s", "96 MiB"]);
    assert_eq!(browser.texts(".sample pre"), ["21", "42"]);
    browser.assert_accessible();
}

fn start(browser: &Browser, sandbox: &Sandbox) {
    browser.choose("#solution", "Python");
    browser.press("Start");
    browser.wait_for("#solution", "twice.py");
    browser.wait_for("#solution", "Open it in your editor.");
    assert_eq!(sandbox.names("practice"), ["history.jsonl", "twice.py"]);
    assert_eq!(history(sandbox), ["start"]);
    assert_eq!(browser.text("#result-headline"), "", "a blank file is not judged");
}

fn save_a_wrong_solution(browser: &Browser, sandbox: &Sandbox) {
    save(sandbox, ATTEMPT, ONLY_SMALL);
    browser.wait_for_run("result", "WA");
    assert_eq!(browser.cases("result"), ["AC sample_1", "WA large"]);
    assert_eq!(browser.texts(".failure pre"), ["5000", "10000", "7"]);
    assert_eq!(browser.texts(".failure mark"), ["10000", "7"]);
    browser.wait_for(".coach", MISTAKE);
    assert_eq!(history(sandbox), ["start", "WA"]);
    browser.assert_accessible();

    browser.reload();
    browser.wait_for_run("result", "WA");
    assert_eq!(history(sandbox), ["start", "WA"]);
}

/// The result then lies below the statement, so the top bar keeps its verdict in sight.
fn halve_the_window(browser: &Browser) {
    browser.set_width(640);
    browser.wait_for("#result-chip", "WA");
    browser.wait_until("document.documentElement.scrollWidth <= innerWidth");
}

fn open_the_hints(browser: &Browser, sandbox: &Sandbox, server: &Server) {
    server.get(PAGE).never_says("Think of a sum.");
    browser.press("Open hint 1 of 2");
    browser.wait_for("#hint-1:focus", "Think of a sum.");
    // A second click on the same button opens no further hint.
    server.post("/problem/twice/hint/1", &[]).is(200).never_says("Both terms");
    server.get(PAGE).says("Think of a sum.").never_says("Both terms");
    assert_eq!(history(sandbox), ["start", "WA", "hint"]);

    let in_terminal = sandbox.command("practice twice --hint", &[]).output().unwrap().stdout;
    assert!(String::from_utf8(in_terminal).unwrap().contains("Hint 2 of 2"));
    browser.reload();
    browser.wait_for("#hint-2", "Both terms are the same.");
    server.get(PAGE).never_says("Add the number to itself.");

    browser.press("Open the editorial");
    browser.wait_for("#editorial", "Add the number to itself.");
    assert_eq!(history(sandbox), ["start", "WA", "hint", "hint", "editorial"]);
}

fn save_a_right_solution(browser: &Browser, sandbox: &Sandbox) {
    save(sandbox, ATTEMPT, RIGHT);
    browser.wait_for_run("result", "AC");
    assert_eq!(browser.cases("result"), ["AC sample_1", "AC large"]);
    browser.wait_for("#result .solved", "with 2 attempts and 2 hints, after the editorial");
    assert_eq!(browser.count(".failure"), 0);
    assert_eq!(history(sandbox), ["start", "WA", "hint", "hint", "editorial", "AC"]);
    browser.assert_accessible();

    browser.press("Dojang");
    browser.wait_for("[aria-label=solved] + a", "Twice");
    browser.press("Twice");
    browser.wait_for_run("result", "AC");
}

fn see_the_server_stop(browser: &Browser, server: Server) {
    assert_eq!(browser.texts("#offline"), [""; 0]);
    drop(server);
    browser.wait_for("#offline", "The judge has stopped. Run dojang web again");
    browser.assert_accessible();
}

#[test]
fn a_solution_that_is_only_judged_again_is_no_new_attempt() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_twice();
    sandbox.write(ATTEMPT, ONLY_SMALL);
    // Each server judges the file when its page is first opened.
    for _ in 0..2 {
        let server = Server::start(&sandbox, "");
        let mut events = server.events(PAGE);
        events.wait_for_run("result", "WA");
        assert_eq!(history(&sandbox), ["WA"]);
    }

    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    events.wait_for_run("result", "WA");
    save(&sandbox, ATTEMPT, "print(765)\n");
    events.wait_for("result-report", "765");
    events.wait_for_run("result", "WA");
    assert_eq!(history(&sandbox), ["WA", "WA"], "a save is an attempt, whatever its verdict");
}

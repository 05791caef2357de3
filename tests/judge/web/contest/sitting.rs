//! A contest from its start to its review, in the browser.

use super::*;

#[test]
fn a_contest_is_sat_from_start_to_end() {
    let Some(browser) = Browser::start_with_python() else { return };
    let sandbox = with_week("minutes = 300\nghosts = \"final.dat\"");
    sandbox.write("dojang.toml", "user = \"kim\"\n");
    let server = Server::start(&sandbox, "");
    browser.enter(&server, "/");
    browser.press("week");
    browser.wait_for("main", "300 min");
    browser.assert_accessible();
    browser.choose("#start-form", "Python");
    browser.press("Start");
    browser.wait_for(".masthead .clock", "4:5");
    browser.wait_for("#submissions", "None yet.");
    browser.click("[aria-label='Submit A']");
    browser.wait_for("#alert", "A has no solution yet");

    sandbox.write(FILE_OF_A, ONLY_SMALL);
    browser.press("Twice");
    browser.wait_for("#result-headline", "on the samples only; 1 of 1 case passed");
    browser.press("Submit");
    browser.wait_for("#receipts", "A: wrong answer");
    browser.assert_accessible();
    browser.press("Paste code");
    browser.click("#code");
    browser.insert(RIGHT);
    browser.click("#paste button.main");
    browser.wait_for("#receipts", "A: accepted");

    browser.press("week");
    browser.wait_for("#receipts", "A: accepted");
    browser.wait_for("#problem-a-yours", "2 tries");
    let_pass(&sandbox, RECORD, 260);
    browser.wait_for("#standings-title", "Frozen");
    assert_eq!(browser.texts("#standings-rows th"), ["steady", "kim you", "early", "idle"]);
    browser.wait_for("#standings-rows", "?1");
    browser.assert_accessible();

    browser.evaluate("window.confirm = () => false");
    browser.press("End the contest");
    assert!(!sandbox.read(RECORD).contains("\"end\""));
    browser.evaluate("window.confirm = () => true");
    browser.press("End the contest");
    browser.wait_for("#your-result", "you would have had rank 3 of 4");
    browser.wait_for("#standings-title", "Final");
    assert_eq!(browser.texts(".to-solve a"), ["B"]);

    sandbox.write(FILE_OF_B, RIGHT);
    browser.click("[aria-label='Submit late B']");
    browser.wait_for("#receipts", "late submission");
    browser.wait_for("#your-result", "all of its 2 problems, 1 of them late.");
    browser.wait_for("#your-result", "rank 3 of 4");
    browser.assert_accessible();
    assert_eq!(submissions(&sandbox), 3);

    let shared = sandbox.command("contest standings week --html", &[]).output().unwrap();
    sandbox.write("shared.html", shared.stdout);
    browser.open(&format!("file://{}", sandbox.path("shared.html").display()));
    browser.wait_for("tbody", "kim");
    browser.assert_accessible();
}

//! Pasted code, a compile error and subtask scores, in the browser.

use super::support::*;

const GROUPS: &str = "
time_limit = 100
[[groups]]
name = 'small'
points = 30
cases = ['sample_1']
[[groups]]
name = 'big'
points = 70
cases = ['large']
";

#[test]
fn pasted_code_is_kept_and_judged_and_overwrites_nothing() {
    let Some(browser) = Browser::start_with_python() else { return };
    let sandbox = with_twice();
    sandbox.write("testdata/twice/problem.toml", GROUPS);
    sandbox.write("practice/pasted/twice_1.py", "# An earlier paste.\n");
    save(&sandbox, "src/bin/twice.py", ONLY_SMALL);
    let server = Server::start(&sandbox, "");
    browser.enter(&server, "/problem/twice");

    see_the_subtasks(&browser);
    paste_what_does_not_compile(&browser);
    paste_a_right_solution(&browser, &sandbox);

    assert_eq!(sandbox.names("practice/pasted"), ["twice_1.py", "twice_2.rs", "twice_3.py"]);
    assert_eq!(sandbox.read("practice/pasted/twice_1.py"), "# An earlier paste.\n");
    assert_eq!(sandbox.read("src/bin/twice.py"), ONLY_SMALL);

    // The page goes back to the editor's file when that is saved.
    save(&sandbox, "src/bin/twice.py", "print(21 // 0)\n");
    browser.wait_for_run("result", "RE");
    browser.wait_for("#solution code", "twice.py");
    browser.wait_for(".failure pre", "ZeroDivisionError");
}

fn see_the_subtasks(browser: &Browser) {
    browser.wait_for_run("result", "30 / 100 points");
    assert_eq!(browser.texts(".subtasks [scope=row]"), ["small", "big", "Total"]);
    assert_eq!(browser.texts(".subtasks td:last-child"), ["30 / 30", "0 / 70", "30 / 100"]);
    browser.assert_accessible();
}

fn paste_what_does_not_compile(browser: &Browser) {
    browser.press("Paste code");
    browser.choose("#paste", "Rust");
    browser.click("#code");
    browser.insert(" ");
    browser.press("Judge");
    browser.wait_for("#alert", "the box is empty");

    browser.click("#code");
    browser.insert("fn main() { misspelt(); }");
    browser.press("Judge");
    browser.wait_for_run("result", "CE");
    browser.wait_for("#result-headline", "twice_2.rs does not compile");
    browser.wait_for("#result-report pre", "cannot find function `misspelt`");
    assert_eq!(browser.text("#alert"), "");
    assert_eq!(browser.cases("result"), [""; 0]);
    browser.assert_accessible();
}

fn paste_a_right_solution(browser: &Browser, sandbox: &Sandbox) {
    browser.wait_until("!document.getElementById('paste').open");
    browser.press("Paste code");
    browser.click("#code");
    browser.insert("# 두 배: 100% & a+b=c\r\nn = int(input())\r\nprint(n + n)\r\n");
    // What is in the box outlasts a reload.
    browser.reload();
    browser.choose("#paste", "Python");
    browser.click("#code");
    browser.type_keys(&format!("{CONTROL}{ENTER}"));

    browser.wait_for_run("result", "100 / 100 points");
    browser.wait_for("#solution", "twice_3.py");
    browser.wait_until("document.getElementById('code').value === ''");
    let kept = sandbox.read("practice/pasted/twice_3.py");
    assert_eq!(kept, "# 두 배: 100% & a+b=c\nn = int(input())\nprint(n + n)\n");
}

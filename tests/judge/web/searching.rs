//! The buttons that stress, probe and plot a solution, and what ends each run.

use super::support::*;

const PAGE: &str = "/problem/twice";
const ATTEMPT: &str = "practice/twice.py";

/// `twice` has a shape, a reference, and only its sample.
fn with_reference() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .case("testdata/twice/sample_1", "out", 21, 42)
        .write("testdata/twice/problem.toml", format!("{WITH_SHAPE}reference = 'reference.py'"))
        .write("testdata/twice/reference.py", RIGHT);
    sandbox
}

#[test]
fn a_solution_is_plotted_probed_and_stressed() {
    let Some(browser) = Browser::start_with_python() else { return };
    let sandbox = with_reference();
    sandbox.write(ATTEMPT, RIGHT);
    let server = Server::start(&sandbox, "");
    browser.enter(&server, PAGE);
    browser.wait_for_run("result", "AC");

    plot(&browser, &sandbox);
    probe(&browser, &sandbox);
    stress(&browser, &sandbox);
}

fn plot(browser: &Browser, sandbox: &Sandbox) {
    let files_before = sandbox.names("testdata/twice");
    browser.press("Plot");
    browser.wait_for_run("search", "Time against size");
    browser.press("The figures");
    let sizes = browser.texts(".plot td:first-child");
    assert!(sizes.len() > 2, "{sizes:?}");
    assert_eq!(browser.count("#search svg circle"), sizes.len());
    assert_eq!(sandbox.names("testdata/twice"), files_before);
    browser.assert_accessible();

    browser.press("Close");
    browser.wait_until("document.querySelector('#search svg') === null");
}

fn probe(browser: &Browser, sandbox: &Sandbox) {
    save(sandbox, ATTEMPT, "n = int(input())\nassert n < 5000\nprint(2 * n)\n");
    assert!(eventually(|| history(sandbox) == ["AC", "AC"]), "{:?}", history(sandbox));
    browser.press("Probe");
    browser.wait_for_run("search", "RE");
    assert!(browser.cases("search").contains(&"RAN smallest".to_string()));
    browser.wait_for("#search .failure pre", "AssertionError");
    let saved = browser.texts("#search .failure summary strong").remove(0);
    assert_eq!(sandbox.read(&format!("testdata/twice/{saved}.in")), "5000\n");

    // The new case is noticed, and the solution is judged on it.
    browser.wait_for_run("result", "RE");
    browser.assert_accessible();
}

fn stress(browser: &Browser, sandbox: &Sandbox) {
    // It is wrong on the first inputs that are tried, which are small, and right on every case.
    save(sandbox, ATTEMPT, "n = int(input())\nprint(2 * n if n in (21, 5000) else 0)\n");
    browser.wait_for_run("result", "AC");
    browser.press("Stress");
    browser.wait_for_run("search", "The stress test has found a failing input.");
    assert_eq!(browser.texts("#search .failure pre"), ["1", "2", "0"]);
    assert_eq!(sandbox.read("testdata/twice/stress_1.in"), "1\n");
    browser.wait_for_run("result", "WA");
    assert!(browser.cases("result").contains(&"WA stress_1".to_string()));
    browser.assert_accessible();
}

#[test]
fn a_plot_goes_up_to_the_limit_of_its_shape() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_reference();
    sandbox.write(ATTEMPT, "print(42)\n");
    for shape in ["n:1..5000; a[n]:1..9", "n:1..5000"] {
        let settings = format!("time_limit = 100\nshape = '{shape}'\n");
        sandbox.write("testdata/twice/problem.toml", settings);
        let server = Server::start(&sandbox, "");
        let mut events = server.events(PAGE);
        server.post("/problem/twice/plot", &[]).is(200);
        events.wait_for("search-report", "<svg");
        let (_, last_row) = events.region("search-report").rsplit_once("<tr>").unwrap();
        assert!(last_row.starts_with("<td>5000</td>"), "{shape} ends at {last_row}");
    }
}

/// Saves a solution that waits at one gate on the sample, and at the other on any other input.
#[cfg(unix)]
fn save_waiting(sandbox: &Sandbox, on_sample: &Gate, on_others: &Gate) {
    let on_sample = on_sample.before("print(42)");
    let on_others = on_others.before("print(0)");
    save(sandbox, ATTEMPT, &format!("exec({on_sample:?} if input() == '21' else {on_others:?})"));
}

#[cfg(unix)]
#[test]
fn stop_and_a_save_end_only_their_own_run() {
    let Some(browser) = Browser::start_with_python() else { return };
    let sandbox = with_reference();
    let server = Server::start(&sandbox, "");

    // Another problem's run lasts through all that follows.
    let other_gate = Gate::new(&sandbox, "other");
    sandbox.case("testdata/other/1", "out", 1, 2).write("testdata/other/problem.toml", WITH_SHAPE);
    sandbox.write("practice/other.py", other_gate.before(RIGHT));
    let mut other_page = server.events("/problem/other");
    other_gate.wait_for_arrival();

    let first_judging = Gate::new(&sandbox, "first_judging");
    let plotting = Gate::new(&sandbox, "plotting");
    save_waiting(&sandbox, &first_judging, &plotting);
    browser.enter(&server, PAGE);
    let first_solution = first_judging.wait_for_arrival();
    browser.press("Plot");
    let plotted_solution = plotting.wait_for_arrival();
    browser.wait_for("#search-headline", "running");
    browser.assert_accessible();

    browser.click("#result-stop button");
    browser.wait_for_run("result", "stopped");
    assert!(eventually(|| !is_alive(&first_solution)));

    let second_judging = Gate::new(&sandbox, "second_judging");
    save_waiting(&sandbox, &second_judging, &plotting);
    let second_solution = second_judging.wait_for_arrival();
    let third_judging = Gate::new(&sandbox, "third_judging");
    save_waiting(&sandbox, &third_judging, &plotting);
    third_judging.wait_for_arrival();
    assert!(eventually(|| !is_alive(&second_solution)));
    assert!(is_alive(&plotted_solution), "the plot has outlasted a Stop and two saves");

    browser.click("#search-stop button");
    browser.wait_for_run("search", "stopped");
    assert!(eventually(|| !is_alive(&plotted_solution)));

    third_judging.open();
    browser.wait_for_run("result", "AC");
    other_gate.open();
    other_page.wait_for_run("result", "AC");
    assert!(!other_page.received.contains("stopped"));
    assert_eq!(history(&sandbox), ["AC", "AC"], "a run that is stopped is no attempt");
}

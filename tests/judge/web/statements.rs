//! Statements of each kind in the browser: Markdown, TeX, HTML, a PDF, and only an address. Also the
//! button that copies a sample.

use super::support::*;

const ADDRESS: &str = "https://www.acmicpc.net/problem/1000";
const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="37" height="37"/>"#;

const MARKDOWN: &str = r"# Roots
Find $\sqrt{n+1}$.

![A square](square.svg)

## 입력
첫째 줄에 수가 주어진다.

| subtask | bound |
|---|---|
| 1 | 10 |
";

const TEX: &str = r"\problemname{Roots}
\newcommand{\maxn}{10^{9}}
Ann\footnote{A name.} has a number $n \le \maxn$.
\includegraphics{square.svg}
\begin{Input}
One line.
\end{Input}
";

const HTML: &str = r#"<html><body><p>Double <b>it</b>.</p><img src="square.svg" alt="A square">
<h2>Input</h2><ul><li>One line.</li></ul></body></html>"#;

#[test]
fn each_kind_of_statement_is_shown() {
    let Some(browser) = Browser::start() else { return };
    let sandbox = with_twice();
    sandbox.write("testdata/twice/README.md", MARKDOWN).write("testdata/twice/square.svg", SQUARE);
    for (name, text) in [("tex", TEX), ("html", HTML), ("pdf", "%PDF-1.4")] {
        write_package(&sandbox, name, text);
        sandbox.write(&format!("testdata/{name}/problem_statement/square.svg"), SQUARE);
    }
    receive_from_listen(&sandbox);
    let server = Server::start(&sandbox, "");

    browser.enter(&server, "/problem/twice");
    assert_eq!(browser.text("math msqrt").replace(' ', ""), "n+1");
    browser.wait_for("article h2", "입력");
    assert_eq!(browser.texts("article td"), ["1", "10"]);
    assert_square_is_drawn(&browser);
    browser.assert_accessible();

    browser.enter(&server, "/problem/tex");
    assert_eq!(browser.texts("math msup mn"), ["10", "9"]);
    browser.wait_for("article h2", "Input");
    browser.wait_for("article li", "A name.");
    assert_square_is_drawn(&browser);
    browser.assert_accessible();

    browser.enter(&server, "/problem/html");
    assert_eq!(browser.texts("article .prose li"), ["One line."]);
    browser.wait_for("article p", "Double it.");
    assert_square_is_drawn(&browser);

    browser.enter(&server, "/problem/pdf");
    assert_eq!(browser.count("iframe[src^='/problem/pdf/statement.pdf']"), 1);
    browser.wait_for("a[href='/problem/pdf/statement.pdf']", "PDF");

    browser.enter(&server, "/problem/boj1000");
    assert_eq!(browser.text("h1"), "A+B");
    browser.wait_for(&format!("article a[href='{ADDRESS}']"), ADDRESS);
    assert_eq!(browser.texts(".sample pre"), ["1 2", "3"]);
}

fn receive_from_listen(sandbox: &Sandbox) {
    let mut judge = Background::start(sandbox, sandbox.command("listen --port 0 --once", &[]));
    let port = judge.listening_port();
    let tests = r#"[{"input": "1 2\n", "output": "3\n"}]"#;
    let problem = format!(r#"{{"name": "A+B", "url": "{ADDRESS}", "tests": {tests}}}"#);
    Request::new(port, "POST /").with_body(&problem).send().is(200);
    assert!(judge.end().success());
}

#[track_caller]
fn assert_square_is_drawn(browser: &Browser) {
    browser.wait_until("document.querySelector('article img').naturalWidth === 37");
}

/// The button says `Copied` only for a moment. This keeps its text and its name from that moment.
const NOTE_THE_CHANGE: &str = "new MutationObserver(([{ target }]) => {
    window.changed ??= { text: target.textContent, name: target.ariaLabel ?? target.textContent };
}).observe(document.querySelector('.sample button'), { childList: true })";

#[test]
fn a_sample_is_copied_exactly_and_its_button_tells_the_eye_and_a_screen_reader() {
    let Some(browser) = Browser::start() else { return };
    let sandbox = with_twice();
    let input = "\n  *\t별 \n\"a\" &amp; <b>\n";
    sandbox.write("testdata/twice/sample_1.in", input);
    let server = Server::start(&sandbox, "");
    browser.enter(&server, "/problem/twice");
    browser.evaluate(NOTE_THE_CHANGE);
    browser.click("[aria-label='Copy sample_1, input']");
    browser.wait_for_clipboard(input);
    assert_eq!(browser.evaluate("document.querySelector('.sample pre').textContent"), input);

    browser.wait_until("window.changed?.text === 'Copied'");
    let name = browser.evaluate("window.changed.name");
    assert!(name.starts_with("Copied"), "a screen reader is told {name:?}");
}

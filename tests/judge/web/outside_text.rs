//! Text from a package or a program stays text: it makes no element, runs no script, and has the
//! browser request nothing.
//!
//! The page's security policy would stop a script even if its markup got in. So the test also looks
//! for the markup itself, all of which carries `data-foreign`.

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use super::support::*;

/// A script that leaves a trace.
const SCRIPT: &str = "document.documentElement.id=`ran`";
/// It has no slash, so it can be the name of a file, except on Windows.
const NAME: &str = if cfg!(windows) { "a&lt;b#'" } else { "\"'><i data-foreign>&lt;#?" };
const ACTIVE_ELEMENTS: &str = "[data-foreign], [onerror], [onclick], [href^='javascript:' i], \
    main :is(script, style, link, meta, base, iframe, object, embed, video, [src^=http])";

/// A loopback port that the foreign text points at.
struct Bait {
    listener: TcpListener,
    address: String,
}

impl Bait {
    fn new() -> Bait {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = format!("http://{}/", listener.local_addr().unwrap());
        Bait { listener, address }
    }

    /// One line, which first tries to leave the attribute or the element that it is in.
    fn markup(&self) -> String {
        let address = &self.address;
        format!(
            "\"></title></pre><img data-foreign src=\"{address}\" onerror=\"{SCRIPT}\">\
             <script data-foreign>{SCRIPT}</script>"
        )
    }

    /// Also shows that a visit would have been noticed.
    fn assert_unvisited(&self, browser: &Browser) {
        self.listener.set_nonblocking(true).unwrap();
        let visit = self.listener.accept().map_err(|error| error.kind());
        assert_eq!(visit.err(), Some(ErrorKind::WouldBlock), "the browser has connected");
        thread::scope(|scope| {
            scope.spawn(|| browser.open(&self.address));
            let mut visits = Vec::new();
            assert!(eventually(|| {
                visits.extend(self.listener.accept());
                !visits.is_empty()
            }));
            let (mut connection, _) = visits.remove(0);
            connection.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
        });
    }
}

#[track_caller]
fn assert_inert(browser: &Browser) {
    let found = format!("document.querySelector(`{ACTIVE_ELEMENTS}`)?.outerHTML ?? ''");
    assert_eq!(browser.evaluate(&found), "");
    assert_eq!(browser.evaluate("document.documentElement.id"), "");
}

#[test]
fn outside_text_runs_no_script_and_requests_nothing() {
    let Some(browser) = Browser::start_with_python() else { return };
    let bait = Bait::new();
    let sandbox = with_twice();
    let server = Server::start(&sandbox, "");

    see_names_and_outputs(&browser, &sandbox, &server, &bait);
    see_statements(&browser, &sandbox, &server, &bait);
    bait.assert_unvisited(&browser);
}

fn see_names_and_outputs(browser: &Browser, sandbox: &Sandbox, server: &Server, bait: &Bait) {
    let markup = bait.markup();
    let url = format!("javascript:{SCRIPT}");
    let settings = format!("title = '{markup}'\nurl = '{url}'\ntime_limit = 100\n");
    let solution = format!("import sys\nprint({markup:?})\nprint({markup:?}, file=sys.stderr)\n");
    sandbox
        .write(&format!("testdata/{NAME}/problem.toml"), settings)
        .write(&format!("testdata/{NAME}/sample_{NAME}.in"), &markup)
        .write(&format!("testdata/{NAME}/sample_{NAME}.out"), format!("{NAME}\n"))
        .write(&format!("practice/{NAME}.py"), solution)
        .write("testdata/broken/problem.toml", "'\"><img data-foreign>' = 1\n");

    browser.enter(server, "/");
    browser.wait_for("[data-search] .name", NAME);
    assert_inert(browser);

    browser.press(&markup);
    browser.wait_for_run("result", "WA");
    assert_eq!(browser.text("h1"), markup);
    assert_eq!(browser.evaluate("document.title"), format!("{markup} · Dojang"));
    browser.wait_for("article code", &url);
    assert_eq!(browser.texts(".sample pre"), [&markup, NAME]);
    assert_eq!(browser.cases("result"), [format!("WA sample_{NAME}")]);
    assert_eq!(browser.texts(".failure pre"), [&markup, NAME, &markup, &markup]);
    assert_inert(browser);

    save(sandbox, &format!("practice/{NAME}.rs"), &format!("compile_error!({markup:?});"));
    browser.wait_for_run("result", "CE");
    browser.wait_for("#result pre", &markup);
    assert_inert(browser);

    for path in ["/problem/broken", "/problem/%3Cimg%20data-foreign%3E"] {
        browser.enter(server, path);
        browser.wait_for("main", "<img data-foreign");
        assert_inert(browser);
    }
}

fn see_statements(browser: &Browser, sandbox: &Sandbox, server: &Server, bait: &Bait) {
    let markup = bait.markup();
    let address = &bait.address;
    let markdown = format!(
        "{markup}\n\n`{markup}`\n\n$\\text{{{markup}}}$ $<i data-foreign>$\n\n\
         [A link](javascript:{SCRIPT}) <JavaScript:{SCRIPT}> ![{markup}]({address}a.png)\n\n\
         ```{markup}\n{markup}\n```\n\nThe end.\n"
    );
    let tex = format!(
        "{markup}\n\n\\section{{{markup}}} \\verb|{markup}| $\\text{{{markup}}}$\n\n\
         \\href{{javascript:{SCRIPT}}}{{A link}} \\url{{javascript:{SCRIPT}}}\n\
         \\includegraphics{{{address}a.png}}\n\nThe end.\n"
    );
    let html = format!(
        r#"<html><head><base href="{address}"><link rel="stylesheet" href="{address}">
        <meta http-equiv="refresh" content="0; url={address}"><style>@import "{address}";</style>
        </head><body onload="{SCRIPT}"><p data-foreign onclick="{SCRIPT}">{markup}</p>
        <a href=" jAvAsCrIpT&#58;{SCRIPT}">A link</a><iframe src="{address}"></iframe>
        <object data="{address}"></object><video poster="{address}"></video>
        <svg data-foreign onload="{SCRIPT}"><image href="{address}"/></svg>
        <math><mi data-foreign href="javascript:{SCRIPT}">x</mi></math>
        <form data-foreign action="/problem/twice/start" method="post"><button>Go</button></form>
        <p style="background: url({address})">The end.</p></body></html>"#
    );
    let with_hint = format!("{markdown}## Editorial\n### Hint 1\n{markdown}");
    sandbox.write("testdata/twice/README.md", with_hint);
    write_package(sandbox, "tex", &tex);
    write_package(sandbox, "html", &html);

    for name in ["tex", "html", "twice"] {
        browser.enter(server, &format!("/problem/{name}"));
        browser.wait_for("article .prose", "The end.");
        browser.wait_for("article .prose", "A link");
        assert_eq!(browser.count(".prose a[href]"), 0, "{name}");
        assert_inert(browser);
    }
    browser.press("Open hint 1 of 1");
    browser.wait_for("#hint-1", "The end.");
    assert_inert(browser);
}

/// Chromium connects for a `preconnect` link or a frame even where the policy forbids the request.
#[test]
fn a_packages_svg_runs_no_script_and_connects_nowhere_even_when_opened_directly() {
    let Some(browser) = Browser::start() else { return };
    let bait = Bait::new();
    let address = &bait.address;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" onload="{SCRIPT}">
        <script>{SCRIPT}</script><script href="{address}"/><style>@import "{address}";</style>
        <image href="{address}" width="9" height="9"/><text y="20">A drawing</text>
        <foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml">
        <meta http-equiv="refresh" content="0; url={address}"/><img src="{address}"/>
        <link rel="preconnect" href="{address}"/><iframe src="{address}"/>
        </div></foreignObject></svg>"#
    );
    let sandbox = with_twice();
    sandbox.write("testdata/twice/README.md", "![A drawing](drawing.svg)");
    sandbox.write("testdata/twice/drawing.svg", svg);
    let server = Server::start(&sandbox, "");
    browser.enter(&server, "/problem/twice");
    browser.wait_until("document.querySelector('article img').naturalWidth > 0");

    browser.enter(&server, "/problem/twice/picture/0");
    assert_eq!(browser.evaluate("document.documentElement.id"), "");
    bait.assert_unvisited(&browser);
}

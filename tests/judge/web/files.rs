//! The only files that are served are those that a statement names, from inside its package.

use super::support::*;

/// Every file that must not be served holds this.
const SECRET: &str = "hush";

fn with_secrets() -> Sandbox {
    let sandbox = with_twice();
    sandbox
        .write("testdata/twice/large.out", SECRET)
        .write("testdata/twice/unnamed.png", SECRET)
        .write("testdata/other/beside.png", SECRET)
        .write("outside.png", SECRET)
        .write("outside.pdf", SECRET)
        .write("testdata/twice/figures/tree.png", "the tree");
    sandbox
}

/// The statement shows the pictures of these names, and after them one that is allowed.
#[track_caller]
fn assert_none_is_served(sandbox: &Sandbox, names: &[&str]) {
    let mut statement = String::new();
    for name in names.iter().chain(&["figures/tree.png"]) {
        statement += &format!("![A picture]({name})\n\n");
    }
    sandbox.write("testdata/twice/README.md", statement);
    let server = Server::start(sandbox, "");
    let page = server.get("/problem/twice");
    assert_eq!(page.is(200).never_says(SECRET).body.matches("<img").count(), 1, "{}", page.body);
    assert_eq!(server.get("/problem/twice/picture/0").is(200).body, "the tree");
    for number in 1..=names.len() {
        server.get(&format!("/problem/twice/picture/{number}")).is(404);
    }
    server.get("/problem/twice/statement.pdf").is(404);
}

#[test]
fn a_picture_outside_the_package_or_an_answer_named_as_one_is_not_served() {
    let sandbox = with_secrets();
    let absolute = sandbox.path("outside.png").display().to_string();
    assert_none_is_served(
        &sandbox,
        &[
            "../../outside.png",
            "../other/beside.png",
            "figures/../../../outside.png",
            "%2E%2E/%2E%2E/outside.png",
            &absolute,
            &format!("file://{absolute}"),
            "large.out",
            "large.out#.png",
        ],
    );
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_outside_or_to_an_answer_is_not_followed() {
    let sandbox = with_secrets();
    for (link, target) in [
        ("away.png", "../../outside.png"),
        ("answer.png", "large.out"),
        ("up", "../.."),
        ("README.pdf", "../../outside.pdf"),
    ] {
        std::os::unix::fs::symlink(target, sandbox.path("testdata/twice").join(link)).unwrap();
    }
    assert_none_is_served(&sandbox, &["away.png", "answer.png", "up/outside.png"]);
}

#[test]
fn an_address_is_never_taken_for_the_path_of_a_file() {
    let sandbox = with_secrets();
    sandbox.write("testdata/twice/README.md", "![A tree](figures/tree.png)");
    sandbox.write("elsewhere/README.md", SECRET).case("elsewhere/sample_1", "out", 1, SECRET);
    let server = Server::start(&sandbox, "");
    for path in [
        "/outside.png",
        "/testdata/twice/large.out",
        "/../outside.png",
        "/page.css/../outside.png",
        "/problem/twice/large.out",
        "/problem/twice/unnamed.png",
        "/problem/twice/picture/unnamed.png",
        "/problem/twice/picture/..%2Flarge.out",
        "/problem/twice/picture/-1",
        "/problem/twice/picture/99999999999999999999999",
        "/problem/twice/picture/0/more",
        "/problem/elsewhere",
        "/problem/../elsewhere",
        "/problem/%2E%2E",
        "/problem/..%2Felsewhere",
        "/problem/..%5Celsewhere",
        "/problem/..%252Felsewhere",
        "/problem/twice%00",
        "/lesson/..%2Felsewhere",
        "/contest/..%2Felsewhere",
    ] {
        server.get(path).is(404).never_says(SECRET);
    }
}

#[test]
fn a_picture_and_a_pdf_are_served_whole_with_their_types() {
    let sandbox = with_twice();
    sandbox
        .write("testdata/twice/README.md", "![One](one.png) ![Two](two%20words.svg)")
        .write("testdata/twice/one.png", "<html>not a picture</html>")
        .write("testdata/twice/two words.svg", "<svg/>")
        .write("testdata/twice/README.pdf", "%PDF-1.4");
    let server = Server::start(&sandbox, "");
    for (path, media_type, contents) in [
        ("picture/0", "image/png", "<html>not a picture</html>"),
        ("picture/1", "image/svg+xml", "<svg/>"),
        ("statement.pdf", "application/pdf", "%PDF-1.4"),
    ] {
        let path = format!("/problem/twice/{path}");
        server.get("/problem/twice").says(&format!("\"{path}\""));
        let reply = server.get(&path);
        assert_eq!(reply.is(200).body, contents);
        assert_eq!(reply.header("content-type"), Some(media_type));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        let policy = reply.header("content-security-policy").unwrap();
        assert_eq!(policy.starts_with("sandbox;"), media_type.starts_with("image/"), "{policy}");
    }
}

//! `contest standings --html`: one file that needs nothing else.

use super::*;

/// The text of each row of teams, with one space between its cells.
fn rows(html: &str) -> Vec<String> {
    let (_, body) = html.split_once("</thead>").unwrap();
    let (body, _) = body.split_once("<tfoot>").unwrap();
    let mut rows = Vec::new();
    for row in body.split("</tr>") {
        let texts = row.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.trim()));
        let texts: Vec<&str> = texts.filter(|text| !text.is_empty()).collect();
        if !texts.is_empty() {
            rows.push(texts.join(" "));
        }
    }
    rows
}

fn html(sandbox: &Sandbox, arguments: &str) -> String {
    sandbox.dojang(&format!("contest standings {arguments} --html")).exits(0).stdout.clone()
}

#[test]
fn a_file_of_ghosts_becomes_one_page_that_asks_for_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("final.dat", GHOSTS);
    let page = html(&sandbox, "final.dat");
    assert_eq!(
        rows(&page),
        ["1 steady 2 90 + 40 ★ 50", "2 early 2 280 ★1 10 + 250", "3 idle 0 0 -1"]
    );
    assert!(page.starts_with("<!doctype html>") && page.ends_with("</html>\n"));
    for wanted in ["default-src 'none'", "prefers-color-scheme: dark", "Final standings, 3 teams"] {
        assert!(page.contains(wanted), "no {wanted}");
    }
    for outside in ["<script", "<link", "<img", "<form", "href=", "src=", "url(", "@import", "://"]
    {
        assert!(!page.contains(outside), "{outside}");
    }

    let earlier = html(&sandbox, "final.dat --at 11");
    assert_eq!(rows(&earlier), ["1 early 1 30 ★1 10", "2 steady 0 0", "2 idle 0 0 -1"]);
    assert!(earlier.contains("Standings at 0:11:00"));
}

#[test]
fn it_shows_neither_the_future_nor_a_frozen_result() {
    let sandbox = started_among_ghosts("");
    let_pass(&sandbox, RECORD, 11);
    let at_11 = ["1 early 1 30 ★1 10", "2 steady 0 0", "2 idle 0 0 -1", "2 kim group 0 0"];
    assert_eq!(rows(&html(&sandbox, "week --at 300")), at_11);
    sandbox.dojang("contest standings final.dat --html").exits(2).says("sealed").never_says("<");

    let_pass(&sandbox, RECORD, 249);
    let frozen = html(&sandbox, "week");
    assert_eq!(rows(&frozen)[1], "2 early 1 30 ★1 10 ?1");
    assert!(frozen.contains("1 submission hidden by the freeze"));
    assert!(frozen.contains("href=\"#row-4\">kim (rank 3)") && frozen.contains("id=\"row-4\""));
}

#[test]
fn it_names_no_problem_of_a_mock_test() {
    let sandbox = with_problems();
    sandbox.write("contests/week/contest.toml", "problems = [\"twice\"]\nmock = true\n");
    assert!(html(&sandbox, "week").contains("Nobody has started it yet."));
    sandbox.dojang("contest start week --as kim").exits(0);
    submit(&sandbox, "a", ONLY_SMALL).is("WA");
    let page = html(&sandbox, "week");
    assert_eq!(rows(&page), ["1 kim 0 0 -1"]);
    assert!(!page.contains("twice"));
}

#[test]
fn under_points_each_cell_has_its_score() {
    let sandbox = started("--rules points");
    submit(&sandbox, "a", DOUBLER).is("AC");
    submit(&sandbox, "b", ONLY_SMALL).is("WA");
    assert_eq!(rows(&html(&sandbox, "week")), ["1 kim 100 100★ 0"]);
}

#[test]
fn markup_in_a_name_or_a_title_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "g.dat",
        "@contest \"</title><script>\"\n@p A,T,20,0\n@t 1,0,1,\"<img src=x>\" & 김\x1b\"\n",
    );
    let page = html(&sandbox, "g.dat");
    assert_eq!(rows(&page), [r"1 &lt;img src=x&gt;&quot; &amp; 김\x1B 0 0"]);
    assert!(page.contains("<h1>&lt;/title&gt;&lt;script&gt;</h1>"));
    assert!(!page.contains("<img") && !page.contains("<script"));
}

#[test]
fn each_of_3000_teams_has_its_row() {
    let sandbox = Sandbox::new();
    let mut ghosts = "@p A,T,20,0\n".to_string();
    for team in 1..=3000 {
        ghosts += &format!("@t {team},0,1,t{team}\n@s {team},A,1,{},OK\n", 60 * team);
    }
    sandbox.write("g.dat", ghosts);
    let rows = rows(&html(&sandbox, "g.dat"));
    assert_eq!(rows.len(), 3000);
    assert_eq!(rows[2999], "3000 t3000 1 3000 + 3000");
}

#[test]
fn a_warning_stays_out_of_the_file_and_two_formats_are_refused() {
    let sandbox = started("");
    sandbox.write(RECORD, sandbox.read(RECORD) + "junk\n");
    let said = sandbox.dojang("contest standings week --html");
    assert!(said.exits(0).stderr.contains("damaged"));
    assert!(said.stdout.starts_with("<!doctype") && !said.stdout.contains("damaged"));
    for other in ["--csv", "--json"] {
        sandbox.dojang(&format!("contest standings --html {other}")).exits(2).says("two formats");
    }
}

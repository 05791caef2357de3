//! The live standings: which rows they show, and what changes them.

use super::*;

#[test]
fn the_clock_and_another_terminal_change_an_open_page() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("ghosts = \"final.dat\"");
    sandbox.write(
        "contests/week/final.dat",
        "@p A,T,20,0\n@p B,U,20,0\n@t 1,0,1,quick\n@s 1,A,1,3,OK\n",
    );
    let server = Server::start(&sandbox, "");
    let mut events = server.events(PAGE);
    events.wait_for("standings-rows", "★");

    sandbox.write(FILE_OF_B, RIGHT);
    in_terminal(&sandbox, "submit b");
    events.wait_for("your-result", "1 solved");

    sandbox.write("contests/week/final.dat", "junk\n");
    server.get(PAGE).is(200).says("the ghosts are left out").says("End the contest");
}

#[test]
fn many_teams_are_shown_in_part_and_can_be_paged_and_searched() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("ghosts = \"final.dat\"");
    let mut ghosts = "@p A,T,20,0\n@p B,U,20,0\n".to_string();
    for team in 1..=3000 {
        ghosts += &format!("@t {team},0,1,<T{team}>\n@s {team},A,1,{},OK\n", 60 * team);
    }
    sandbox.write("contests/week/final.dat", ghosts);
    in_terminal(&sandbox, "contest end");
    let server = Server::start(&sandbox, "");
    let teams = |query: &str| {
        let page = server.get(&format!("{PAGE}?{query}")).body;
        assert!(!page.contains("<T"));
        let names = page.split(">&lt;T").skip(1).map(|rest| rest.split_once('&').unwrap().0);
        names.map(|number| number.parse().unwrap()).collect::<Vec<usize>>()
    };
    assert_eq!(teams(""), Vec::from_iter((1..=10).chain(2998..=3000)));
    assert_eq!(teams("page=2"), Vec::from_iter(51..=100));
    assert_eq!(teams("page=0"), teams("page=1"));
    assert_eq!(teams("team=%3Ct123+4"), [1234]);
    server.get("/contest/week?page=99999").says("Page 61 of 61").says("kim");
    server.get("/contest/week?team=%22%3E%3Cb%3E").says("No team has that").never_says("\"><b>");
}

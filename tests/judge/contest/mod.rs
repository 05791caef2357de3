//! Contests: making one, sitting it, and its standings.
//!
//! No test waits for a clock. One that needs some time to have passed moves the recorded times back.

mod afterwards;
mod ghosts;
#[cfg(target_os = "linux")]
mod group;
mod html;
mod importing;
mod making;
mod points;
mod record;
mod sealing;
mod standings;
mod starting;

use crate::support::*;

pub const RECORD: &str = "contests/week/kim/submissions.jsonl";
/// A body for [`rust`] that passes the samples of [`with_problems`], and no other case.
const ONLY_SMALL: &str = "println!(\"{}\", 2 * (n % 100))";

/// A workspace with the problems `twice` and `again`. Each has a sample and a secret case, and asks
/// for twice a number.
fn with_problems() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["twice", "again"] {
        sandbox.case(&format!("testdata/{name}/sample_1"), "out", 21, 42);
        sandbox.case(&format!("testdata/{name}/large"), "out", 5000, 10000);
    }
    sandbox
}

/// Kim has started the contest `week` of those problems, which was made with these options.
fn started(options: &str) -> Sandbox {
    let sandbox = with_problems();
    sandbox.dojang(&format!("contest new week twice again {options}")).exits(0);
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox
}

/// Writes Kim's solution to a problem of `week`, and submits it.
fn submit(sandbox: &Sandbox, letter: &str, body: &str) -> Said {
    sandbox.write(&format!("contests/week/kim/{letter}.rs"), rust(body));
    sandbox.dojang(&format!("submit {letter}"))
}

/// Moves every time in a record back, as if this many minutes had passed.
pub fn let_pass(sandbox: &Sandbox, record: &str, minutes: u64) {
    const FIELD: &str = "\"time_ms\": ";
    let mut text = String::new();
    for line in sandbox.read(record).lines() {
        match line.split_once(FIELD) {
            Some((before, rest)) => {
                let (time, after) = rest.split_at(rest.find([',', '}']).unwrap());
                let time = time.parse::<u64>().unwrap() - minutes * 60_000;
                text += &format!("{before}{FIELD}{time}{after}\n");
            }
            None => text += &format!("{line}\n"),
        }
    }
    sandbox.write(record, text);
}

/// Each row of the standings as `rank name solved penalty`.
fn table(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let said = sandbox.dojang(&format!("contest standings {arguments} --json"));
    said.exits(0);
    let mut rows = Vec::new();
    for (index, name) in said.fields("name").iter().enumerate() {
        let [rank, solved, penalty] =
            ["rank", "solved", "penalty"].map(|field| said.fields(field)[index]);
        rows.push(format!("{rank} {name} {solved} {penalty}"));
    }
    rows
}

/// One field of every cell of the standings of `week`, row by row.
fn cells(sandbox: &Sandbox, field: &str) -> Vec<String> {
    let said = sandbox.dojang("contest standings week --json");
    said.exits(0).fields(field).into_iter().map(String::from).collect()
}

/// A `.dat` file for two problems and 300 minutes.
///
/// | team | A | B |
/// |---|---|---|
/// | early | minute 10, after a rejected try | minute 250 |
/// | steady | minute 40 | minute 50 |
/// | idle | | rejected in minute 5 |
pub const GHOSTS: &str = "\
@contest \"Final\"
@contlen 300
@freeze 240
@p A,First,20,0
@p B,Second,20,0
@t 1,0,1,early
@t 2,0,1,steady
@t 3,0,1,idle
@s 3,B,1,300,WA
@s 1,A,1,400,TL
@s 1,A,2,630,OK
@s 2,A,1,2400,OK
@s 2,B,1,3000,OK
@s 1,B,1,15000,OK
";

/// Like [`started`], among [`GHOSTS`].
fn started_among_ghosts(options: &str) -> Sandbox {
    let sandbox = with_problems();
    sandbox.write("final.dat", GHOSTS);
    sandbox.dojang(&format!("contest new week twice again --ghosts final.dat {options}")).exits(0);
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox
}

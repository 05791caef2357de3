//! Runs a scorer: a problem's own program that works out a group's score from its members' results.

use std::ffi::OsString;
use std::fs::{self, File};

use super::excerpt::first_bytes;
use super::protocol::finite_number;
use super::score::MemberScore;
use super::Halt;
use crate::engine::build::Tool;
use crate::engine::verdict::Verdict;
use crate::support::error::{fault, FileContext};
use crate::support::process::Worker;

/// The verdicts as a scorer reads and prints them. The scorer is told `WA` for any other failure.
const CODES: [(&str, Verdict); 6] = [
    ("AC", Verdict::Accepted),
    ("WA", Verdict::WrongAnswer),
    ("TLE", Verdict::TimeLimit),
    ("RTE", Verdict::RuntimeError),
    ("RTE", Verdict::MemoryLimit),
    ("OLE", Verdict::OutputLimit),
];

/// Gives the scorer a line `VERDICT SCORE` for each member, and reads one such line back.
pub fn ask(
    scorer: &Tool,
    worker: &mut Worker,
    arguments: &[String],
    members: &[MemberScore],
) -> Result<MemberScore, Halt> {
    let input = worker.file("scores");
    let lines: Vec<String> = members.iter().map(format_line).collect();
    fs::write(&input, lines.concat()).writing(&input)?;
    let stdin = File::open(&input).reading(&input)?;

    let folder = scorer.fresh_folder(&mut worker.runner)?;
    let arguments: Vec<OsString> = arguments.iter().map(OsString::from).collect();
    let mut running = worker.runner.start(&scorer.job(&arguments, &folder), stdin)?;
    let stdout = first_bytes(&mut running);
    let run = running.finish()?;

    let reply = String::from_utf8_lossy(&stdout);
    let reply = reply.trim();
    match parse_line(reply) {
        Some(result) if run.succeeded() => Ok(result),
        _ => {
            let error =
                fault!(Program, "{} gave no verdict and score, but \"{reply}\"", scorer.name());
            Err(Halt::JudgeFailed(error.with_output(String::from_utf8_lossy(&run.stderr))))
        }
    }
}

fn format_line(result: &MemberScore) -> String {
    let code = match CODES.iter().find(|(_, verdict)| *verdict == result.verdict) {
        Some((code, _)) => code,
        None => "WA",
    };
    format!("{code} {}\n", result.score)
}

fn parse_line(line: &str) -> Option<MemberScore> {
    let (code, score) = line.split_once(' ')?;
    let &(_, verdict) = CODES.iter().find(|(known, _)| *known == code)?;
    Some(MemberScore { verdict, score: finite_number(score.as_bytes())? })
}

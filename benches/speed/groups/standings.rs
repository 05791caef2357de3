//! Checks that standings grow linearly, from a file of ghosts in each format to the printed table.

use std::path::{Path, PathBuf};

use crate::support::*;

const ROUNDS: usize = 9;
const PROBLEMS: usize = 13;
const SECONDS: usize = 18_000;
/// The teams and the submissions of the large contest. The small one has a quarter of each.
const LARGE: (usize, usize) = (3_000, 100_000);
const SMALL: (usize, usize) = (750, 25_000);

struct Submission {
    team: usize,
    problem: usize,
    second: usize,
    is_accepted: bool,
}

type Writer = fn(usize, &[Submission]) -> String;

pub fn run() {
    let folder = empty_folder("standings");
    let formats: [(&str, Writer); 3] = [("ndjson", feed), ("dat", dat), ("srk.json", ranklist)];
    for (extension, writer) in formats {
        let file_of = |(teams, count): (usize, usize)| -> PathBuf {
            write(
                folder.join(format!("{teams}.{extension}")),
                writer(teams, &submissions(teams, count)),
            )
        };
        let large = file_of(LARGE);
        let small = file_of(SMALL);
        let time = |file: &Path| {
            wall_time(|| succeed(dojang(&folder, "contest standings --all").arg(file)))
        };
        let times = in_turns(ROUNDS, [&|| time(&large), &|| time(&small)]);
        let title = format!(".{extension}: 3,000 teams, against 750");
        show_times(&title, times, "target: 4× slower");
    }
}

/// In the order of their times. A multiplicative hash scatters them over the teams and problems.
fn submissions(teams: usize, count: usize) -> Vec<Submission> {
    let mut submissions = Vec::new();
    for number in 0..count {
        let hash = ((number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        submissions.push(Submission {
            team: hash % teams,
            problem: hash / teams % PROBLEMS,
            second: number * SECONDS / count,
            is_accepted: number % 4 == 0,
        });
    }
    submissions
}

fn verdict(submission: &Submission) -> &'static str {
    if submission.is_accepted {
        "AC"
    } else {
        "WA"
    }
}

fn feed(teams: usize, submissions: &[Submission]) -> String {
    let event = |kind: &str, id: usize, fields: String| {
        format!("{{\"type\":\"{kind}\",\"id\":\"{id}\",\"data\":{{\"id\":\"{id}\",{fields}}}}}\n")
    };
    let mut text = String::new();
    for problem in 0..PROBLEMS {
        text += &event("problems", problem, format!("\"ordinal\":{problem}"));
    }
    for team in 0..teams {
        text += &event("teams", team, format!("\"name\":\"team {team}\""));
    }
    for (id, submission) in submissions.iter().enumerate() {
        let Submission { team, problem, second, .. } = submission;
        let time = format!("{}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
        let fields =
            format!(r#""team_id":"{team}","problem_id":"{problem}","contest_time":"{time}""#);
        text += &event("submissions", id, fields);
        let fields =
            format!(r#""submission_id":"{id}","judgement_type_id":"{}""#, verdict(submission));
        text += &event("judgements", id, fields);
    }
    text
}

fn dat(teams: usize, submissions: &[Submission]) -> String {
    let mut text = String::new();
    for problem in 0..PROBLEMS {
        text += &format!("@p {problem},title,20,0\n");
    }
    for team in 0..teams {
        text += &format!("@t {team},0,1,team {team}\n");
    }
    for submission in submissions {
        let Submission { team, problem, second, .. } = submission;
        text += &format!("@s {team},{problem},1,{second},{}\n", verdict(submission));
    }
    text
}

fn ranklist(teams: usize, submissions: &[Submission]) -> String {
    let mut solutions = vec![vec![Vec::new(); PROBLEMS]; teams];
    for submission in submissions {
        let solution =
            format!(r#"{{"result":"{}","time":[{},"s"]}}"#, verdict(submission), submission.second);
        solutions[submission.team][submission.problem].push(solution);
    }
    let mut rows = Vec::new();
    for (team, of_team) in solutions.iter().enumerate() {
        let statuses: Vec<String> =
            of_team.iter().map(|list| format!(r#"{{"solutions":[{}]}}"#, list.join(","))).collect();
        rows.push(format!(
            r#"{{"user":{{"name":"team {team}"}},"statuses":[{}]}}"#,
            statuses.join(",")
        ));
    }
    format!(r#"{{"problems":[{}],"rows":[{}]}}"#, ["{}"; PROBLEMS].join(","), rows.join(",\n"))
}

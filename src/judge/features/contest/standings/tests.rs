use super::Effect::{Accepted, Free, Rejected, Unjudged};
use super::*;
use crate::support::seeded::{rounds, Random};

const SECOND: Duration = Duration::from_secs(1);

/// Team 0 is you. Each try is a team, a problem, a second and an effect.
fn field(teams: usize, tries: &[(usize, usize, u32, Effect)]) -> Field {
    let mut field = Field::default();
    for number in 0..teams {
        let kind = if number == 0 { TeamKind::You } else { TeamKind::Ghost };
        field.teams.push(Team { name: number.to_string(), kind });
    }
    for &(team, problem, second, effect) in tries {
        field.tries.push(Try::unscored(team, problem, second * SECOND, effect));
    }
    field
}

/// Each row as `rank name solved penalty`.
fn lines(rows: &[Row]) -> Vec<String> {
    let minutes = |row: &Row| row.penalty.as_secs() / 60;
    rows.iter()
        .map(|row| format!("{} {} {} {}", row.rank, row.team.name, row.solved, minutes(row)))
        .collect()
}

#[test]
fn only_rejected_tries_before_the_accepted_one_cost_a_penalty() {
    let tries = [
        (0, 0, 1919, Accepted),
        (0, 0, 60, Rejected),
        (0, 0, 70, Free),
        (0, 0, 80, Unjudged),
        (0, 0, 2000, Rejected),
        (0, 1, 90, Rejected),
    ];
    let rows = rank(field(1, &tries), 2, Scoring::default(), Moment::default());
    assert_eq!(lines(&rows), ["1 0 1 51"]);
    assert_eq!([rows[0].cells[0].tries, rows[0].cells[1].tries], [2, 1]);
}

#[test]
fn the_earlier_last_solution_breaks_a_tie_and_equals_share_a_rank() {
    let tries = [
        (0, 0, 600, Accepted),
        (0, 1, 3000, Accepted),
        (1, 0, 1800, Accepted),
        (1, 1, 1859, Accepted),
        (2, 0, 1801, Accepted),
        (2, 1, 1802, Accepted),
    ];
    let rows = rank(field(4, &tries), 2, Scoring::default(), Moment::default());
    assert_eq!(lines(&rows), ["1 1 2 60", "1 2 2 60", "3 0 2 60", "4 3 0 0"]);
    let firsts: Vec<[bool; 2]> =
        rows.iter().map(|row| [0, 1].map(|index| row.cells[index].is_first)).collect();
    assert_eq!(firsts, [[false, false], [false, true], [true, false], [false, false]]);
}

#[test]
fn a_contest_may_add_up_seconds() {
    let tries = [(0, 0, 59, Accepted), (0, 1, 119, Accepted)];
    let scoring = Scoring { time_step: SECOND, ..Scoring::default() };
    assert_eq!(lines(&rank(field(1, &tries), 2, scoring, Moment::default())), ["1 0 2 2"]);
}

#[test]
fn a_freeze_hides_all_results_but_yours() {
    let tries = [
        (0, 0, 700, Accepted),
        (1, 0, 600, Accepted),
        (1, 1, 599, Accepted),
        (1, 2, 650, Free),
        (1, 2, 801, Accepted),
    ];
    let moment = Moment { clock: Some(800 * SECOND), frozen_from: Some(600 * SECOND) };
    let rows = rank(field(2, &tries), 3, Scoring::default(), moment);
    assert_eq!(lines(&rows), ["1 1 1 9", "2 0 1 11"]);
    assert_eq!(rows[0].cells.iter().map(|cell| cell.pending).collect::<Vec<_>>(), [1, 0, 1]);
}

#[test]
fn under_points_only_the_score_counts() {
    let mut field = field(3, &[]);
    for (team, problem, score) in [(0, 0, 0.1), (0, 1, 0.2), (0, 1, 0.0), (1, 0, 0.3), (2, 0, 0.25)]
    {
        field.tries.push(Try {
            team,
            problem,
            time: SECOND,
            is_timed: true,
            effect: Rejected,
            score,
        });
    }
    let scoring = Scoring { rules: Rules::Points, ..Scoring::default() };
    let rows = rank(field, 2, scoring, Moment::default());
    assert_eq!(
        rows.iter().map(|row| (row.rank, row.score)).collect::<Vec<_>>(),
        [(1, 0.3), (1, 0.3), (3, 0.25)]
    );
}

/// The rules as ICPC words them, for one team: what it solved, its penalty, and its last minute.
fn by_the_book(tries: &[(usize, usize, u32, Effect)], team: usize, clock: u32) -> (i32, u32, u32) {
    let mut result = (0, 0, 0);
    for problem in 0..3 {
        let seconds_of = |effect| {
            let own =
                tries.iter().filter(move |own| (own.0, own.1, own.3) == (team, problem, effect));
            own.map(|own| own.2).filter(move |&second| second <= clock)
        };
        let Some(solved) = seconds_of(Accepted).min() else { continue };
        let rejected = seconds_of(Rejected).filter(|&second| second < solved).count() as u32;
        result = (result.0 - 1, result.1 + solved / 60 + 20 * rejected, result.2.max(solved / 60));
    }
    result
}

#[test]
fn a_rank_is_one_more_than_the_number_of_better_teams() {
    let mut random = Random(19);
    for _ in 0..rounds(300) {
        let mut tries = Vec::new();
        for second in random.distinct(0, 400, 25) {
            let effect = random.pick(&[Accepted, Rejected, Free]);
            tries.push((random.below(6), random.below(3), second as u32, effect));
        }
        let clock = random.below(500) as u32;
        let moment = Moment { clock: Some(clock * SECOND), frozen_from: None };
        for row in rank(field(6, &tries), 3, Scoring::default(), moment) {
            let own = by_the_book(&tries, row.team.name.parse().unwrap(), clock);
            let better = (0..6).filter(|&team| by_the_book(&tries, team, clock) < own).count();
            assert_eq!(
                (row.rank, row.solved as i32, row.penalty),
                (better + 1, -own.0, own.1 * MINUTE)
            );
        }
    }
}

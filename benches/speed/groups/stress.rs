//! The time that `dojang stress` takes for one try, which runs a generator, a reference and a
//! solution.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::*;

const ROUNDS: usize = 9;
const TRIES: usize = 500;

pub fn run() {
    let folder = empty_folder("stress");
    let programs = build_programs(&folder);
    let input = write(folder.join("one.in"), "1\n");

    let only_spawn = || {
        for _ in 0..TRIES {
            for program in &programs {
                succeed_on(Command::new(program).arg("1"), &input);
            }
        }
    };
    let time_jobs = |jobs| wall_time(|| succeed(&mut stress_command(&folder, TRIES, jobs)));
    let totals = in_turns(ROUNDS, [&|| time_jobs(1), &|| time_jobs(2), &|| wall_time(only_spawn)]);
    let [one_job, two_jobs, spawns] = totals.map(|time| time / TRIES as f64);
    show_times("a try, against three bare spawns", [one_job, spawns], "target: 1.3× slower");
    show_times("a try at -j 2, against -j 1", [two_jobs, one_job], "target: near 2× faster");
}

/// Builds the generator, the reference and the solution that [`stress_command`] names.
pub fn build_programs(folder: &Path) -> [PathBuf; 3] {
    [
        build_c(folder, "gen", "puts(argv[1]);"),
        build_c(folder, "reference", DOUBLER),
        build_c(folder, "double", DOUBLER),
    ]
}

pub fn stress_command(folder: &Path, tries: usize, jobs: usize) -> Command {
    let programs = "--command ./double --reference reference.c --generator gen.c";
    dojang(folder, &format!("stress {programs} --runs {tries} -j {jobs}"))
}

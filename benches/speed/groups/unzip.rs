//! Compares the import of a zipped package with `unzip`, which only unpacks it.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::*;

const ROUNDS: usize = 5;
const CASE_COUNT: usize = 100;
const INPUT_BYTES: usize = 2_000_000;

pub fn run() {
    let folder = empty_folder("unzip");
    write_package(&folder.join("a"));
    succeed(Command::new("zip").current_dir(&folder).args(["-qrm", "a.zip", "a"]));
    succeed(&mut dojang(&folder, "init"));

    let import = || dojang(&folder, "import a.zip");
    let unzip = || {
        let mut unzip = Command::new("unzip");
        unzip.current_dir(&folder).args(["-q", "a.zip"]);
        unzip
    };
    let remove = |name: &str| drop(fs::remove_dir_all(folder.join(name)));
    let first_import = || {
        remove("cache");
        wall_time(|| succeed(&mut import()))
    };
    let later_import = || wall_time(|| succeed(&mut import()));
    let by_unzip = || {
        remove("a");
        wall_time(|| succeed(&mut unzip()))
    };

    let [first, later, baseline] = in_turns(ROUNDS, [&first_import, &later_import, &by_unzip]);
    show_times("a package of 200 MB, against unzip", [first, baseline], "target: no slower");
    show_times("the same again, from the cache", [later, baseline], "target: no unpacking");

    remove("cache");
    remove("a");
    let peaks = [import(), unzip()].map(|command| peak_memory(&command, Path::new("/dev/null")));
    show_memory("peak memory while unpacking", peaks, "target: under 16 MiB");
    fs::remove_dir_all(folder).unwrap();
}

/// The inputs are of the kinds that contests have, which range from noise to repeats.
fn write_package(package: &Path) {
    let cases = package.join("data/secret");
    write(package.join("problem.yaml"), "name: A\n");
    let mut state: u64 = 1;
    for case in 0..CASE_COUNT {
        let mut input = String::new();
        let mut row: u64 = 0;
        while input.len() < INPUT_BYTES {
            // This is Knuth's linear congruential generator, whose high bits are the good ones.
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let random = state >> 33;
            row += 1;
            match case % 5 {
                0 => write!(input, "{} ", random % 1_000_000_000),
                1 => writeln!(input, "{} {row}", random % row),
                2 => write!(input, "{}", char::from(b'a' + (random % 26) as u8)),
                3 => write!(input, "{}", if random % 4 == 0 { '#' } else { '.' }),
                _ => writeln!(input, "{row} {} 1000000000", row + 1),
            }
            .unwrap();
        }
        write(cases.join(format!("{case}.in")), input);
        write(cases.join(format!("{case}.ans")), format!("{row}\n"));
    }
}

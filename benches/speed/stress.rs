//! What a try of `stress` costs, and that long runs stay steady.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use crate::judge::{write_tiny_cases, DOUBLER};
use crate::measure::*;

const TRIES: usize = 500;

pub fn run() {
    let (folder, programs) = three_programs();
    let input = write(folder.join("one.in"), "1\n");
    let spawn = |program: &PathBuf| {
        succeed(
            Command::new(program).arg("1").stdin(File::open(&input).unwrap()).stdout(Stdio::null()),
        )
    };
    let bare = || wall_time(|| programs.iter().cycle().take(3 * TRIES).for_each(spawn));
    let on = |jobs| wall_time(|| succeed(&mut stress(&folder, TRIES, jobs)));
    let [one, two, bare] =
        in_turns(9, [&|| on(1), &|| on(2), &bare]).map(|time| time / TRIES as f64);
    show_times("a try, against three bare spawns", [one, bare], "target: 1.3× slower");
    show_times("a try at -j 2, against -j 1", [two, one], "target: near 2× faster");
}

pub fn soak() {
    let (folder, _) = three_programs();
    let temporary = folder.join("temporary");
    fs::create_dir(&temporary).unwrap();
    succeed(&mut stress(&folder, 1, 1));
    let [long, short] = [100_000, 1_000].map(|tries| {
        let largest = AtomicU64::new(0);
        let look = || {
            largest.fetch_max(bytes_under(&temporary), Relaxed);
            thread::sleep(Duration::from_millis(50));
        };
        let memory = beside(1, look, || {
            peak_memory(stress(&folder, tries, 2).env("TMPDIR", &temporary), Path::new("/dev/null"))
        });
        (memory, largest.into_inner())
    });
    show_memory("100,000 tries, against 1,000", [long.0, short.0], "target: flat");
    println!("  most scratch space: {} bytes, against {}", long.1, short.1);

    // One case for each verdict that a run can earn, beside four threads that only spin.
    let misbehave = r#"long n; scanf("%ld", &n); if (n == 1) abort(); while (n == 2) rand(); while (n == 3) puts("x");
        if (n == 4) { volatile char *p = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 4096) p[i] = 1; }
        if (n == 5 && !fork()) sleep(60); printf(n == 6 ? " %ld" : "%ld", 2 * n + (n == 7));"#;
    build_c(&folder, "misbehave", misbehave);
    write_tiny_cases(&folder, 8);
    let verdicts = || {
        let mut judge = dojang(&folder, "test --command ./misbehave --data cases -j 2 --json --time-limit 0.1 --memory-limit 16 --output-limit 0.1");
        let report = String::from_utf8(
            judge.env("TMPDIR", &temporary).stdout(Stdio::piped()).output().unwrap().stdout,
        )
        .unwrap();
        report
            .split("\"verdict\": \"")
            .skip(2)
            .flat_map(|rest| rest.split('"').next())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let right = beside(4, std::hint::spin_loop, || {
        (0..1000).filter(|_| verdicts() == "AC RE TLE OLE MLE AC PE WA").count()
    });
    let is_left = |process: &fs::DirEntry| {
        fs::read_link(process.path().join("exe")).is_ok_and(|exe| {
            exe.ends_with("misbehave") || exe == Path::new(env!("CARGO_BIN_EXE_dojang"))
        })
    };
    let (processes, files) = (
        fs::read_dir("/proc").unwrap().flatten().filter(is_left).count(),
        fs::read_dir(&temporary).unwrap().count(),
    );
    println!("  under load at -j 2, {right} of 1000 runs gave every verdict right; left: {processes} processes, {files} files");
}

fn three_programs() -> (PathBuf, [PathBuf; 3]) {
    let folder = folder("stress");
    let programs = [("gen", "puts(argv[1]);"), ("reference", DOUBLER), ("double", DOUBLER)];
    let programs = programs.map(|(name, body)| build_c(&folder, name, body));
    (folder, programs)
}

fn stress(folder: &Path, tries: usize, jobs: usize) -> Command {
    dojang(folder, &format!("stress --command ./double --reference reference.c --generator gen.c --runs {tries} -j {jobs}"))
}

/// Does `work` while that many threads repeat `chore`.
fn beside<T>(threads: usize, chore: impl Fn() + Sync, work: impl FnOnce() -> T) -> T {
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while !done.load(Relaxed) {
                    chore()
                }
            });
        }
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        done.store(true, Relaxed);
        result.unwrap()
    })
}

fn bytes_under(path: &Path) -> u64 {
    let below =
        fs::read_dir(path).into_iter().flatten().flatten().map(|entry| bytes_under(&entry.path()));
    path.metadata().map_or(0, |metadata| metadata.len()) + below.sum::<u64>()
}

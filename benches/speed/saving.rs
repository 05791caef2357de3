//! From saving a C++ solution to its verdict, against only compiling it.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::measure::*;

pub fn run() {
    let folder = folder("saving");
    crate::judge::write_tiny_cases(&folder, 3);
    let saves = Cell::new(0);
    let save = |name: &str| {
        let main = "int main() { long long n; cin >> n; vector<long long> v(2, n); cout << accumulate(v.begin(), v.end(), 0LL) << endl; }";
        let edit = saves.replace(saves.get() + 1);
        write(
            folder.join(name),
            format!("#include <bits/stdc++.h>\nusing namespace std;\n{main}\nint edit = {edit};\n"),
        )
    };
    save("a.cpp");
    let mut judge =
        dojang(&folder, "test a.cpp --data cases --watch").stdout(Stdio::piped()).spawn().unwrap();
    let lines =
        RefCell::new(BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap));
    let verdict = || assert!(lines.borrow_mut().any(|line| line.starts_with("AC ")));
    verdict();
    let is_made = || {
        folder
            .join("cache/headers")
            .read_dir()
            .unwrap()
            .any(|it| it.unwrap().path().join("seal").exists())
    };
    while !is_made() {
        std::thread::sleep(Duration::from_millis(100));
    }
    let judged = || wall_time(|| (save("a.cpp"), verdict()).1);
    let compiled = |flags: &[&str]| {
        wall_time(|| {
            succeed(
                Command::new("g++").args(flags).arg(save("b.cpp")).arg("-o").arg(folder.join("b")),
            )
        })
    };
    let [judged, plain, same] =
        in_turns(9, [&judged, &|| compiled(&["-O2"]), &|| compiled(&["-O2", "-std=gnu++20"])]);
    show_times(
        "from a save to its verdict, against g++ -O2",
        [judged, plain],
        "target: 2.5× faster",
    );
    show_times("the same, against g++ -O2 -std=gnu++20", [judged, same], "");
    judge.kill().and_then(|()| judge.wait()).unwrap();
}

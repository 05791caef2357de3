//! The time from saving a solution to its verdict under `--watch`, against the compiler's own time.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::support::*;

const ROUNDS: usize = 9;
const CASES: usize = 3;

const CPP: &str = "\
#include <bits/stdc++.h>
using namespace std;
int main() {
    long long n;
    cin >> n;
    vector<long long> v(2, n);
    cout << accumulate(v.begin(), v.end(), 0LL) << endl;
}
int edit = EDIT;
";

const JAVA: &str = "\
import java.io.*;
import java.util.*;
public class Main {
    static int edit = EDIT;
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        long n = Long.parseLong(new StringTokenizer(in.readLine()).nextToken());
        System.out.println(2 * n);
    }
}
";

pub fn run() {
    cpp();
    java();
}

fn cpp() {
    let folder = folder_with_cases("saving");
    let solution = Solution::new(folder.join("a.cpp"), CPP);
    let copy = Solution::new(folder.join("b.cpp"), CPP);
    let watcher = Watcher::start(&folder, "a.cpp --data cases");
    while !has_precompiled_header(&folder) {
        thread::sleep(Duration::from_millis(100));
    }
    let compile = |flags: &[&str]| {
        let mut compiler = Command::new("g++");
        compiler.args(flags).arg(&copy.path).arg("-o").arg(folder.join("b"));
        wall_time(|| {
            copy.save();
            succeed(&mut compiler);
        })
    };
    let judge = || watcher.time_to_verdict(&solution);
    let compile_plainly = || compile(&["-O2"]);
    let compile_as_we_do = || compile(&["-O2", "-std=gnu++20"]);
    let [judged, plain, same] = in_turns(ROUNDS, [&judge, &compile_plainly, &compile_as_we_do]);
    let title = "from a save to its verdict, against g++ -O2";
    show_times(title, [judged, plain], "target: 2.5× faster");
    show_times("the same, against g++ -O2 -std=gnu++20", [judged, same], "");
}

/// The baseline is a judge whose `javac` gets none of the options that make it start quickly.
fn java() {
    if Command::new("javac").arg("-version").output().is_err() {
        println!("  skipped: javac is not installed");
        return;
    }
    let quick_folder = folder_with_cases("saving_java");
    let plain_folder = folder_with_cases("saving_java_plain");
    // The judge adds no options for the JVM if the user gives any. This option is the JVM's
    // default.
    write(plain_folder.join("dojang.toml"), "[languages.java]\nflags = ['-J-Xshare:auto']\n");
    // This makes each folder a workspace, so that its own `dojang.toml` counts.
    for folder in [&quick_folder, &plain_folder] {
        fs::create_dir(folder.join("testdata")).unwrap();
    }

    let quick_solution = Solution::new(quick_folder.join("Main.java"), JAVA);
    let plain_solution = Solution::new(plain_folder.join("Main.java"), JAVA);
    let quick_watcher = Watcher::start(&quick_folder, "Main.java --data cases");
    let plain_watcher = Watcher::start(&plain_folder, "Main.java --data cases");
    let quick = || quick_watcher.time_to_verdict(&quick_solution);
    let plain = || plain_watcher.time_to_verdict(&plain_solution);
    let times = in_turns(ROUNDS, [&quick, &plain]);
    show_times(
        "the same in Java, against a judge with a plain javac",
        times,
        "target: 1.67× faster",
    );
}

fn folder_with_cases(name: &str) -> PathBuf {
    let folder = empty_folder(name);
    write_tiny_cases(&folder, CASES);
    folder
}

fn has_precompiled_header(folder: &Path) -> bool {
    let mut headers = folder.join("cache/headers").read_dir().unwrap();
    headers.any(|header| header.unwrap().path().join("seal").exists())
}

/// A source file that has another number in place of `EDIT` each time that it is saved.
pub struct Solution {
    path: PathBuf,
    template: &'static str,
    saves: Cell<usize>,
}

impl Solution {
    pub fn new(path: PathBuf, template: &'static str) -> Solution {
        let solution = Solution { path, template, saves: Cell::new(0) };
        solution.save();
        solution
    }

    pub fn save(&self) {
        self.saves.set(self.saves.get() + 1);
        let text = self.template.replace("EDIT", &self.saves.get().to_string());
        fs::write(&self.path, text).unwrap();
    }
}

/// A judge that runs `test --watch`.
pub struct Watcher {
    judge: Child,
    report: RefCell<Lines<BufReader<ChildStdout>>>,
}

impl Watcher {
    /// Returns once the solution has been judged for the first time. `target` is what follows `test`.
    pub fn start(folder: &Path, target: &str) -> Watcher {
        let arguments = format!("test {target} --watch");
        let mut judge = dojang(folder, &arguments).stdout(Stdio::piped()).spawn().unwrap();
        let report = BufReader::new(judge.stdout.take().unwrap()).lines();
        let watcher = Watcher { judge, report: RefCell::new(report) };
        watcher.wait_for_verdict();
        watcher
    }

    pub fn time_to_verdict(&self, solution: &Solution) -> f64 {
        wall_time(|| {
            solution.save();
            self.wait_for_verdict();
        })
    }

    fn wait_for_verdict(&self) {
        let mut report = self.report.borrow_mut();
        assert!(report.any(|line| line.unwrap().starts_with("AC ")));
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.judge.kill();
        let _ = self.judge.wait();
    }
}

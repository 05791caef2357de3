//! The time from saving a solution to its verdict under `--watch`, against the compiler's own time.

use std::path::{Path, PathBuf};
use std::process::Command;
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

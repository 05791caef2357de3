//! Saves a solution again and again, under a judge that watches it.

use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Stdio};

use super::{dojang, wall_time};

/// A source file that has another number in place of `EDIT` each time that it is saved.
pub struct Solution {
    pub path: PathBuf,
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

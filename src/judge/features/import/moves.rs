//! Decides whether a package is one that has moved, or another problem.
//!
//! In doubt, it is another problem. If another problem is taken for the moved one, it inherits the
//! user's solution and cases. If a moved package is taken for a new problem, the user corrects a
//! path.

use std::path::{Path, PathBuf};

use super::fingerprint::Fingerprint;

/// A problem of the workspace whose package is no longer where `problem.toml` says.
pub struct LostProblem {
    pub name: String,
    pub old_path: PathBuf,
    /// `None` if the problem's folder has no `.package` file.
    pub fingerprint: Option<Fingerprint>,
}

/// The index of the lost problem whose package now lies at `path`. Of several that fit, it is the
/// one whose old path ends most like the new. `None` if two tie.
pub fn find_moved(lost: &[LostProblem], path: &Path, fingerprint: &Fingerprint) -> Option<usize> {
    let mut fitting: Vec<usize> = (0..lost.len()).collect();
    fitting.retain(|&index| lost[index].fits(path, fingerprint));

    let likeness = |index: &usize| shared_ending(&lost[*index].old_path, path).len();
    let best = fitting.iter().map(likeness).max()?;
    fitting.retain(|index| likeness(index) == best);
    match fitting[..] {
        [only] => Some(only),
        _ => None,
    }
}

impl LostProblem {
    /// With no fingerprint, only the paths can tell. They must then end in a name that says which
    /// problem or which contest it is: `buslines` or `c2023/a`, but not `a` or `day1/a`.
    fn fits(&self, path: &Path, fingerprint: &Fingerprint) -> bool {
        match &self.fingerprint {
            Some(saved) => saved.is_same_problem_as(fingerprint),
            None => shared_ending(&self.old_path, path).iter().any(|name| is_distinctive(name)),
        }
    }
}

/// The folder names in which two paths end alike, the last one first.
fn shared_ending(a: &Path, b: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for (first, second) in a.iter().rev().zip(b.iter().rev()) {
        if first != second {
            break;
        }
        names.push(first.to_string_lossy().into_owned());
    }
    names
}

/// Whether a folder's name is more than a position that any contest has, such as `b2` or `task_3`.
fn is_distinctive(name: &str) -> bool {
    /// Each word comes before the shorter ones that it holds.
    const COMMON_WORDS: [&str; 12] = [
        "problems", "problem", "prob", "tasks", "task", "packages", "package", "contest", "round",
        "finals", "day", "div",
    ];
    /// A year or a contest's number has at least this many digits, and a word this many letters.
    const SHORTEST: usize = 3;

    let mut rest = name.to_lowercase();
    for word in COMMON_WORDS {
        rest = rest.replace(word, "");
    }
    let letters = rest.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let digits = rest.chars().filter(char::is_ascii_digit).count();
    letters >= SHORTEST || digits >= SHORTEST
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_distinctive_unless_any_contest_could_have_it() {
        for name in ["buslines", "c2023", "a-plus-b", "cf1234"] {
            assert!(is_distinctive(name), "{name}");
        }
        for name in ["a", "B2", "01", "problem_a", "problems", "day1"] {
            assert!(!is_distinctive(name), "{name}");
        }
    }
}

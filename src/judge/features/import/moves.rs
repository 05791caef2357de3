//! Decides whether a package that is being imported is a known problem whose folder has moved.
//!
//! When in doubt, we treat the package as a new problem, because that mistake is the cheaper one:
//! the user only has to correct a path. The opposite mistake would attach the user's solution and
//! cases to the wrong problem.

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

    let shared_length = |index: &usize| shared_ending(&lost[*index].old_path, path).len();
    let best = fitting.iter().map(shared_length).max()?;
    fitting.retain(|index| shared_length(index) == best);
    match fitting[..] {
        [only] => Some(only),
        _ => None,
    }
}

impl LostProblem {
    /// Whether the package at `path` may be this problem's.
    ///
    /// With no saved fingerprint, only the paths can tell. Their common ending must then hold a
    /// name that identifies the problem or the contest: `buslines` or `c2023/a`, but not `a` or
    /// `day1/a`.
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

/// Whether a folder's name identifies a problem or a contest. A name that any contest could use,
/// such as `b2` or `task_3`, does not.
fn is_distinctive(name: &str) -> bool {
    /// These are removed in order, so `problems` must come before `problem` and `prob`.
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

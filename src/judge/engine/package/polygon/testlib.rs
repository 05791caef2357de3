//! Finds out which options a package's checker takes, and whether it gives points. `problem.xml`
//! does not say, so the checker's source code is searched.

use crate::engine::package::lookup::{is_c_or_cpp, read_lossy};
use crate::engine::package::outline::FlowOutline;
use crate::engine::problem::Source;
use crate::support::disk::files;

/// The function of `testlib.h` that reads a checker's arguments. The code for validators, and the
/// definition of `quitp`, come before it in every version.
const REGISTER_CHECKER: &str = "void registerTestlibCmd";

#[derive(Default)]
pub struct CheckerAbilities {
    /// Whether the checker takes `--testset` and `--group`. Testlib has done so since 0.9.38. An
    /// older copy takes the fourth argument for the name of a report file, and fails.
    pub takes_options: bool,
    /// Whether the checker asks for the testset, and so may judge one test differently in two.
    pub reads_testset: bool,
    /// Whether the checker or the interactor may answer with points.
    pub gives_points: bool,
}

impl CheckerAbilities {
    pub fn of(flow: &FlowOutline) -> CheckerAbilities {
        let Some(checker) = &flow.checker else { return CheckerAbilities::default() };
        let text = read_lossy(&checker.main);
        let code = checker_part(&text);
        let uses_testlib = text.contains("testlib");

        let reads_testset = if uses_testlib {
            code.contains("checker.testset(") || code.contains("getTestset(")
        } else {
            code.contains("--testset")
        };
        let takes_options = reads_testset
            || code.contains("checker.group(")
            || names_an_option(&text)
            || (uses_testlib && names_an_option(&testlib_of(checker)));

        let mut gives_points = may_give_points(&text);
        if let Some(interactor) = &flow.interactor {
            gives_points |= may_give_points(&read_lossy(&interactor.main));
        }
        CheckerAbilities { takes_options, reads_testset, gives_points }
    }
}

fn names_an_option(text: &str) -> bool {
    let code = checker_part(text);
    code.contains("--group") || code.contains("--testset")
}

/// A program with testlib calls `quitp` or `quit(_points, …)`. Any other prints the word itself.
fn may_give_points(text: &str) -> bool {
    let code = checker_part(text);
    let calls_testlib = code.contains("quitp") || code.contains("(_points");
    let includes_testlib = text.contains("testlib.h") || text.contains(REGISTER_CHECKER);
    calls_testlib || (!includes_testlib && code.contains("points"))
}

/// If the text holds a copy of `testlib.h`, leaves out all that comes before [`REGISTER_CHECKER`].
fn checker_part(text: &str) -> &str {
    match text.split_once(REGISTER_CHECKER) {
        Some((_, rest)) => rest,
        None => text,
    }
}

/// The text of the package's copy of testlib in the checker's language. It is empty if there is
/// none.
fn testlib_of(checker: &Source) -> String {
    let extension = match &checker.language {
        Some(language) => language.clone(),
        None => files::extension(&checker.main),
    };
    let name = if is_c_or_cpp(&extension) {
        "testlib.h".to_string()
    } else {
        format!("testlib.{extension}")
    };
    let mut places = vec![checker.main.with_file_name(&name)];
    places.extend(checker.search.iter().map(|folder| folder.join(&name)));
    match places.iter().find(|path| path.is_file()) {
        Some(path) => read_lossy(path),
        None => String::new(),
    }
}

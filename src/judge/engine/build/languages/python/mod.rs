//! The commands and the rules for Python 3.

mod fork_server;
pub(in crate::engine::build) mod interpreter;
mod module_logger;
mod modules;
mod pyenv;
mod python_2;

use std::path::{Path, PathBuf};

pub use modules::{imports, imports_by_computed_name, locate, Located};
pub use python_2::{is_script_for_2, language_2};

use super::backtrace::{self, Backtrace};
use super::habits::slow_calls::{self, SlowCall};
use super::habits::traps::{self, TrapAt};
use super::pitfall::{self, CrashEvidence, Pitfall};
use super::rules::{
    settings_folders, Arrangement, BuildRules, Debugging, HintRules, RunRules, SubmitRules, Traits,
};
use super::stack_dump::{self, StackDumps};
use super::Language;
use crate::engine::build::stage::StagingArea;
use crate::engine::build::Builder;
use crate::engine::problem::Merged;
use crate::support::error::Result;
use crate::support::locale::Phrase;
use crate::support::process::{Program, PYTHON};

/// The build only checks the syntax, so that a syntax error is CE.
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const SEARCH_VARIABLE: &str = "PYTHONPATH";

const ATCODER_PYTHON_PACKAGES: &str = "atcoder bitarray gmpy2 more_itertools mpmath networkx \
    numba numpy scipy sortedcontainers sympy";

const CODEFORCES_PYPY_3: u32 = 70;

pub fn language() -> Language {
    let run = format!("{PYTHON} -B -X utf8 {{source}}");
    let build = [PYTHON, "-c", CHECK_SYNTAX, "{source}"].map(String::from).to_vec();
    Language { build, ..Language::new("py", &Python).run_by(&run) }
}

struct Python;

impl BuildRules for Python {
    fn mentioned_files(&self, text: &str, file: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
        modules::imported_files(text, file, search)
    }

    fn search_variable(&self) -> Option<&'static str> {
        Some(SEARCH_VARIABLE)
    }

    /// Even where a grader starts the program, it is the solution whose syntax is checked.
    fn arrange(&self, stage: &mut StagingArea) -> Arrangement {
        Arrangement::of([&stage.main_file().place])
    }

    fn real_executable(&self, executable: PathBuf, builder: &Builder) -> Result<PathBuf> {
        interpreter::behind(executable, builder)
    }

    fn reason_it_cannot_run(&self, text: &str) -> Option<String> {
        if python_2::is_python_2(text) {
            return Some("it is Python 2".to_string());
        }
        None
    }
}

impl RunRules for Python {
    /// Debian links `sitecustomize.py` to a folder such as `/etc/python3.11`.
    fn runtime_settings(&self) -> Vec<PathBuf> {
        settings_folders(&["python", "pypy"])
    }

    fn log_loaded_modules(&self, program: &mut Program, log: &Path) -> Result<()> {
        module_logger::install(program, log)
    }

    fn fork_server(&self, program: &Program) -> Option<Program> {
        fork_server::for_program(program)
    }

    /// Kattis runs Python under PyPy, which is much faster than CPython.
    fn is_slower_here(&self, run: &[String]) -> bool {
        !run.iter().any(|word| word.contains("pypy"))
    }

    fn backtrace(&self, stderr: &str) -> Option<Backtrace> {
        backtrace::python::read(stderr)
    }

    fn stack_dumps(&self) -> Option<StackDumps> {
        Some(stack_dump::python::DUMPS)
    }

    fn debugging(&self) -> Debugging {
        Debugging::OwnWay("use pdb: `python3 -m pdb FILE`, and paste the input when it is read")
    }

    fn traits(&self) -> Traits {
        Traits {
            recursion_advice: Phrase {
                english: "raise sys.setrecursionlimit, or loop over a stack of your own",
                korean: "sys.setrecursionlimit을 높이거나 직접 만든 스택과 반복문으로 바꾸세요",
            },
            flush_call: Phrase::code("print(…, flush=True)"),
            has_native_stack: false,
            integers_wrap: false,
            checked_build_names_lines: false,
        }
    }
}

impl HintRules for Python {
    fn pitfall(&self, crash: &CrashEvidence) -> Option<Pitfall> {
        pitfall::python::recognise(crash)
    }

    fn slow_calls(&self, source: &str) -> Vec<SlowCall> {
        slow_calls::in_python(source)
    }

    fn traps(&self, source: &str) -> Vec<TrapAt> {
        traps::in_python(source)
    }
}

impl SubmitRules for Python {
    fn atcoder_libraries(&self) -> &'static str {
        ATCODER_PYTHON_PACKAGES
    }

    fn codeforces_id(&self, _language: &Language, _bundle: &Merged) -> Option<u32> {
        Some(CODEFORCES_PYPY_3)
    }

    fn is_on_cses(&self) -> bool {
        true
    }
}

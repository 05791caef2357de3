//! C and C++, built with GCC or clang. This file has their commands, and how their programs run.

mod building;
mod command;
mod hints;
mod online_judges;
mod reporting;
mod standards;

pub use reporting::MakeRules;

use super::backtrace::{self, Backtrace};
use super::rules::{Debugging, RunRules, Traits};
use super::stack_dump::{self, StackDumps};
use super::Language;
use crate::engine::build::Purpose;
use crate::support::locale::Phrase;
use crate::support::process::{Program, SANITIZERS};

const EXTENSIONS: [&str; 5] = ["c", "cpp", "cc", "cxx", "c++"];
const BUILD_C: &str = "gcc -O2 -DONLINE_JUDGE -o {binary} -x c {source} -lm";
const BUILD_CPP: &str = "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o {binary} -x c++ {source}";

/// A sanitizer exits after its report, and a debugger stops only if it aborts instead. Leak
/// detection fails in a program that is being debugged.
const UNDER_A_DEBUGGER: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:abort_on_error=1"), ("UBSAN_OPTIONS", "abort_on_error=1")];

pub fn languages() -> [Language; 5] {
    EXTENSIONS.map(language)
}

fn language(extension: &str) -> Language {
    // Without -O0 the optimiser may remove the very access that a sanitizer would catch.
    let debug = format!("-g -O0 -DDEBUG -D_GLIBCXX_DEBUG {SANITIZERS}");
    let language = if extension == "c" {
        Language::new(extension, &Dialect::C).built_by(BUILD_C)
    } else {
        let cpp = Language::new(extension, &Dialect::Cpp).built_by(BUILD_CPP);
        Language { family: Some("cpp"), ..cpp }
    };
    language.run_by("{binary}").with_debug_options(&debug)
}

enum Dialect {
    C,
    Cpp,
}

impl RunRules for Dialect {
    fn backtrace(&self, stderr: &str) -> Option<Backtrace> {
        backtrace::c::read(stderr)
    }

    fn stack_dumps(&self) -> Option<StackDumps> {
        Some(stack_dump::native::C)
    }

    fn debugging(&self) -> Debugging {
        Debugging::Native { crash_function: None, environment: &UNDER_A_DEBUGGER }
    }

    fn traits(&self) -> Traits {
        let flush_call = match self {
            Dialect::C => Phrase::code("fflush(stdout)"),
            Dialect::Cpp => Phrase {
                english: "endl, or fflush(stdout) after printf",
                korean: "endl, printf를 쓴다면 fflush(stdout)",
            },
        };
        // On Windows the checked build only traps, and prints nothing.
        Traits { flush_call, checked_build_names_lines: cfg!(unix), ..Traits::default() }
    }

    /// With `_GLIBCXX_DEBUG` a misused container calls `abort`. `handle_abort` makes the sanitizer
    /// print a stack trace then, which shows the user's line. `print_stacktrace` does the same for
    /// undefined behaviour inside a header, such as an overflow in `accumulate`.
    fn adjust_run_command(&self, program: &mut Program, purpose: Purpose) {
        if purpose.debug {
            program.environment.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()));
            program.environment.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
        }
    }
}

//! The forms that the compilers in CI do not print, and text that is no report. The black-box tests
//! cover the rest with real programs.

use super::*;
use crate::support::seeded::Random;

type Reader = fn(&str) -> Option<Backtrace>;

const READERS: [Reader; 5] = [c::read, go::read, jvm::read, python::read, rust::read];

/// A reader, a report, its cause, and one of its frames.
const REPORTS: [(Reader, &str, &str, &str, usize); 8] = [
    (c::read, "Assertion failed: (n < 2), function main, file a b.cpp, line 24.\n", "assertion failed", "a b.cpp", 24),
    (c::read, "Assertion failed: n < 2, file C:\\a.cpp, line 7\r\n", "assertion failed", "C:\\a.cpp", 7),
    (
        c::read,
        "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n\
         ==5==ERROR: AddressSanitizer: ABRT on unknown address\n    #7 0x10 in f(int, int) a.cpp:9\n",
        "uncaught std::out_of_range: vector",
        "a.cpp",
        9,
    ),
    (
        c::read,
        "==5==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000004\n\
         ==5==Hint: address points to the zero page.\n    #0 0x10 in operator/(A, A) /x y/a.cpp:3:14\n",
        "null pointer",
        "/x y/a.cpp",
        3,
    ),
    (rust::read, "thread 'main' panicked at 'no, 'x'', src/a.rs:7:26\n", "no, 'x'", "src/a.rs", 7),
    (rust::read, "thread 'main' panicked at C:\\a.rs:2:5:\r\nno\r\n", "no", "C:\\a.rs", 2),
    (
        python::read,
        "Traceback (most recent call last):\n  File \"a.py\", li\n…\nn f\n  File \"a.py\", line 4, in g\n    f()\nKeyError: 5\n",
        "KeyError: 5",
        "a.py",
        4,
    ),
    (
        jvm::read,
        "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\r\n\tat MainKt.main(Main.kt:3)\r\n\tat MainKt.main(Main.kt)\r\n",
        "ArithmeticException: / by zero",
        "Main.kt",
        3,
    ),
];

#[test]
fn the_reports_of_other_systems_and_versions_are_read() {
    for (read, report, cause, file, line) in REPORTS {
        let backtrace = read(&without_cut_lines(report)).expect(report);
        assert_eq!(backtrace.cause, cause);
        assert!(backtrace.frames.contains(&Frame { file: file.to_string(), line }), "{report}");
    }
}

#[test]
fn a_number_that_was_cut_short_is_not_taken_for_a_line() {
    let report = "ERROR: AddressSanitizer: SEGV\n    #0 0x10 in f /a.cpp:1\n…\n0 in g /a.cpp:7\n";
    assert_eq!(c::read(&without_cut_lines(report)).unwrap().frames, []);
}

#[test]
fn a_debug_print_that_names_a_line_is_no_report() {
    for text in ["", "a.cpp:12: x = 5\n", "  File \"a.py\", line 3\n", "\tat Main.f(Main.java:3)\n"]
    {
        for read in READERS {
            assert_eq!(read(text), None, "{text}");
        }
    }
}

#[test]
fn a_cause_is_one_line_however_the_reports_are_cut_and_mixed() {
    let mut random = Random(5);
    for _ in 0..2000 {
        let mut text = String::new();
        for _ in 0..3 {
            let (_, report, ..) = REPORTS[random.below(REPORTS.len())];
            text.extend(report.chars().skip(random.below(20)).take(random.below(250)));
        }
        for backtrace in READERS.iter().filter_map(|read| read(&text)) {
            assert!(!backtrace.cause.contains('\n'), "{text}");
        }
    }
}

//! What the report says of a failure, and the debugger.

mod crash_line;
mod debugger;
mod hints;
mod many_tests;
mod pitfalls;

//! What a source in C or C++ says about the cause of a failure.

use super::Dialect;
use crate::engine::build::languages::habits::slow_calls::{self, SlowCall};
use crate::engine::build::languages::habits::traps::{self, TrapAt};
use crate::engine::build::languages::pitfall::{self, CrashEvidence, Pitfall};
use crate::engine::build::languages::rules::HintRules;
use crate::support::formats::directives::{lines, Directive};
use crate::support::formats::lex;

impl HintRules for Dialect {
    fn renumbers_lines(&self, line: &str) -> bool {
        let Some(directive) = line.trim_start().strip_prefix('#') else { return false };
        let directive = directive.trim_start();
        directive.starts_with("line") || directive.starts_with(|first: char| first.is_ascii_digit())
    }

    fn pitfall(&self, crash: &CrashEvidence) -> Option<Pitfall> {
        pitfall::cpp::recognise(crash)
    }

    fn slow_calls(&self, source: &str) -> Vec<SlowCall> {
        slow_calls::in_cpp(source)
    }

    fn traps(&self, source: &str) -> Vec<TrapAt> {
        traps::in_c(source)
    }

    /// A `freopen` under an `#if` or an `if`, or after a trial with `fopen`, may never be called.
    fn reopened_input(&self, source: &str) -> Option<String> {
        if !source.contains("freopen") || source.contains("fopen(") {
            return None;
        }
        let tokens = lex::c::tokens(source);
        let mut open_conditions = 0;
        for line in lines(&tokens) {
            match line.directive {
                Directive::If => open_conditions += 1,
                Directive::EndIf => open_conditions -= 1,
                _ => {}
            }
            let code: Vec<&str> = line.code().collect();
            if open_conditions != 0 || line.directive != Directive::None || code.contains(&"if") {
                continue;
            }
            for call in code.windows(7) {
                if let ["freopen", "(", name, ",", _mode, ",", "stdin"] = call {
                    if name.starts_with('"') {
                        return Some(name.trim_matches('"').to_string());
                    }
                }
            }
        }
        None
    }
}

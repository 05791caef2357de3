//! Predicts how the judge's preprocessor evaluates the condition of an `#if`.
//!
//! The judge has another compiler and another system, and none of the user's flags.
//!
//! | macro | on the judge it is |
//! |---|---|
//! | one that the user's files define | as they leave it |
//! | `ONLINE_JUDGE` | defined; but unknown on a judge that does not promise it, such as CSES |
//! | one for local runs: it is in `local_flags`, or has `LOCAL` or `DEBUG` in its name | undefined |
//! | one of a compiler, a system or a judge: `__cplusplus`, `_WIN32`, `ATCODER` | unknown |
//! | any other | undefined |
//!
//! A header that the preprocessor reads on this machine is always inlined, whatever the prediction
//! says. A wrong prediction cannot change the program, because the `#if` lines stay in the bundle.
//! A wrong "true" inlines a header that is never used. A wrong "false" leaves an `#include` that
//! the judge cannot find. That takes a system header's macro in a branch that is never taken here,
//! as in `#if defined(_WIN32) && defined(INT_MAX)`.

use std::collections::HashMap;
use std::ops::Not;

use crate::support::formats::lex::is_word_part;

/// Compilers and judges define these macros, although the names do not start with an underscore.
const PLATFORM_MACROS: [&str; 11] = [
    "WIN32", "WIN64", "WINNT", "linux", "unix", "i386", "ATCODER", "BOJ", "CONTEST", "DOMJUDGE",
    "EVAL",
];

/// A condition with more words than this is not evaluated, which bounds the recursion.
const LONGEST_CONDITION: usize = 200;

/// A value of three-valued logic. The variants are in order, from least true to most true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    False,
    Unknown,
    True,
}

impl Truth {
    pub fn and(self, other: Truth) -> Truth {
        self.min(other)
    }

    pub fn or(self, other: Truth) -> Truth {
        self.max(other)
    }
}

impl Not for Truth {
    type Output = Truth;

    fn not(self) -> Truth {
        match self {
            Truth::False => Truth::True,
            Truth::Unknown => Truth::Unknown,
            Truth::True => Truth::False,
        }
    }
}

impl From<bool> for Truth {
    fn from(is_true: bool) -> Truth {
        if is_true {
            Truth::True
        } else {
            Truth::False
        }
    }
}

/// Which macros are defined on the judge, at the current line of the bundle.
pub struct JudgeMacros {
    /// The macros that `local_flags` defines.
    local_names: Vec<String>,
    /// Whether each macro is defined, for `ONLINE_JUDGE` and those that the files have set.
    definitions: HashMap<String, Truth>,
}

impl JudgeMacros {
    pub fn new(local_flags: &[String], defines_online_judge: bool) -> JudgeMacros {
        let mut local_names = Vec::new();
        for flag in local_flags {
            // In `-D NAME=1` the definition is a word of its own, so every flag is taken for one.
            // A flag such as `-O2` does no harm, since no macro has that name.
            let definition = flag.strip_prefix("-D").unwrap_or(flag);
            let (name, _value) = definition.split_once('=').unwrap_or((definition, ""));
            local_names.push(name.to_string());
        }
        // If the macro is unknown, the headers of both branches are inlined. So the bundle still
        // builds on a judge that starts to define it.
        let online_judge = if defines_online_judge { Truth::True } else { Truth::Unknown };
        let definitions = HashMap::from([("ONLINE_JUDGE".to_string(), online_judge)]);
        JudgeMacros { local_names, definitions }
    }

    /// Takes note of a `#define` or an `#undef`, and ignores any other directive.
    pub fn record(&mut self, directive: &[&str], is_reached: Truth) {
        let (name, is_defined) = match *directive {
            ["#", "define", name, ..] => (name, self.is_defined(name).or(is_reached)),
            ["#", "undef", name] => (name, self.is_defined(name).and(!is_reached)),
            _ => return,
        };
        self.definitions.insert(name.to_string(), is_defined);
    }

    /// Evaluates the condition of a directive that starts a branch. An `#else` counts as true.
    pub fn condition_of(&self, directive: &[&str]) -> Truth {
        match directive {
            ["#", "ifdef" | "elifdef", name, ..] => self.is_defined(name),
            ["#", "ifndef" | "elifndef", name, ..] => !self.is_defined(name),
            ["#", "else", ..] => Truth::True,
            ["#", _, condition @ ..] if condition.len() <= LONGEST_CONDITION => {
                self.evaluate(condition)
            }
            _ => Truth::Unknown,
        }
    }

    /// Each sign is a word of its own, so `A && !B` is `["A", "&", "&", "!", "B"]`.
    fn evaluate(&self, words: &[&str]) -> Truth {
        // `?:` binds more loosely than `||`, so a split at `||` or `&&` would be wrong.
        if find_outside_parentheses(words, &["?"]).is_some() {
            return Truth::Unknown;
        }
        if let Some(at) = find_outside_parentheses(words, &["|", "|"]) {
            return self.evaluate(&words[..at]).or(self.evaluate(&words[at + 2..]));
        }
        if let Some(at) = find_outside_parentheses(words, &["&", "&"]) {
            return self.evaluate(&words[..at]).and(self.evaluate(&words[at + 2..]));
        }
        if has_binary_operator(words) {
            return match self.compare(words) {
                Some(holds) => Truth::from(holds),
                None => Truth::Unknown,
            };
        }
        match words {
            ["!", operand @ ..] => !self.evaluate(operand),
            ["(", inner @ .., ")"] => self.evaluate(inner),
            ["defined", name] | ["defined", "(", name, ")"] => self.is_defined(name),
            [word] => self.is_nonzero(word),
            _ => Truth::Unknown,
        }
    }

    fn is_nonzero(&self, word: &str) -> Truth {
        if let Some(value) = self.value_of(word) {
            return Truth::from(value != 0);
        }
        // `-DONLINE_JUDGE` gives the macro the value 1.
        if word == "ONLINE_JUDGE" {
            return self.is_defined(word);
        }
        let is_name = word.starts_with(|first: char| first.is_alphabetic() || first == '_');
        // An undefined macro counts as 0. The value of a defined one is not followed.
        if is_name && self.is_defined(word) == Truth::False {
            Truth::False
        } else {
            Truth::Unknown
        }
    }

    /// Evaluates a comparison such as `DEBUG_LEVEL >= 2`. Gives `None` for any other arithmetic.
    fn compare(&self, words: &[&str]) -> Option<bool> {
        let [left, operator @ .., right] = words else { return None };
        let order = self.value_of(left)?.cmp(&self.value_of(right)?);
        match operator {
            ["=", "="] => Some(order.is_eq()),
            ["!", "="] => Some(order.is_ne()),
            ["<"] => Some(order.is_lt()),
            ["<", "="] => Some(order.is_le()),
            [">"] => Some(order.is_gt()),
            [">", "="] => Some(order.is_ge()),
            _ => None,
        }
    }

    /// The value of a number, or 0 for a macro that is defined only in local runs. The value of any
    /// other name is unknown, because a system header may define it, as with `LONG_MAX`.
    fn value_of(&self, word: &str) -> Option<u64> {
        if word == "true" {
            return Some(1);
        }
        if self.is_for_local_runs(word) && self.is_defined(word) == Truth::False {
            return Some(0);
        }
        word.parse().ok()
    }

    fn is_defined(&self, name: &str) -> Truth {
        if let Some(&is_defined) = self.definitions.get(name) {
            return is_defined;
        }
        let is_platform_macro = name.starts_with('_') || PLATFORM_MACROS.contains(&name);
        if is_platform_macro && !self.is_for_local_runs(name) {
            Truth::Unknown
        } else {
            Truth::False
        }
    }

    fn is_for_local_runs(&self, name: &str) -> bool {
        let upper_case = name.to_ascii_uppercase();
        let has_local_name = upper_case.split('_').any(|part| part == "LOCAL" || part == "DEBUG");
        // `__cpp_thread_local` is a compiler's feature test.
        (has_local_name && !name.starts_with("__cpp"))
            || self.local_names.iter().any(|local| local == name)
    }
}

/// The first position, outside all parentheses, at which the words start with `signs`.
fn find_outside_parentheses(words: &[&str], signs: &[&str]) -> Option<usize> {
    positions_outside_parentheses(words).into_iter().find(|&at| words[at..].starts_with(signs))
}

fn has_binary_operator(words: &[&str]) -> bool {
    let is_operator = |word: &str| word != "!" && !word.starts_with(is_word_part);
    positions_outside_parentheses(words).into_iter().any(|at| is_operator(words[at]))
}

/// The positions of the words that are outside all parentheses. For `a + (b)` those are 0 and 1.
fn positions_outside_parentheses(words: &[&str]) -> Vec<usize> {
    let mut positions = Vec::new();
    let mut depth = 0;
    for (at, &word) in words.iter().enumerate() {
        match word {
            "(" => depth += 1,
            ")" => depth -= 1,
            _ if depth == 0 => positions.push(at),
            _ => {}
        }
    }
    positions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::formats::lex::c::tokens;

    fn words(line: &str) -> Vec<&str> {
        tokens(line).iter().filter(|token| token.is_code()).map(|token| token.text).collect()
    }

    #[test]
    fn only_a_condition_on_the_users_own_macros_is_certain() {
        let mut macros = JudgeMacros::new(&["-D_HOME=1".to_string()], true);
        macros.record(&words("#define ALWAYS 0"), Truth::True);
        macros.record(&words("#define MODERN"), Truth::Unknown);
        macros.record(&words("#define TRACE"), Truth::False);
        for (line, expected) in [
            ("#ifdef LOCAL", Truth::False),
            ("#ifdef _DEBUG", Truth::False),
            ("#ifdef _HOME", Truth::False),
            ("#ifdef TRACE", Truth::False),
            ("#ifndef ONLINE_JUDGE", Truth::False),
            ("#if !ONLINE_JUDGE || 0", Truth::False),
            ("#if DEBUG_LEVEL >= 2", Truth::False),
            ("#if defined(LOCAL) && __cplusplus >= 202002L", Truth::False),
            ("#if !(defined ALWAYS || defined(_WIN32))", Truth::False),
            ("#if __cplusplus >= 202002L", Truth::Unknown),
            ("#if defined(LOCAL) || defined(WIN32)", Truth::Unknown),
            ("#if LONG_MAX == 2147483647", Truth::Unknown),
            ("#if __has_include(<ranges>)", Truth::Unknown),
            ("#if (LOCAL) == (__GNUC__ < 9)", Truth::Unknown),
            ("#if LOCAL && 1 ? 0 : __GNUC__", Truth::Unknown),
            ("#if ALWAYS", Truth::Unknown),
            ("#if 0x1", Truth::Unknown),
            ("#ifdef MODERN", Truth::Unknown),
            ("#ifndef LOCAL", Truth::True),
        ] {
            assert_eq!(macros.condition_of(&words(line)), expected, "{line}");
        }
    }
}

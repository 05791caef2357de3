//! Tells Python 2 from Python 3. Old packages have submissions in both, and both end in `.py`.

/// Built-in functions that Python 3 no longer has.
const REMOVED_FUNCTIONS: [&str; 2] = ["raw_input", "xrange"];

pub fn is_python_2(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    if first_line.starts_with("#!") {
        if first_line.contains("python3") || first_line.contains("pypy3") {
            return false;
        }
        if first_line.contains("python2") {
            return true;
        }
    }
    lines_of_code(text).any(is_print_statement)
        || REMOVED_FUNCTIONS.iter().any(|name| calls(text, name) && !defines(text, name))
}

/// Each line, without its indentation and its comment.
fn lines_of_code(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.split('#').next().unwrap_or_default().trim())
}

/// `print x` and `print "a"` are statements. `print (x)` is also a call in Python 3.
fn is_print_statement(line: &str) -> bool {
    let Some(rest) = line.strip_prefix("print ") else { return false };
    rest.trim_start().starts_with(|first: char| first.is_alphanumeric() || "\"'_".contains(first))
}

fn calls(text: &str, function: &str) -> bool {
    let call = format!("{function}(");
    lines_of_code(text).any(|line| line.contains(&call))
}

fn defines(text: &str, function: &str) -> bool {
    let definitions = [format!("{function} ="), format!("{function}="), format!("def {function}")];
    definitions.iter().any(|definition| text.contains(definition))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_2_is_told_by_its_first_line_or_by_what_only_it_has() {
        for (text, expected) in [
            ("#!/usr/bin/env python2\nprint(1)", true),
            ("if 1:\n  print 'a'", true),
            ("print(raw_input())", true),
            ("xrange = range\nxrange(3)", false),
            ("# print x\nprint (x)", false),
        ] {
            assert_eq!(is_python_2(text), expected, "{text}");
        }
    }
}

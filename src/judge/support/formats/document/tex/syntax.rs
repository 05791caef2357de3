//! Takes TeX's arguments, environments and formulas off a scanner, as text that is not yet read.
//!
//! Whatever is never closed runs to the end of the text. So no search is made twice.

use crate::support::formats::scanner::Scanner;

/// How far the `]` of an optional argument is looked for.
const LONGEST_OPTION: usize = 400;

/// What follows a backslash: some letters, or one other character.
pub fn command_name<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    let letters = scanner.take_while(|c| c.is_ascii_alphabetic());
    if !letters.is_empty() {
        return letters;
    }
    scanner.take(scanner.peek().map_or(0, char::len_utf8))
}

/// Passes white space, but not a blank line.
pub fn skip_spaces(scanner: &mut Scanner) {
    scanner.take_while(|c| c == ' ' || c == '\t');
    let mut ahead = *scanner;
    if ahead.eat("\n") {
        ahead.take_while(|c| c == ' ' || c == '\t');
        if ahead.peek() != Some('\n') {
            *scanner = ahead;
        }
    }
}

/// The content of the braces that come next, if any do.
pub fn group<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *scanner;
    skip_spaces(&mut ahead);
    if !ahead.eat("{") {
        return None;
    }
    *scanner = ahead;
    Some(until(scanner, "}"))
}

/// A command's next argument: a group, a command or one character.
pub fn argument<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    if let Some(content) = group(scanner) {
        return content;
    }
    skip_spaces(scanner);
    let start = scanner.offset();
    if scanner.next_char() == Some('\\') {
        command_name(scanner);
    }
    scanner.since(start)
}

/// The content of the square brackets that come next, if any do.
pub fn option<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *scanner;
    ahead.take_while(|c| c == ' ');
    if !ahead.eat("[") {
        return None;
    }
    let mut open_braces = 0;
    for (index, byte) in ahead.rest().bytes().take(LONGEST_OPTION).enumerate() {
        match byte {
            b'{' => open_braces += 1,
            b'}' => open_braces -= 1,
            b']' if open_braces == 0 => {
                let content = ahead.take(index);
                ahead.take(1);
                *scanner = ahead;
                return Some(content);
            }
            _ => {}
        }
    }
    None
}

pub fn skip_options(scanner: &mut Scanner) {
    while option(scanner).is_some() {}
}

/// Passes the `*` and the `[2mm]` that may follow `\\`.
pub fn skip_row_spacing(scanner: &mut Scanner) {
    scanner.eat("*");
    if scanner.peek() == Some('[') {
        option(scanner);
    }
}

/// Passes some arguments, and any options before them.
pub fn skip_arguments(scanner: &mut Scanner, count: usize) {
    for _ in 0..count {
        skip_options(scanner);
        argument(scanner);
    }
}

/// The text up to a `closer` that is outside braces, which is passed too.
pub fn until<'a>(scanner: &mut Scanner<'a>, closer: &str) -> &'a str {
    let start = scanner.offset();
    let mut open_braces = 0_usize;
    loop {
        let content = scanner.since(start);
        if open_braces == 0 && scanner.eat(closer) {
            return content;
        }
        match scanner.next_char() {
            None => return content,
            Some('{') => open_braces += 1,
            Some('}') => open_braces = open_braces.saturating_sub(1),
            Some('\\') => {
                if command_name(scanner) == "verb" {
                    delimited_code(scanner);
                }
            }
            Some(_) => {}
        }
    }
}

/// What follows `\verb`: a text between two equal characters, as in `\verb|a_b|`.
pub fn delimited_code<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    scanner.eat("*");
    let closer = match scanner.next_char() {
        None => return "",
        Some('{') => '}',
        Some(delimiter) => delimiter,
    };
    let code = scanner.take_while(|c| c != closer && c != '\n');
    scanner.next_char();
    code
}

/// The text up to the `\end` that closes an environment, which is passed too.
pub fn environment_body<'a>(scanner: &mut Scanner<'a>, name: &str) -> &'a str {
    let begin = format!("\\begin{{{name}}}");
    let end = format!("\\end{{{name}}}");
    let start = scanner.offset();
    let mut open_inside = 0;
    loop {
        scanner.take_while(|c| c != '\\');
        let body = scanner.since(start);
        if scanner.eat(&end) {
            if open_inside == 0 {
                return body;
            }
            open_inside -= 1;
        } else if scanner.eat(&begin) {
            open_inside += 1;
        } else if scanner.next_char().is_none() {
            return body;
        }
    }
}

/// The value of a key in options such as `width=3cm, angle=90`.
pub fn value_of<'a>(key: &str, options: &'a str) -> Option<&'a str> {
    let mut pairs = options.split(',').filter_map(|option| option.split_once('='));
    let (_, value) = pairs.find(|(name, _)| name.trim() == key)?;
    Some(value.trim().trim_matches(['{', '}']))
}

/// Passes the `{NAME}` after `\begin` or `\end`.
pub fn environment_name<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    skip_spaces(scanner);
    scanner.eat("{");
    let name = scanner.take_while(|c| c.is_alphanumeric() || "*-_".contains(c));
    scanner.eat("}");
    name
}

//! The parts of TeX that are not read: comments and verbatim text.

use super::definition::append;
use super::{syntax, vocabulary};
use crate::support::formats::scanner::Scanner;

/// A comment takes its line end with it, unless a blank line follows.
pub fn without_comments(tex: &str) -> String {
    let mut text = String::new();
    let mut scanner = Scanner::new(tex);
    while !scanner.is_at_end() {
        append(&mut text, scanner.take_while(|c| c != '%' && c != '\\'));
        let start = scanner.offset();
        if scanner.eat("\\") {
            let name = syntax::command_name(&mut scanner);
            skip_verbatim(name, &mut scanner);
            text += scanner.since(start);
        } else {
            scanner.take_while(|c| c != '\n');
            syntax::skip_spaces(&mut scanner);
        }
    }
    text
}

/// Passes the text after a command, if TeX's rules do not hold in it.
pub fn skip_verbatim(command: &str, scanner: &mut Scanner) {
    match command {
        "verb" | "lstinline" | "url" | "href" => {
            syntax::option(scanner);
            syntax::delimited_code(scanner);
        }
        "begin" => {
            let mut ahead = *scanner;
            let name = syntax::environment_name(&mut ahead);
            if vocabulary::is_verbatim(name) {
                syntax::environment_body(&mut ahead, name);
                *scanner = ahead;
            }
        }
        _ => {}
    }
}

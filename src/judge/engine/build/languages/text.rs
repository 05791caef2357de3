//! Picks names out of a source or a command, where a lexer would be more than is needed.

use crate::support::formats::lex::is_word_part;

/// The parts of a text that stand between double quotes.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').skip(1).step_by(2)
}

/// The text between a line's first `<` and the `>` after it.
pub fn angled(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once('<')?;
    Some(rest.split_once('>')?.0)
}

/// The runs of letters, digits and underscores in a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word_part(c)).filter(|word| !word.is_empty())
}

/// The last value that a command gives an option, as `-name=value`, `--name=value` or
/// `--name value`.
pub fn option_value<'a>(command: &'a [String], name: &str) -> Option<&'a str> {
    let mut value = None;
    for (index, word) in command.iter().enumerate() {
        if !word.starts_with('-') {
            continue;
        }
        let option = word.trim_start_matches('-');
        match option.split_once('=') {
            Some((found, attached)) if found == name => value = Some(attached),
            None if option == name => value = command.get(index + 1).map(String::as_str),
            _ => {}
        }
    }
    value
}

//! Pairs the runs of `*`, `_` and `~` that mark text.
//!
//! This is stricter than CommonMark, and keeps `2*n*m`, `2**k`, `'*'`, `*.txt` and `__init__` as
//! they are. Only ASCII makes a word here, since Korean attaches its endings: `**답**을`.

use super::tokens::Token;
use crate::support::formats::document::{is_listed, Mark};
use crate::support::formats::scanner::Scanner;

const SIGNS: [char; 3] = ['*', '_', '~'];
/// A run that stands alone between these is being named.
const ENCLOSURES: [(char, char); 12] = [
    ('\'', '\''),
    ('"', '"'),
    ('`', '\''),
    ('‘', '’'),
    ('“', '”'),
    ('„', '“'),
    ('«', '»'),
    ('「', '」'),
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('<', '>'),
];
/// The only punctuation of ASCII that may stand before, and after, a single sign that opens.
const BEFORE_OPENER: &str = "([{\"'*_~>-/:";
const AFTER_OPENER: &str = "([\"'*~$`\\<";
/// What Python and C write between double underscores.
const SPECIAL_NAMES: &str = "init main name new del call str repr len iter next eq ne lt le gt ge \
    hash add sub mul bool contains getitem setitem enter exit class dict slots file doc all future \
    import builtins pycache attribute func asm";

pub struct Run {
    pub sign: char,
    /// How many of its signs are not paired, and so are text.
    pub unpaired: usize,
    can_open: bool,
    can_close: bool,
    /// The marks that end here.
    pub closes: Vec<Mark>,
    /// The marks that start here, the innermost first.
    pub opens: Vec<Mark>,
}

impl Run {
    pub fn read(scanner: &mut Scanner, sign: char) -> Run {
        let before = scanner.line_so_far().chars().next_back().unwrap_or(' ');
        let length = scanner.take_while(|c| c == sign).len();
        let after = scanner.peek().unwrap_or(' ');
        let is_mark = (sign != '~' || length == 2) && !ENCLOSURES.contains(&(before, after));
        let is_name = sign == '_' && length == 2 && starts_with_rest_of_name(scanner.rest());
        Run {
            sign,
            unpaired: length,
            can_open: is_mark && !is_name && can_open(sign, length, before, after),
            can_close: is_mark && can_close(sign, length, before, after),
            closes: Vec::new(),
            opens: Vec::new(),
        }
    }
}

fn can_open(sign: char, length: usize, before: char, after: char) -> bool {
    // `(a+b)*(c+d)` and `a[i]**2` are arithmetic.
    let follows_operand = is_in_word(sign, before) || (sign == '*' && ")]".contains(before));
    if follows_operand || after.is_whitespace() || ",;)]}".contains(after) {
        return false;
    }
    let fits = |neighbour: char, allowed: &str| {
        !neighbour.is_ascii_punctuation() || allowed.contains(neighbour)
    };
    length > 1 || (fits(before, BEFORE_OPENER) && fits(after, AFTER_OPENER))
}

fn can_close(sign: char, length: usize, before: char, after: char) -> bool {
    let may_touch_word = sign != '_' && length > 1;
    if before.is_whitespace() || "([{".contains(before) {
        return false;
    }
    may_touch_word || !is_in_word(sign, after)
}

fn is_in_word(sign: char, neighbour: char) -> bool {
    match sign {
        '_' => neighbour.is_alphanumeric(),
        _ => neighbour.is_ascii_alphanumeric(),
    }
}

/// Whether a text starts as `init__`, `set_name__` or `LINE__` does. `__distinct__` is strong text.
fn starts_with_rest_of_name(text: &str) -> bool {
    const LONGEST_NAME: usize = 40;
    let start = text.bytes().take(LONGEST_NAME);
    let length = start.take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count();
    let Some(name) = text[..length].strip_suffix("__") else { return false };
    name.contains('_') || !name.contains(char::is_lowercase) || is_listed(SPECIAL_NAMES, name)
}

pub fn pair(tokens: &mut [Token]) {
    for sign in SIGNS {
        let mut openers: Vec<&mut Run> = Vec::new();
        for token in tokens.iter_mut() {
            let Token::Run(run) = token else { continue };
            if run.sign != sign {
                continue;
            }
            if run.can_close {
                close(run, &mut openers);
            }
            if run.can_open && run.unpaired > 0 {
                openers.push(run);
            }
        }
    }
}

fn close(closer: &mut Run, openers: &mut Vec<&mut Run>) {
    while closer.unpaired > 0 {
        let Some(opener) = openers.last_mut() else { return };
        let length = opener.unpaired.min(closer.unpaired).min(2);
        let mark = match (closer.sign, length) {
            ('~', _) => Mark::Struck,
            (_, 2) => Mark::Strong,
            _ => Mark::Emphasis,
        };
        opener.unpaired -= length;
        closer.unpaired -= length;
        opener.opens.push(mark.clone());
        closer.closes.push(mark);
        if opener.unpaired == 0 {
            openers.pop();
        }
    }
}

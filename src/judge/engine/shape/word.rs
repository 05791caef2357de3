//! The words that a field allows, such as `[a-z]{1..9}`, `[1-9][0-9]{0..99}` or `"add"|"del"`.

use super::expression::{Expression, Scope};
use super::range::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// The alternatives. Each is some pieces, one after another.
    pub forms: Vec<Vec<Piece>>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Letters { alphabet: Alphabet, length: Range },
}

/// A set of ASCII characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Alphabet {
    /// In the order in which they were written, and never empty.
    pub letters: Vec<u8>,
    /// Bit `c` is set if the character `c` is among the letters.
    members: u128,
}

impl Word {
    pub fn matches(&self, token: &[u8], scope: &Scope) -> bool {
        self.forms.iter().any(|pieces| pieces_match(pieces, token, scope))
    }

    /// The alphabet and the length of a word that is one run of letters, as most are.
    pub fn single_run(&self) -> Option<(&Alphabet, &Range)> {
        match &self.forms[..] {
            [pieces] => match &pieces[..] {
                [Piece::Letters { alphabet, length }] => Some((alphabet, length)),
                _ => None,
            },
            _ => None,
        }
    }

    /// A word that may have spaces takes the rest of its line.
    pub fn may_have_spaces(&self) -> bool {
        self.forms.iter().flatten().any(|piece| match piece {
            Piece::Text(text) => text.contains(' '),
            Piece::Letters { alphabet, .. } => alphabet.contains(b' '),
        })
    }

    pub fn lengths(&self) -> Vec<&Expression> {
        let mut lengths = Vec::new();
        for piece in self.forms.iter().flatten() {
            if let Piece::Letters { length, .. } = piece {
                lengths.push(&length.low);
                lengths.push(&length.high);
            }
        }
        lengths
    }
}

fn pieces_match(pieces: &[Piece], token: &[u8], scope: &Scope) -> bool {
    match pieces {
        [Piece::Text(text)] => text.as_bytes() == token,
        [Piece::Letters { alphabet, length }] => {
            length.bounds(scope).is_some_and(|bounds| bounds.contains(token.len() as i128))
                && alphabet.run_at_start(token) == token.len()
        }
        _ => {
            // The places in the token where the pieces so far can end, in ascending order.
            let mut ends = vec![0];
            for piece in pieces {
                ends = piece.ends_after(&ends, token, scope);
            }
            ends.last() == Some(&token.len())
        }
    }
}

impl Piece {
    /// Where this piece can end, if it begins at one of `starts`. It takes linear time.
    fn ends_after(&self, starts: &[usize], token: &[u8], scope: &Scope) -> Vec<usize> {
        let mut ends: Vec<usize> = Vec::new();
        match self {
            Piece::Text(text) => {
                for &start in starts {
                    if token[start..].starts_with(text.as_bytes()) {
                        ends.push(start + text.len());
                    }
                }
            }
            Piece::Letters { alphabet, length } => {
                let Some(bounds) = length.bounds(scope) else { return ends };
                let mut run_end = 0;
                for &start in starts {
                    if start >= run_end {
                        run_end = start + alphabet.run_at_start(&token[start..]);
                    }
                    let first_new = ends.last().map_or(0, |end| end + 1) as i128;
                    let first = first_new.max(start as i128 + bounds.low.max(0));
                    let last = (start as i128 + bounds.high).min(run_end as i128);
                    ends.extend((first..=last).map(|end| end as usize));
                }
            }
        }
        ends
    }
}

impl Alphabet {
    /// The letters must be ASCII. Repeated ones count once.
    pub fn of(letters: &[u8]) -> Alphabet {
        let mut alphabet = Alphabet { letters: Vec::new(), members: 0 };
        for &letter in letters {
            if !alphabet.contains(letter) {
                alphabet.letters.push(letter);
                alphabet.members |= 1 << letter;
            }
        }
        alphabet
    }

    pub fn contains(&self, letter: u8) -> bool {
        letter.is_ascii() && self.members >> letter & 1 == 1
    }

    fn run_at_start(&self, text: &[u8]) -> usize {
        text.iter().position(|&letter| !self.contains(letter)).unwrap_or(text.len())
    }
}

pub fn occurrences(letter: u8, word: &[u8]) -> i128 {
    word.iter().filter(|&&other| other == letter).count() as i128
}

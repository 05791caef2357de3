//! Regular expressions in Python's syntax, for short names. Anything beyond literals, classes,
//! groups, choices, counts and anchors is refused.
//!
//! Matching follows the set of all positions that a pattern can reach, so it never backtracks.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::scanner::Scanner;

/// Counts inside counts multiply the work, so groups may nest only this deep.
const DEEPEST_GROUP: usize = 4;

pub struct Regex(Pattern);

enum Pattern {
    /// One character that is in one of the ranges or, if negated, in none.
    Class {
        ranges: Vec<RangeInclusive<char>>,
        is_negated: bool,
    },
    Start,
    End,
    Sequence(Vec<Pattern>),
    Choice(Vec<Pattern>),
    Repeat(Box<Pattern>, RangeInclusive<usize>),
}

type Positions = BTreeSet<usize>;

impl Regex {
    /// `None` if the text is no regular expression, or uses syntax that is not supported.
    pub fn parse(text: &str) -> Option<Regex> {
        let mut parser = Parser { scanner: Scanner::new(text) };
        let pattern = parser.choice(0)?;
        if !parser.scanner.is_at_end() {
            return None;
        }
        Some(Regex(pattern))
    }

    /// Whether the name begins with a match, as Python's `re.match` asks.
    pub fn matches_start_of(&self, name: &str) -> bool {
        let name: Vec<char> = name.chars().collect();
        !self.0.ends(&name, Positions::from([0])).is_empty()
    }
}

impl Pattern {
    fn literal(character: char) -> Pattern {
        Pattern::Class { ranges: vec![character..=character], is_negated: false }
    }

    /// Where a match can end that begins at one of `starts`.
    fn ends(&self, name: &[char], mut starts: Positions) -> Positions {
        match self {
            Pattern::Class { ranges, is_negated } => {
                let fits = |c: &char| ranges.iter().any(|range| range.contains(c)) != *is_negated;
                starts.retain(|&start| name.get(start).is_some_and(fits));
                starts.iter().map(|start| start + 1).collect()
            }
            Pattern::Start => starts.into_iter().filter(|&start| start == 0).collect(),
            Pattern::End => starts.into_iter().filter(|&start| start == name.len()).collect(),
            Pattern::Sequence(parts) => parts.iter().fold(starts, |at, part| part.ends(name, at)),
            Pattern::Choice(options) => {
                options.iter().flat_map(|option| option.ends(name, starts.clone())).collect()
            }
            Pattern::Repeat(part, counts) => {
                // Past one repeat for each character, a further one can only match nothing.
                let most = (*counts.end()).min(name.len() + 1);
                let least = (*counts.start()).min(most);
                let mut ends = Positions::new();
                for count in 0..=most {
                    if count >= least {
                        ends.extend(&starts);
                    }
                    starts = part.ends(name, starts);
                }
                ends
            }
        }
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
}

impl Parser<'_> {
    fn choice(&mut self, depth: usize) -> Option<Pattern> {
        let mut options = vec![self.sequence(depth)?];
        while self.scanner.eat("|") {
            options.push(self.sequence(depth)?);
        }
        Some(Pattern::Choice(options))
    }

    fn sequence(&mut self, depth: usize) -> Option<Pattern> {
        let mut parts = Vec::new();
        while !matches!(self.scanner.peek(), None | Some('|' | ')')) {
            let atom = self.atom(depth)?;
            parts.push(self.with_counts(atom)?);
        }
        Some(Pattern::Sequence(parts))
    }

    fn atom(&mut self, depth: usize) -> Option<Pattern> {
        match self.scanner.next_char()? {
            '(' if depth < DEEPEST_GROUP => {
                if self.scanner.eat("?") && !self.scanner.eat(":") {
                    return None;
                }
                let inner = self.choice(depth + 1)?;
                self.scanner.eat(")").then_some(inner)
            }
            '[' => self.class(),
            '.' => Some(Pattern::Class { ranges: Vec::new(), is_negated: true }),
            '^' => Some(Pattern::Start),
            '$' => Some(Pattern::End),
            '\\' => Some(Pattern::Class { ranges: vec![self.escape()?], is_negated: false }),
            '(' | '*' | '+' | '?' | '{' => None,
            character => Some(Pattern::literal(character)),
        }
    }

    /// What follows a backslash.
    fn escape(&mut self) -> Option<RangeInclusive<char>> {
        match self.scanner.next_char()? {
            'd' => Some('0'..='9'),
            character if character.is_alphanumeric() => None,
            character => Some(character..=character),
        }
    }

    /// What follows a `[`.
    fn class(&mut self) -> Option<Pattern> {
        let is_negated = self.scanner.eat("^");
        let mut ranges = Vec::new();
        while ranges.is_empty() || !self.scanner.eat("]") {
            let first = self.scanner.next_char()?;
            if first == '\\' {
                ranges.push(self.escape()?);
            } else if self.scanner.eat("-") {
                let last = self.scanner.next_char()?;
                if !last.is_alphanumeric() || last < first {
                    return None;
                }
                ranges.push(first..=last);
            } else {
                ranges.push(first..=first);
            }
        }
        Some(Pattern::Class { ranges, is_negated })
    }

    /// The atom with the `*`, `+`, `?` or `{2,3}` after it, if there is one.
    fn with_counts(&mut self, atom: Pattern) -> Option<Pattern> {
        let counts = if self.scanner.eat("*") {
            0..=usize::MAX
        } else if self.scanner.eat("+") {
            1..=usize::MAX
        } else if self.scanner.eat("?") {
            0..=1
        } else if self.scanner.eat("{") {
            self.counts_in_braces()?
        } else {
            return Some(atom);
        };
        Some(Pattern::Repeat(Box::new(atom), counts))
    }

    fn counts_in_braces(&mut self) -> Option<RangeInclusive<usize>> {
        let least = self.number()?;
        let most = if self.scanner.eat(",") { self.number().unwrap_or(usize::MAX) } else { least };
        if !self.scanner.eat("}") || least > most {
            return None;
        }
        Some(least..=most)
    }

    fn number(&mut self) -> Option<usize> {
        self.scanner.take_while(|c| c.is_ascii_digit()).parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Regex;

    #[test]
    fn a_pattern_matches_the_names_that_python_matches() {
        let names = ["000", "001", "009", "010", "012", "100"];
        for (pattern, expected) in [
            ("000|012", "000 012"),
            ("00", "000 001 009"),
            ("0$", ""),
            (".*", "000 001 009 010 012 100"),
            (".*0$", "000 010 100"),
            ("^0(0[1-9]|1[0-1])$", "001 009 010"),
            ("(?:0|1){3}", "000 001 010 100"),
            (r"[^0]\d+", "100"),
            ("0{2,}1?$", "000 001"),
            ("(0*)*1$", "001"),
            ("0{4}", ""),
        ] {
            let regex = Regex::parse(pattern).unwrap();
            let matched: Vec<&str> =
                names.into_iter().filter(|name| regex.matches_start_of(name)).collect();
            assert_eq!(matched.join(" "), expected, "{pattern}");
        }
    }

    #[test]
    fn syntax_that_is_broken_or_not_supported_is_refused() {
        for pattern in ["(0", "0)", "[0", "*", "0**", "(?!0)", r"\w", r"(0)\1", "0{2,1}", "[9-0]"] {
            assert!(Regex::parse(pattern).is_none(), "{pattern}");
        }
    }
}

//! Runs each lexer on random sequences of its hardest tokens.

use super::*;
use crate::support::seeded::{rounds, Random};

#[derive(Clone, Copy)]
struct Language {
    lex: fn(&str) -> Vec<Token>,
    /// Whole tokens that are easy to cut in the wrong place.
    samples: &'static [&'static str],
}

const LANGUAGES: [Language; 4] = [
    Language {
        lex: go::tokens,
        samples: &["`a\n\"\\`", "'\\''", "\"`\\\"\"", "/* ` */", "// /\\_/\\", "별"],
    },
    Language {
        lex: c::tokens,
        samples: &[
            "1'000'000",
            "'\\''",
            "u8R\"x(a)\"\n)x\"",
            "\"/*\\\"\"",
            "/* \" */",
            "0x1'F",
            "// a \\\n b",
            "\\\n",
            "별",
            "#",
        ],
    },
    Language {
        lex: rust::tokens,
        samples: &[
            "/* /* */ \" */",
            "r#\"a\"b\"#",
            "br\"\\\"",
            "'a'",
            "'a",
            "'\\''",
            "'별'",
            "\"a\n//\"",
            "r#type",
            "// '",
            "$",
        ],
    },
    Language {
        lex: python::tokens,
        samples: &[
            "'''a\n'b'''",
            "\"#\\\"\"",
            "# '",
            "''",
            "\\\n",
            "f\"{a[\"#\"]}{{\"",
            "rb'\\''",
            "x_1",
        ],
    },
];

#[test]
fn any_tokens_on_lines_of_their_own_are_found_again() {
    let mut random = Random(9);
    for _ in 0..rounds(3_000) {
        let Language { lex, samples } = random.pick(&LANGUAGES);
        let wanted: Vec<&str> = (0..random.below(8)).map(|_| random.pick(samples)).collect();
        let text = wanted.join("\n");
        let tokens = lex(&text).into_iter().filter(|token| token.kind != Kind::Newline);
        let found: Vec<&str> = tokens.map(|token| token.text).collect();
        assert_eq!(found, wanted);
    }
}

#[test]
fn the_tokens_of_a_mutated_text_cover_it_and_know_their_places() {
    let mut random = Random(10);
    for _ in 0..rounds(20_000) {
        let Language { lex, samples } = random.pick(&LANGUAGES);
        let mutated = random.mutate(samples.join(" ").as_bytes());
        let text = String::from_utf8_lossy(&mutated);
        let mut joined = String::new();
        for token in lex(&text) {
            assert_eq!(token.offset, joined.len());
            assert_eq!(token.line, 1 + joined.matches('\n').count());
            joined += token.text;
        }
        assert_eq!(joined, text);
    }
}

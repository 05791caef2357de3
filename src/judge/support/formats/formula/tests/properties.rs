//! Tests on random formulas, both whole and damaged.

use crate::support::formats::formula::{Formula, Placement};
use crate::support::seeded::{rounds, Random};

/// Each `@` stands for a smaller formula. None has a letter or a digit that is drawn.
const CONSTRUCTIONS: &[&str] = &[
    "@ + @",
    "@@",
    r"@ \le -@,\quad @",
    "{@}_{@}",
    "{@}_{@}^{@}",
    "{@}'",
    r"\frac{@}{@}",
    r"{@ \over @}",
    r"\binom{@}{@}",
    r"\sqrt{@}",
    r"\left( @ \middle| @ \right]",
    r"\bigl\{ @ \bigr\}",
    r"\sum\limits_{@}^{@} @",
    r"\overline{@}",
    r"\underbrace{@}_{@}",
    r"\mathtt{@}",
    r"\mathrel{@}",
    r"\operatorname{@}",
    r"{\bf\displaystyle @}",
    r"\textcolor{red}{@}",
    r"\text{. $@$ \textbf{?}}",
    r"\begin{cases} @ & @ \\ @ \end{cases}",
    r"\begin{aligned} @ &= @ \\ &< @ \end{aligned}",
    r"\begin{array}{|r|l} \hline @ & @ \end{array}",
];

/// No command's name has these, and Unicode has none of them raised.
const LEAVES: [char; 6] = ['Q', 'X', 'Z', 'θ', 'Ж', '한'];

fn random_formula(random: &mut Random, depth: usize) -> String {
    if depth == 0 || random.one_in(5) {
        return random.pick(&LEAVES).to_string();
    }
    let mut source = String::new();
    for character in random.pick(CONSTRUCTIONS).chars() {
        match character {
            '@' => source += &random_formula(random, depth - 1),
            _ => source.push(character),
        }
    }
    source
}

fn leaves(text: &str) -> Vec<char> {
    text.chars().filter(|character| LEAVES.contains(character)).collect()
}

/// Checks that every tag is closed, and that each element has as many children as MathML asks for.
fn check_markup(markup: &str) {
    let mut open = vec![("", 0)];
    for part in markup.split('<').skip(1) {
        let name = part.split(['>', ' ']).next().unwrap();
        let Some(closed) = name.strip_prefix('/') else {
            open.last_mut().unwrap().1 += 1;
            open.push((name, 0));
            continue;
        };
        let (opened, children) = open.pop().unwrap();
        assert_eq!(opened, closed, "{markup}");
        let expected = match closed {
            "mi" | "mn" | "mo" | "mtext" | "mspace" | "code" => 0,
            "mfrac" | "mroot" | "msub" | "msup" | "munder" | "mover" => 2,
            "msubsup" | "munderover" => 3,
            _ => children,
        };
        assert_eq!(children, expected, "{closed} in {markup}");
    }
    assert_eq!(open, [("", 1)], "{markup}");
}

#[test]
fn every_letter_survives_in_its_order() {
    let mut random = Random(1);
    for _ in 0..rounds(300) {
        let source = random_formula(&mut random, 4);
        let formula = Formula::read(&source, Placement::Display);
        assert!(formula.nodes.is_some(), "{source}");
        let markup = formula.to_html().to_string();
        check_markup(&markup);
        let mut expected = leaves(&source);
        assert_eq!(leaves(&markup), expected, "{source}");

        let text = formula.to_text();
        let mut found = leaves(&text);
        // What stands beside a table is written before the table's second line.
        if text.contains('\n') {
            found.sort_unstable();
            expected.sort_unstable();
        }
        assert_eq!(found, expected, "{source}");
    }
}

#[test]
fn a_damaged_formula_still_gives_sound_markup() {
    let mut random = Random(2);
    for _ in 0..rounds(1000) {
        let whole = random_formula(&mut random, 3);
        let damaged = random.mutate(whole.as_bytes());
        let source = String::from_utf8_lossy(&damaged);
        let formula = Formula::read(&source, Placement::Inline);
        check_markup(formula.to_html().as_str());
        assert_eq!(
            leaves(&formula.to_text()).len(),
            leaves(formula.to_html().as_str()).len(),
            "{source}"
        );
    }
}

//! Tests of what is read and what is not. The expected values here and in the modules below come
//! from what TeX draws.

mod arithmetic;
mod mathml;
mod plain;
mod properties;

use super::{Formula, Placement};
use crate::support::formats::DEEPEST;

fn is_read(source: &str) -> bool {
    Formula::read(source, Placement::Inline).nodes.is_some()
}

#[test]
fn an_unread_formula_is_shown_as_its_source() {
    let formula = Formula::read(r"1 < n \le \maxn", Placement::Display);
    assert_eq!(formula.source(), r"1 < n \le \maxn");
    assert_eq!(formula.to_text(), r"$1 < n \le \maxn$");
    assert_eq!(
        formula.to_html().as_str(),
        r#"<code class="formula-source">1 &lt; n \le \maxn</code>"#
    );
}

#[test]
fn what_is_unknown_or_wrong_is_not_read() {
    for source in [
        r"\text{\unknown}",
        r"\lex",
        r"\bigfoot(",
        "{a",
        "a}",
        "a^",
        "a^b^c",
        "a_b_c",
        "a & b",
        "a % b",
        "#1",
        "a $ b",
        "a\u{1b}[0m",
        r"\frac{a}",
        r"\sqrt[3{x}",
        r"a \over b \over c",
        r"\not x",
        r"\left( a",
        r"a \right)",
        r"\left x \right)",
        r"\left( a & b \right)",
        r"\text{a",
        r"\text{$a}",
        r"\text{5%}",
        r"\hspace{\fill}",
        r"\verb|a",
        r"\\{1, 2\\}",
        r"a \\[b] c",
        r"\begin{cases} a",
        r"\begin{cases} a \end{matrix}",
        r"\begin{tikzpicture} a \end{tikzpicture}",
        r"\begin{array}{p{1cm}} a \end{array}",
    ] {
        assert!(!is_read(source), "{source}");
    }
}

#[test]
fn every_way_to_nest_is_bounded() {
    for (opening, closing) in [
        ("{", "}"),
        ("a^{", "}"),
        (r"\sqrt ", ""),
        (r"\sqrt[", "]x"),
        (r"\frac1", ""),
        (r"\left(", r"\right)"),
        (r"\text{$", "$}"),
        (r"\displaystyle ", ""),
        (r"\color{red}", ""),
        (r"\substack{", "}"),
        (r"\begin{matrix}", r"\end{matrix}"),
    ] {
        let nested = |depth: usize| format!("{}x{}", opening.repeat(depth), closing.repeat(depth));
        assert!(is_read(&nested(DEEPEST / 4)), "{opening}");
        assert!(!is_read(&nested(DEEPEST + 1)), "{opening}");
    }
}

#[test]
fn the_length_and_the_number_of_lines_are_bounded() {
    assert!(is_read(&"a+".repeat(10_000)));
    assert!(!is_read(&"a+".repeat(10_001)));
    assert!(is_read(&r"a\\".repeat(100)));
    assert!(!is_read(&r"a\\".repeat(101)));
}

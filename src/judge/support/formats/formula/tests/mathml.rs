//! Tests of the markup for a browser.

use crate::support::formats::formula::{Formula, Placement};

fn markup(source: &str, placement: Placement) -> String {
    Formula::read(source, placement).to_html().to_string()
}

/// The structure alone: `<msup><mi>x</mi><mn>2</mn></msup>` is `msup[x 2]`.
fn outline(source: &str, placement: Placement) -> String {
    let mut outline = String::new();
    for part in markup(source, placement).split('<').skip(1) {
        let (tag, text) = part.split_once('>').unwrap();
        let name = tag.split(' ').next().unwrap();
        match name.trim_start_matches('/') {
            "math" | "mspace" => {}
            "mi" | "mn" | "mo" | "mtext" if name.starts_with('/') => outline.push(' '),
            "mi" | "mn" | "mo" | "mtext" => outline += text,
            _ if name.starts_with('/') => outline = format!("{}] ", outline.trim_end()),
            _ => outline += &format!("{name}["),
        }
    }
    outline.trim_end().to_string()
}

/// The widths of the spaces in ems, from left to right.
fn spaces(source: &str) -> Vec<String> {
    let markup = markup(source, Placement::Inline);
    markup.split('"').filter_map(|value| value.strip_suffix("em")).map(String::from).collect()
}

#[test]
fn the_structure_is_that_of_tex() {
    for (source, expected) in [
        ("10^{18} - 3.5", "msup[10 18] − 3.5"),
        ("x^10", "msup[x 1] 0"),
        ("a^2_{i+1}", "msubsup[a mrow[i + 1] 2]"),
        ("{}^2", "msup[mrow[] 2]"),
        ("f''_k", "msub[mrow[f ″] k]"),
        (r"\frac12 {a \over b c}", "mfrac[1 2] mfrac[a mrow[b c]]"),
        (r"\binom nk", "mrow[( mfrac[n k] )]"),
        (r"\sqrt{x} \sqrt[3]{y}", "msqrt[x] mroot[y 3]"),
        (r"\left< a \middle| b \right.", "mrow[⟨ a | b]"),
        (r"\underbrace{a}_n", "munder[munder[a ⏟] n]"),
        (r"\xrightarrow[a]{b}", "munderover[→ a b]"),
        (r"\mathrm{dist}(u) ab", "dist ( u ) a b"),
        (r"\text{a $b$}", "mrow[a\u{a0} b]"),
        (r"\begin{matrix} a & \\ b \end{matrix}", "mtable[mtr[mtd[a] mtd[mrow[]]] mtr[mtd[b]]]"),
    ] {
        assert_eq!(outline(source, Placement::Inline), expected, "{source}");
    }
}

#[test]
fn limits_go_under_an_operator_only_in_a_display() {
    for (source, inline, display) in [
        (r"\sum_a^b", "msubsup[∑ a b]", "munderover[∑ a b]"),
        (r"\max_a", "msub[max a]", "munder[max a]"),
        (r"\operatorname*{xor}_a", "msub[xor a]", "munder[xor a]"),
        (r"\log_a \int_b", "msub[log a] msub[∫ b]", "msub[log a] msub[∫ b]"),
        (r"\sum\limits_a", "munder[∑ a]", "munder[∑ a]"),
        (r"\sum\nolimits_a", "msub[∑ a]", "msub[∑ a]"),
        (r"\displaystyle\sum_a", "mstyle[munder[∑ a]]", "mstyle[munder[∑ a]]"),
        (r"\frac{\sum_a}{b}", "mfrac[msub[∑ a] b]", "mfrac[msub[∑ a] b]"),
    ] {
        assert_eq!(outline(source, Placement::Inline), inline, "{source}");
        assert_eq!(outline(source, Placement::Display), display, "{source}");
    }
}

#[test]
fn the_spaces_are_those_of_tex() {
    let thin = "0.17";
    let medium = "0.22";
    let thick = "0.28";
    for (source, expected) in [
        ("a+b", vec![medium, medium]),
        ("a=-1", vec![thick, thick]),
        ("a<=b", vec![thick, thick]),
        ("(a,b)", vec![thin]),
        (r"n\log n", vec![thin, thin]),
        (r"10\,000", vec![thin]),
        (r"a\quad b", vec!["1.00"]),
        (r"a\hspace{20pt}b", vec!["2.00"]),
        (r"a\mathbin{\&}b", vec![medium, medium]),
        (r"\max(a)", vec![]),
        ("10{,}000", vec![]),
        ("2|x|/3", vec![]),
        ("a_{i+1}", vec![]),
        (r"a\!b", vec![]),
    ] {
        assert_eq!(spaces(source), expected, "{source}");
    }
}

#[test]
fn the_attributes_say_what_the_browser_would_get_wrong() {
    for (source, expected) in [
        ("(", r#"stretchy="false">("#),
        (r"\left(\right.", r#"stretchy="true" symmetric="true">("#),
        (r"\Bigl(", r#"minsize="1.8em" maxsize="1.8em">("#),
        (r"\sum", r#"movablelimits="false">∑"#),
        (r"n \choose k", r#"<mfrac linethickness="0">"#),
        (r"\mathrm d", r#"<mi mathvariant="normal">d</mi>"#),
        (r"\Delta", r#"<mi mathvariant="normal">Δ</mi>"#),
        (r"{\bf 1} x", r#"<mn class="bold">1</mn><mi>x</mi>"#),
        (r"\texttt{a <b>}", r#"<mtext class="typewriter">a &lt;b&gt;</mtext>"#),
        (r"\bf \begin{matrix} x \end{matrix}", "<mi>x</mi>"),
        (r"\mathtt-", r#"class="typewriter">-</mi>"#),
        (r"\overline x", r#"<mrow class="overline"><mi>x</mi></mrow>"#),
        (r"\color{red}{x} y", r#"<mstyle mathcolor="red"><mi>x</mi></mstyle><mi>y</mi>"#),
        (r"\begin{array}{r|} a \end{array}", r#"<mtd class="right rule-right">"#),
    ] {
        let markup = markup(source, Placement::Inline);
        assert!(markup.contains(expected), "{source} gave {markup}");
    }
    assert_eq!(markup("x", Placement::Inline), "<math><mi>x</mi></math>");
    assert_eq!(markup("x", Placement::Display), r#"<math display="block"><mi>x</mi></math>"#);
}

//! Tests of the text for a terminal.

use crate::support::formats::formula::{Formula, Placement};

fn check(rows: &[(&str, &str)]) {
    for (source, expected) in rows {
        assert_eq!(Formula::read(source, Placement::Inline).to_text(), *expected, "{source}");
    }
}

#[test]
fn spaces_are_the_authors_but_a_relation_always_has_them() {
    check(&[
        (r"n \le 10^{9}", "n ≤ 10⁹"),
        (r"1<n\leq2\cdot 10^5", "1 < n ≤ 2·10⁵"),
        ("n-1", "n-1"),
        ("a + b = - 1", "a + b = -1"),
        ("a != b, a<=b, a += 1, 12:30", "a != b, a<=b, a += 1, 12:30"),
        (r"\lfloor x \rfloor , (\, y \,)", "⌊x⌋, (y)"),
        (r"a_1, a_2, \ldots, a_n", "a_1, a_2, …, a_n"),
        (r"O(n\log n) + \max(a, b)", "O(n log n) + max(a, b)"),
        (r"a\bmod b \equiv c\pmod{m}", "a mod b ≡ c (mod m)"),
        (r"10\,000 + 10{,}000 + 1\ 000 + 1~000", "10 000 + 10,000 + 1 000 + 1 000"),
        (r"N\ ", "N "),
        (r"N\", "N "),
        ("a % a comment\n+ b", "a + b"),
        ("", ""),
    ]);
}

#[test]
fn a_superscript_is_raised_only_if_all_of_it_can_be() {
    check(&[
        ("2^{n + 1}", "2ⁿ⁺¹"),
        ("10^{-6}", "10⁻⁶"),
        ("2^{q+1}", "2^(q+1)"),
        ("2^N M", "2^N M"),
        ("2^NM", "2^N M"),
        ("2^{2^n}", "2^(2ⁿ)"),
        ("{2^2}^n", "(2²)ⁿ"),
        ("2^10", "2¹0"),
        ("{10}^9", "10⁹"),
        ("(a+b)^2", "(a+b)²"),
        (r"90^\circ", "90°"),
        (r"f'(x) + g^{\prime\prime}", "f'(x) + g''"),
        ("^2", "²"),
    ]);
}

#[test]
fn a_subscript_ends_where_it_should() {
    check(&[
        ("a_{i+1}", "a_(i+1)"),
        ("a_i+1", "a_i+1"),
        ("a_{i, j}", "a_(i,j)"),
        ("a_{ib}", "a_ib"),
        ("a_ib", "a_i b"),
        ("a_{p_i}", "a_(p_i)"),
        ("x^2_i", "x_i²"),
        ("x_{i^2}", "x_(i²)"),
        (r"\sum_{i = 1}^n a_i", "∑_(i=1)^n a_i"),
        (r"\log_2n", "log_2 n"),
        (r"\sum_{\substack{i<n \\ i \mid n}} i", "∑_(i<n; i|n) i"),
    ]);
}

#[test]
fn a_fraction_has_the_brackets_that_keep_its_meaning() {
    check(&[
        (r"\frac{a+b}{c}", "(a+b)/c"),
        (r"\frac{n(n+1)}{2}", "n(n+1)/2"),
        (r"\frac{(a)+(b)}{(c+d)}", "((a)+(b))/(c+d)"),
        (r"\frac{a\%b}{2}", "(a%b)/2"),
        (r"\frac{\mathtt{a+b}}{2}", "(a+b)/2"),
        (r"\frac{a \bmod b}{2}", "(a mod b)/2"),
        (r"\frac{\log n}{2}", "(log n)/2"),
        (r"\frac1{2x}", "1/(2x)"),
        (r"\frac12x", "(1/2)x"),
        (r"2{\frac{x}{3}}", "2(x/3)"),
        (r"1\frac12", "1 1/2"),
        (r"\frac{\frac ab}{c}", "(a/b)/c"),
        (r"\frac{a}{\frac bc}", "a/(b/c)"),
        (r"a/\frac bc", "a/(b/c)"),
        (r"a \div \dfrac bc", "a ÷ (b/c)"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\frac{a}{b^2}", "a/b²"),
        (r"\frac{a}{b}!", "(a/b)!"),
        (r"\sum_k \frac{1}{k!}", "∑_k 1/k!"),
        (r"\log\frac ab", "log (a/b)"),
        (r"\frac{n+1}{2} \cdot \max(a, b)", "(n+1)/2 · max(a, b)"),
        (r"\left\lceil \frac n2 \right\rceil", "⌈n/2⌉"),
        (r"{a + 1 \over b}c", "((a + 1)/b)c"),
        (r"\binom{n}{k} = {n \choose n-k}", "C(n, k) = C(n, n-k)"),
    ]);
}

#[test]
fn a_root_covers_only_its_radicand() {
    check(&[
        (r"\sqrt{n+1}", "√(n+1)"),
        (r"\sqrt n+1", "√n+1"),
        (r"\sqrt{2x}", "√(2x)"),
        (r"\sqrt{2}x", "√2 x"),
        (r"\sqrt{2}(x+1)", "√2 (x+1)"),
        (r"\sqrt{x^2}", "√(x²)"),
        (r"\sqrt{x}^2", "(√x)²"),
        (r"\sqrt{n!}", "√(n!)"),
        (r"\sqrt[3]{x}", "∛x"),
        (r"2\sqrt[k]{x}", "2root(k, x)"),
    ]);
}

#[test]
fn marks_and_fonts_keep_their_meaning() {
    check(&[
        (r"a \not= b \not\in S", "a ≠ b ∉ S"),
        (r"a \not\equiv b \not| c", "a ≢ b ∤ c"),
        (r"\overline{ab}", "a\u{305}b\u{305}"),
        (r"\overline{\overline{a}b}", "overline(a\u{305}b)"),
        (r"\hat x + \vec{AB}", "x\u{302} + vec(AB)"),
        (r"\underbrace{1 + 1}_{n}", "underbrace(1 + 1)_n"),
        (r"a \overset{?}{=} b", "a =^? b"),
        (r"\mathbb{RF}, \mathcal{OL}, \mathfrak{aZ}, \mathbb1", "ℝ𝔽, 𝒪ℒ, 𝔞ℨ, 𝟙"),
        (r"\mathbf{A_i} + {\rm dist}", "A_i + dist"),
        (r"\texttt{a\_b--c} \mathtt{\#}", "a_b--c #"),
        (r"x \text{ if $n \le 2$, ``so''}", "x if n ≤ 2, “so”"),
        (r"\text{caf\'e}", "cafe\u{301}"),
        (r"길이 \le длина", "길이 ≤ длина"),
    ]);
}

#[test]
fn a_table_is_drawn_in_columns() {
    check(&[
        (
            r"f = \begin{cases} 10 & \text{if } x \\ 합 & \text{else} \\ \end{cases}",
            "f = ⎧ 10  if x\n    ⎩ 합  else",
        ),
        (r"\begin{align*} a+b &= c \\[2pt] &< d \end{align*}", "a+b = c\n    < d"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}^n x", "⎛ 1  2 ⎞ⁿ x\n⎝ 3  4 ⎠"),
        (r"\begin{array}{r|l} 1 & 22 \\ \hline 33 & 4 \end{array}", " 1 │ 22\n───────\n33 │ 4"),
        (r"\frac{\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}}{2}", "[1, 2; 3, 4]/2"),
        (r"\begin{equation} a = b \label{first} \end{equation}", "a = b"),
        (r"a \\ b", "a\nb"),
    ]);
}

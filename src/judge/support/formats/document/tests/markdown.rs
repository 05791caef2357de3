//! The reader of Markdown.

use super::check;
use crate::support::formats::document::{
    with_plain_formulas, Document, FormulasInCode, MarkdownStyle,
};

#[test]
fn blocks_are_told_apart() {
    check(
        Document::from_markdown,
        &[
            ("### A\n##### B ##\n### C", "<h2>A</h2><h3>B</h3><h2>C</h2>"),
            ("A\n===\nb\nc\n\n---", "<h2>A</h2><p>b c</p><hr>"),
            ("a  \nb\\\nc", "a<br>b<br>c"),
            ("```text\n# #\n\n* *\n```\nb", "<pre># #\n\n* *</pre><p>b</p>"),
            ("a\n\n    #.$\n\t$*#\nb", "<p>a</p><pre>#.$\n$*#</pre><p>b</p>"),
            ("- a\n  - b\n- c\nd", "<ul><li>a<ul><li>b</li></ul></li><li>c d</li></ul>"),
            ("3. a\n\n   b\n4. c", "<ol start='3'><li><p>a</p><p>b</p></li><li>c</li></ol>"),
            ("It is at most\n20. Then stop.", "It is at most 20. Then stop."),
            ("> a\nb\n> - c", "<blockquote><p>a b</p><ul><li>c</li></ul></blockquote>"),
            (
                "| a | b |\n|---|--:|\n| $|S|$ | \\| |",
                "<table><tr><th>a</th><th class='align-right'>b</th></tr>\
             <tr><td>⟦|S|⟧</td><td class='align-right'>|</td></tr></table>",
            ),
            ("a\n$$\nx\n- y\n$$\nb", "<p>a</p>⟪x\n- y⟫<p>b</p>"),
        ],
    );
}

#[test]
fn marks_need_their_pairs() {
    check(
        Document::from_markdown,
        &[
            ("*a* __b__ ~~c~~", "<em>a</em> <strong>b</strong> <s>c</s>"),
            ("**a *b* c**", "<strong>a <em>b</em> c</strong>"),
            ("`1` `2`", "<code>1</code> <code>2</code>"),
            ("**답**을", "<strong>답</strong>을"),
            ("`` a`*b* `` `c", "<code>a`*b*</code> `c"),
            (r"\*a\* \a", r"*a* \a"),
        ],
    );
}

#[test]
fn what_only_looks_like_markup_stays_text() {
    for text in [
        "a_i and b_j",
        "2*n*m",
        "(a+b)*(c+d)*(e+f)",
        "a * b * c",
        "#..#",
        "dp[i](x)",
        "It costs $5.",
        "From $5 to $10, or $5-$10.",
        "vector<int> and a<b and c>d",
        "a & b; &unknown;",
        "~5 and ~6",
        "A cell is '*' or '.'. A '*' is a mine.",
        "A blank is '_', and a '_' may move.",
        "\"*\" or \"*\", (*) or (*), [_] or [_], ‘*’ or ‘*’, “**” or “**”",
        "'.*' and '.*', *.txt and a*, (*, +, *)",
        "a*b*c, 2**10 + 3**5, a~~b~~c",
        "__init__, __LINE__ and __set_name__",
        r"'/' or '\', (\), \/ and \.",
        "[1] and a[i](n/2)",
        "|a| + |b| & c",
        ">= 5",
    ] {
        assert_stays_text(text);
    }
}

#[test]
fn a_wrapped_sentence_starts_no_block() {
    check(
        Document::from_markdown,
        &[
            ("Print a\n+ b.", "Print a + b."),
            ("Print a\n- b.", "Print a - b."),
            ("Print a\n* b.", "Print a * b."),
            ("If a\n> b, stop.", "If a &gt; b, stop."),
            ("It is at least\n1. Then stop.", "It is at least 1. Then stop."),
            ("A wall is\n# and is hard.", "A wall is # and is hard."),
            ("One is \\\nand one is /.", "One is \\ and one is /."),
            ("Limits:\n- a", "<p>Limits:</p><ul><li>a</li></ul>"),
            ("Limits\n- a\n\n- b", "<p>Limits</p><ul><li>a</li><li>b</li></ul>"),
        ],
    );
}

#[test]
fn formulas_are_read_before_marks_and_may_define_macros() {
    check(
        Document::from_markdown,
        &[
            ("$a_1 * b_2$ or $ c * d $", "⟦a_1 * b_2⟧ or ⟦c * d⟧"),
            (r"\$a$ `$b$`", "$a$ <code>$b$</code>"),
            (r"\(n \le 5\) \[1\]", r"⟦n \le 5⟧ [1]"),
            (r"$\gdef\top{10^9}$ $n < \top$", "⟦n < 10^9⟧"),
        ],
    );
    let read = |text: &str| Document::from_markdown_with(text, FormulasInCode::Everywhere);
    check(read, &[("```\n$N$  $a_1$\n```", "<pre>⟦N⟧  ⟦a_1⟧</pre>")]);
}

#[test]
fn links_pictures_and_footnotes_are_read() {
    check(
        Document::from_markdown,
        &[
            (
                "[a](https://x.example/b_(c) \"t\")",
                "<a href='https://x.example/b_(c)' rel='noreferrer'>a</a>",
            ),
            ("[a](javascript:go()) [b](b.cpp) <file:///c>", "a b (b.cpp) &lt;file:///c&gt;"),
            (
                "![A tree](t.png)![](u.png)",
                "<img src='/p/t.png' alt='A tree'><img src='/p/u.png' alt='Picture: u.png'>",
            ),
            (
                "![](missing.png)",
                "<span class='omission'>(the picture missing.png is not in the package)</span>",
            ),
            (
                "a[^x] b[^x] c[^y]\n\n[^x]: Note[^x].",
                "<p>a<sup class='footnote-mark'><a href='#s-note-1' id='s-cite-1'>[1]</a></sup> \
             b<sup class='footnote-mark'><a href='#s-note-1'>[1]</a></sup> c[^y]</p>\
             <ol class='footnotes'><li id='s-note-1'>Note[^x]. \
             <a href='#s-cite-1' aria-label='Back to the text'>↑</a></li></ol>",
            ),
        ],
    );
}

#[test]
fn html_is_read_and_never_copied() {
    check(
        Document::from_markdown,
        &[
            (
                "2<sup>k</sup> &le; a<sub>*i*</sub><br>b",
                "2<sup>k</sup> ≤ a<sub><em>i</em></sub><br>b",
            ),
            ("<table>\n<tr><td>$n$</td></tr>\n</table>", "<table><tr><td>⟦n⟧</td></tr></table>"),
            (
                "<img src=a.png width=90 onerror=go()>",
                "<img src='/p/a.png' alt='Picture: a.png' width='90'>",
            ),
            ("<script>\n\ngo()\n</script>a <!-- b --> <style>c</style>", "a"),
        ],
    );
}

#[test]
fn only_the_formulas_change_when_they_are_made_plain() {
    let markdown = "- $N \\lt M$ *a*\n\nfor $5\n```\n$.$\n```\n";
    let plain = with_plain_formulas(markdown, FormulasInCode::Nowhere);
    assert_eq!(plain, "- N < M *a*\n\nfor $5\n```\n$.$\n```\n");
}

#[test]
fn written_markdown_reads_as_the_same_document() {
    let document = Document::from_markdown(
        "## A\n\n\\# **b** `c` $d_1$ 5\\$ \\*e\\*[^n]  \nf\n\n1. g\n   - h\n\n> $$i$$\n\n\
         | j | k |\n|---|---|\n| \\| | ![l](m.png) |\n\n````\n```\n````\n\n[^n]: o",
    );
    assert_eq!(Document::from_markdown(&document.to_markdown(MarkdownStyle::Exact)), document);
}

#[test]
fn a_tag_that_is_never_closed_stays_text() {
    let names = "title script button select template textarea style svg pre prefix table li col \
        img S s b i u p q a N /b";
    for name in names.split(' ') {
        assert_stays_text(&format!("Print the <{name}> of a<{name}>c.\n\n<{name}> is next."));
    }
    assert_stays_text("Print <b>.\n\nThen </b> and <title>a</title>.");
    check(
        Document::from_markdown,
        &[
            ("<b> is <b>a</b> b", "&lt;b&gt; is <strong>a</strong> b"),
            ("<p> a\n\n<p>b</p>", "<p>&lt;p&gt; a</p><p>b</p>"),
            ("<center>\n\na\n\n</center>\n\nb", "<figure><p>a</p></figure><p>b</p>"),
            ("<ul><li>a<li>b</ul>", "<ul><li>a</li><li>b</li></ul>"),
            ("<pre><N> <style></pre>a", "<pre>&lt;N&gt; &lt;style&gt;</pre><p>a</p>"),
            ("a <script>go()</script> b", "a b"),
        ],
    );
}

fn assert_stays_text(text: &str) {
    let shown = Document::from_markdown(text).to_markdown(MarkdownStyle::Plain);
    assert_eq!(shown.trim(), text);
}

#[test]
fn an_item_keeps_its_label() {
    for (list, expected) in [
        ("1. a\n1. b", "1. a\n2. b"),
        ("1. a\n5. b", "- 1\\. a\n- 5\\. b"),
        ("+ x adds\n- x removes", "- \\+ x adds\n- x removes"),
    ] {
        assert_eq!(
            Document::from_markdown(list).to_markdown(MarkdownStyle::Exact).trim(),
            expected
        );
    }
}

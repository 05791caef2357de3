//! The reader of HTML.

use super::check;
use crate::support::formats::document::{Document, MarkdownStyle, Samples};

fn read(html: &str) -> Document {
    Document::from_html(html, Samples::LeaveOut)
}

#[test]
fn missing_and_stray_tags_are_forgiven() {
    check(read, &[
        ("<P>a\n b<p>c</p></p></div>d", "<p>a b</p><p>c</p><p>d</p>"),
        ("<ul><li>a<li>b</li><ol><li>c</ol></ul>", "<ul><li>a</li><li>b<ol><li>c</li></ol></li></ul>"),
        (
            "<table><td rowspan=2>a<td>b<tr><th>c</table>d",
            "<table><tr><td rowspan='2'>a</td><td>b</td></tr><tr><th>c</th></tr></table><p>d</p>",
        ),
        ("<b>a <i>b</b> c</i>", "<strong>a <em>b</em></strong> c"),
        ("2<sup>2<sup>k</sup></sup>", "2<sup>2<sup>k</sup></sup>"),
        ("1 < 2 &le; 3 &#x41; &what; <", "1 &lt; 2 ≤ 3 A &amp;what; &lt;"),
        ("<pre>\n $$$a$$$\n\n&lt;</pre>", "<pre> $$$a$$$\n\n&lt;</pre>"),
    ]);
}

#[test]
fn nothing_that_acts_or_loads_survives() {
    check(
        read,
        &[
            ("<script>if (a<b) '<p>'</SCRIPT><style>p{}</style><link href=//x.example>a", "a"),
            ("<p style='color:red' onclick='go()' id=x>a<!-- <b> -->", "a"),
            ("<a href=' JavaScript:go()'>a</a><a href='//x.example'>b</a>", "ab"),
            (
                "<iframe src=//x.example>a</iframe>",
                "<span class='omission'>(embedded content is left out here)</span>",
            ),
            (
                "<svg onload=go()><text>a</text></svg>",
                "<span class='omission'>(a drawing is left out here)</span>",
            ),
            (
                "<img src='data:image/png;base64,AA'>",
                "<span class='omission'>(a picture is left out here)</span>",
            ),
        ],
    );
}

#[test]
fn the_pages_of_code_jam_and_polygon_lose_their_titles_and_first_samples() {
    check(
        read,
        &[
            ("a $$$x &lt; y$$$ $$$$z$$$$ $5 $$$$$$w$$$$$$", "<p>a ⟦x < y⟧</p>⟪z⟫<p>$5</p>⟪w⟫"),
            ("<h3>Round 1</h3><h1>Title</h1><h3>Problem</h3>a", "<h2>Problem</h2><p>a</p>"),
            (
                "<h3>Sample</h3><div class=problem-io-wrapper-new><pre>1</pre></div>\
             <h3>More</h3><div class=problem-io-wrapper-new><pre>2</pre></div>",
                "<h2>More</h2><pre>2</pre>",
            ),
            (
                "<div class=header><div class=title>A</div><div class=time-limit>1 s</div></div>\
             <div class=section-title>Input</div><span class=tex-font-style-tt>YES</span>",
                "<h2>Input</h2><p><code>YES</code></p>",
            ),
        ],
    );
    let read_with_samples = |html: &str| Document::from_html(html, Samples::Keep);
    check(read_with_samples, &[("<div class=sample-tests><pre>1</pre></div>", "<pre>1</pre>")]);
}

fn check_plain(rows: &[(&str, &str)]) {
    for (html, expected) in rows {
        assert_eq!(read(html).to_markdown(MarkdownStyle::Plain).trim(), *expected, "{html}");
    }
}

#[test]
fn plain_text_shows_where_a_script_ends() {
    check_plain(&[
        ("2<sup>k</sup>m", "2ᵏm"),
        ("2<sup>N</sup>M", "2^N M"),
        ("a<sub>i</sub>b", "a_i b"),
        ("10<sup>Q</sup>5", "10^Q 5"),
        ("<b>a<sub>i</sub></b><i>b</i>", "a_i b"),
        ("a<sub>i+1</sub>b, a<sub>1</sub>.", "a_(i+1)b, a_1."),
    ]);
}

#[test]
fn items_have_the_numbers_that_a_browser_gives_them() {
    check_plain(&[
        ("<ol><li>a<li value=5>b<li>c</ol>", "- 1. a\n- 5. b\n- 6. c"),
        ("<ol reversed><li>a<li>b", "- 2. a\n- 1. b"),
        ("<ol start=-1><li>a<li>b</ol>", "- -1. a\n- 0. b"),
        ("<ol type=A start=26><li>a<li>b</ol>", "- Z. a\n- AA. b"),
        ("<ol type=i start=4><li>a</ol>", "- iv. a"),
        ("<ol style='list-style-type: upper-roman'><li>a</ol>", "- I. a"),
    ]);
}

#[test]
fn a_style_that_changes_the_meaning_is_kept() {
    check(
        read,
        &[
            (
                "<span style='text-decoration:overline'>ab</span>c",
                "<span class='overlined'>ab</span>c",
            ),
            (
                "<b style='color:red; TEXT-DECORATION: line-through'>a</b>b",
                "<strong><s>a</s></strong>b",
            ),
            ("<p style='text-decoration:underline'>a<p>b", "<p><u>a</u></p><p>b</p>"),
            ("a<span style='display: none'>b</span><img hidden src=c><i hidden>d</i>e", "ae"),
            ("<ul><li hidden>a<li>b<ul hidden><li>c</ul></ul>", "<ul><li>b</li></ul>"),
            ("<table><tr hidden><td>a<tr><td>b</table>", "<table><tr><td>b</td></tr></table>"),
            ("1&#150;2 &#x80; &#159; &#233;", "1–2 € Ÿ é"),
        ],
    );
    check_plain(&[("<span style='text-decoration:overline'>ab</span>", "a\u{305}b\u{305}")]);
}

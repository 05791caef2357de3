//! The reader of TeX.

use super::check;
use crate::support::formats::document::{Document, MarkdownStyle, Samples, TexFiles};

struct Files;

impl TexFiles for Files {
    fn text(&self, name: &str) -> Option<String> {
        match name {
            "limits" => Some(r"\def\maxn{50}% The bound.".to_string()),
            "loop" => Some(r"\input{loop}".to_string()),
            _ => None,
        }
    }

    fn has_picture(&self, name: &str) -> bool {
        ["a.png", "a.pdf", "b.pdf", "img/c.jpg"].contains(&name)
    }

    fn pdf_name(&self) -> Option<String> {
        Some("../problem.pdf".to_string())
    }
}

fn read(tex: &str) -> Document {
    Document::from_tex(tex, &Files, Samples::LeaveOut)
}

#[test]
fn text_is_set_as_tex_sets_it() {
    check(
        read,
        &[
            ("a % no\n b%\nc 5\\%% no\n\nd\\\\[2mm]e", "<p>a bc 5%</p><p>d<br>e</p>"),
            ("``a''---<<b>>--`c'.~Ann's", "“a”—«b»–‘c’.\u{a0}Ann's"),
            (r"\texttt{a--b\_\char92} \verb|%{$|", r"<code>a--b_\</code> <code>%{$</code>"),
            (r"{\bf a {\it b}} c \bf{d} e", "<strong>a <em>b</em></strong> c <strong>d</strong> e"),
            (r#"\"o\'{e}\c c\'\i{} \ss e\^{} \dots"#, "öéçí ße^ …"),
            (
                r"\href{https://x.example/a%20b}{c}",
                "<a href='https://x.example/a%20b' rel='noreferrer'>c</a>",
            ),
            (r"a\iffalse b\ifx c\fi\else d\fi", "a d"),
        ],
    );
}

#[test]
fn an_unknown_command_is_shown_as_it_was_written() {
    check(
        read,
        &[
            (
                r"\cancel{$5$} a",
                r"<code class='tex-source'>\cancel{</code>⟦5⟧<code class='tex-source'>}</code> a",
            ),
            (
                r"\begin{odd}a\end{odd}",
                r"<code class='tex-source'>\begin{odd}</code>a<code class='tex-source'>\end{odd}</code>",
            ),
        ],
    );
}

#[test]
fn macros_are_expanded_in_text_and_in_formulas() {
    check(
        read,
        &[
            (r"\newcommand{\maxn}{10^{9}}$n \le \maxn$", r"⟦n \le 10^{9}⟧"),
            (r"\def\n{n}$1\le\n$", r"⟦1\le n⟧"),
            (r"\newcommand*\pair[2][x]{(#1, #2)}\pair y \pair[a]{b}", "(x, y) (a, b)"),
            (r"\def\swap#1#2{#2#1}\swap a{\swap bc}", "cba"),
            (r"\newcommand\a{1}\providecommand\a{2}\a\renewcommand\a{3}\a", "13"),
            (r"\DeclareMathOperator{\lca}{lca}$\lca(u)$", r"⟦\operatorname{lca}(u)⟧"),
            (r"\let\old\le\renewcommand{\le}{\old_1}$\le$", r"⟦\le_1⟧"),
            (
                r"\newenvironment{loud}[1]{\bf #1:}{!}\begin{loud}{a} b\end{loud} c",
                "<strong>a: b!</strong> c",
            ),
            (r"\def\a{x}\verb|\a|", r"<code>\a</code>"),
            (r"\input{limits}\maxn", "50"),
        ],
    );
}

#[test]
fn a_macro_or_a_file_that_never_ends_is_named_and_the_rest_goes_on() {
    check(
        read,
        &[
            (r"\def\a{x\a\a}\def\b{y}\a\b", r"<code class='tex-source'>\a</code> y"),
            (r"\def\a#1{\a{#1#1#1#1}}\def\b{y}\a x\b", r"<code class='tex-source'>\a</code> xy"),
            (r"\input{loop}", "<span class='omission'>(the file loop is left out here)</span>"),
        ],
    );
}

#[test]
fn environments_become_blocks() {
    check(read, &[
        (r"\problemname{A}a\begin{Input}b\end{Input}\subsection*{C}", "<p>a</p><h2>Input</h2><p>b</p><h3>C</h3>"),
        (
            r"\begin{problem}{A}{in}{out}{1 s}{1 MB}a\InputFile b\Examples\begin{example}
              \exmpfile{1}{1.a}\end{example}\Note c\end{problem}",
            "<p>a</p><h2>Input</h2><p>b</p><h2>Note</h2><p>c</p>",
        ),
        (r"\documentclass{article}a\begin{document}b\end{document}c", "b"),
        (
            r"\begin{enumerate}[(a)]\item a\begin{itemize}\item[x] b\end{itemize}\item c\end{enumerate}",
            "<ul class='labelled'><li><span>(a)</span><div>a<ul><li><strong>x</strong> b</li></ul></div></li>\
             <li><span>(b)</span><div>c</div></li></ul>",
        ),
        ("\\begin{verbatim}\n a  {% \\b\n\\end{verbatim}", "<pre> a  {% \\b</pre>"),
        (r"a\[x\]$$y$$\begin{equation}z\end{equation}", "<p>a</p>⟪x⟫⟪y⟫⟪z⟫"),
        (r"\begin{align*}x&=1\end{align*}", r"⟪\begin{align*}x&=1\end{align*}⟫"),
        (
            r"\begin{tabular}{|l|*{2}{r}|}\hline \bf a & \multicolumn{2}{c}{\textbf{b}} \\ \hline
              \& & {c\\d} & $e$ \\ \hline\end{tabular}",
            "<table><tr><th><strong>a</strong></th>\
             <th class='align-center' colspan='2'><strong>b</strong></th></tr>\
             <tr><td>&amp;</td><td class='align-right'>c<br>d</td><td class='align-right'>⟦e⟧</td></tr></table>",
        ),
        (r"\begin{solution}Sort.\end{solution}", "<span class='omission'>(the solution is left out here)</span>"),
    ]);
}

#[test]
fn pictures_get_their_files_widths_and_numbers() {
    check(read, &[
        (r"\includegraphics[width=.5\textwidth]{a.pdf}", "<img src='/p/a.png' alt='Picture: a.png' width='320'>"),
        (r"\includegraphics{b}", "<span class='pdf-picture'><iframe src='/p/b.pdf#toolbar=0&amp;navpanes=0&amp;view=Fit' \
             title='Picture: b.pdf' loading='lazy'></iframe><a href='/p/b.pdf'>b.pdf</a></span>"),
        (r"\graphicspath{{x/}{img/}}\includegraphics{c}", "<img src='/p/img/c.jpg' alt='Picture: img/c.jpg'>"),
        (
            r"\illustration{0.25}{a}{By me}",
            "<figure class='illustration'><p><img src='/p/a.png' alt='Picture: a.png' width='160'></p>\
             <figcaption class='caption'>By me</figcaption></figure>",
        ),
        (
            r"See \ref{f}.\begin{figure}[h]\centering x\caption{A}\label{f}\end{figure}",
            "<p>See 1.</p><figure><p>x</p><figcaption class='caption'>Figure 1: A</figcaption></figure>",
        ),
        (
            r"\begin{tikzpicture}\draw (0,0);\end{tikzpicture}",
            "<span class='omission'>(a drawing is left out here; the PDF has it)</span> \
             <a href='/p/../problem.pdf'>problem.pdf</a>",
        ),
        (r"\tikz[baseline]{\node[draw] (a) {7};}", "7"),
    ]);
}

#[test]
fn a_footnote_stands_where_its_mark_is() {
    let expected = read(r"\textbf{a\footnote{One.}} b\footnote{Two.} c");
    assert_eq!(expected.footnotes, [read("One.").blocks, read("Two.").blocks]);
    assert_eq!(read(r"\textbf{a\footnotemark} b\footnote{Two.} c\footnotetext{One.}"), expected);
}

#[test]
fn items_have_the_numbers_that_tex_gives_them() {
    for (list, expected) in [
        (r"\setcounter{enumi}{-1}\item a\item b", "0. a\n1. b"),
        (r"\item a\addtocounter{enumi}{2}\item b", "- 1. a\n- 4. b"),
        (r"\item a\item[x] b\item c", "- 1. a\n- x b\n- 2. c"),
        (r"\item[x] a\item b", "- x a\n- 1. b"),
        (r"[label=(\roman*)]\item see \ref{b}\item\label{b} b", "- (i) see (ii)\n- (ii) b"),
        (r"[label=\textbf{Step \arabic*:}, start=3]\item a", "- Step 3: a"),
        (r"[A)]\item a\item b", "- A) a\n- B) b"),
        (r"[nolistsep]\item a", "1. a"),
        (r"\item\ref{b}\begin{enumerate}\item\label{b}b\end{enumerate}", "1. 1a\n   \n   - (a) b"),
    ] {
        let document = read(&format!("\\begin{{enumerate}}{list}\\end{{enumerate}}"));
        assert_eq!(document.to_markdown(MarkdownStyle::Plain).trim(), expected, "{list}");
    }
}

#[test]
fn a_condition_is_decided_or_shown_whole() {
    for (tex, expected) in [
        (r"\iftrue T \else F \fi", "T"),
        (r"\iffalse T \else F \iftrue G\else H\fi\fi", "F G"),
        (r"\newif\ifhard \ifhard a\else b\fi \hardtrue \ifhard c\else d\fi", "b c"),
        (r"\ifhard $n\le 10^6$ \else $n \le 10$ \fi.", r"\ifhard n ≤ 10⁶ \else n ≤ 10 \fi."),
        (r"\iftrue \ifodd a \else b \fi \else c \fi", r"\ifodd a \else b \fi"),
        (r"\ifhard\def\n{6}\else\def\n{1}\fi \n", r"\ifhard\def\n{6}\else\def\n{1}\fi \n"),
    ] {
        assert_eq!(read(tex).to_markdown(MarkdownStyle::Plain).trim(), expected, "{tex}");
    }
}

//! How `show` renders a statement in TeX, Markdown, HTML or PDF, and which files it may name.

use crate::support::{native, Said, Sandbox};

/// A Kattis package in `cases`, with one file in its `problem_statement`.
fn package(file_name: &str, statement: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem.yaml", "name: Twice\n").write("cases/.timelimit", "1\n");
    sandbox.case("cases/data/sample/1", "ans", 1, 2);
    sandbox.write("cases/data/secret/1.in", "5\n").write("cases/data/secret/1.ans", "hidden\n");
    sandbox.write(&format!("cases/problem_statement/{file_name}"), statement);
    sandbox
}

fn show(sandbox: &Sandbox) -> Said {
    let said = sandbox.dojang("show --data cases");
    said.exits(0);
    said
}

/// What `show` says of a picture at this path in the sandbox.
fn picture_at(path: &str) -> String {
    format!("(picture: {})", native(path))
}

#[test]
fn tex_keeps_its_meaning_in_the_terminal() {
    for (tex, shown) in [
        (r"\newcommand{\maxn}{10^{9}} Here $n \le \maxn$.", "Here n ≤ 10⁹."),
        (r"$\sqrt{n+1}$", "√(n+1)"),
        (r"Ann\footnote{A name.} runs.", "Ann[1] runs.\n\n[1] A name.\n"),
        (r"$a \not= b$", "a ≠ b"),
        (r"$\overline{ab}$", "a\u{305}b\u{305}"),
        (r"Go.\begin{Input}One line.\end{Input}", "Go.\n\nInput\n\nOne line.\n"),
        (r"Print ``\texttt{YES}'' or \texttt{NO},~\emph{once}.", "Print “YES” or NO, *once*."),
        (r"\crossed{5}", r"\crossed{5}"),
    ] {
        show(&package("problem.tex", tex)).says(shown);
    }
}

#[test]
fn a_table_is_aligned_and_a_list_is_nested() {
    let tex = r"\begin{tabular}{rl} Points & 제한 \\ \midrule 5 & $n = 1$ \\ \end{tabular}
        \begin{enumerate} \item a \begin{itemize} \item b \end{itemize} \item c \end{enumerate}";
    show(&package("problem.tex", tex))
        .says("  Points  제한\n  ------  -----\n       5  n = 1\n")
        .says("1. a\n   - b\n2. c\n");
}

#[test]
fn a_picture_is_shown_as_its_path() {
    let tex = r"\graphicspath{{../images/}} \includegraphics[width=3cm]{tree}
        \illustration{0.3}{cat}{A cat.} \includegraphics{lost}";
    let sandbox = package("problem.tex", tex);
    sandbox.write("cases/problem_statement/tree.png", "").write("cases/images/cat.jpg", "");
    show(&sandbox)
        .says(&picture_at("cases/problem_statement/tree.png"))
        .says(&format!("{}\nA cat.", picture_at("cases/images/cat.jpg")))
        .says("(picture not found: lost)");
}

#[test]
fn a_drawing_is_left_out_and_the_pdf_is_named() {
    let sandbox = package("problem.tex", r"\begin{tikzpicture}\draw (3,4);\end{tikzpicture}");
    show(&sandbox).says("(a drawing is left out here)").never_says("3,4");
    sandbox.write("cases/problem.pdf", "%PDF");
    show(&sandbox).says("the PDF has it").says(&native("cases/problem.pdf"));
}

#[test]
fn an_html_statement_is_shown_with_its_path() {
    let html = "<script>go()</script><h1>Twice</h1><p>Let $$$n &le; 9$$$ be 2<sup>10</sup>.";
    let sandbox = package("problem.html", html);
    sandbox.write("cases/statement.pdf", "%PDF");
    show(&sandbox)
        .says(&native("problem_statement/problem.html"))
        .says("Let n ≤ 9 be 2¹⁰.")
        .never_says("go()");
}

#[test]
fn a_pdf_statement_is_shown_as_its_path() {
    let sandbox = package("problem.en.pdf", "%PDF");
    show(&sandbox).says("The statement is a PDF").says("problem.en.pdf").never_says("%PDF");
}

#[test]
fn a_picture_must_be_a_picture_inside_the_package() {
    let sandbox = package("problem.tex", "");
    sandbox.write("outside.png", "").write("cases/problem_statement/inside.png", "");
    let absolute = |name: &str| sandbox.path(name).display().to_string().replace('\\', "/");
    for name in [
        "../../outside.png".to_string(),
        "../data/secret/1.ans".to_string(),
        absolute("outside.png"),
        absolute("cases/problem_statement/inside.png"),
    ] {
        sandbox
            .write("cases/problem_statement/problem.tex", format!("\\includegraphics{{{name}}}"));
        show(&sandbox).says("picture not found").never_says("(picture: ");
    }
}

#[test]
fn input_reads_only_the_statements_tex_inside_the_package() {
    let sandbox = package("problem.tex", "");
    sandbox.write("outside.tex", "hidden").write("cases/problem_statement/solution.tex", "hidden");
    sandbox.write("cases/limits.tex", r"\def\maxn{77}");
    let absolute = sandbox.path("outside.tex").display().to_string().replace('\\', "/");
    for name in ["../../outside", "../data/secret/1.ans", "solution", &absolute] {
        let tex = format!("\\input{{../limits}} Up to \\maxn. \\input{{{name}}}");
        sandbox.write("cases/problem_statement/problem.tex", tex);
        show(&sandbox).says("Up to 77.").says("left").never_says("hidden");
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_a_statement_outside_or_to_a_secret() {
    let tex = r"\input{a} \input{b} \includegraphics{a} \includegraphics{b} \includegraphics{up/outside}
        \begin{tikzpicture}\end{tikzpicture}";
    let sandbox = package("problem.tex", tex);
    for name in ["outside.tex", "outside.png", "outside.pdf"] {
        sandbox.write(name, "hidden");
    }
    for (name, target) in [
        ("a.tex", "../../outside.tex"),
        ("a.png", "../../outside.png"),
        ("b.tex", "../data/secret/1.ans"),
        ("b.png", "../data/secret/1.ans"),
        ("up", "../.."),
        ("../problem.pdf", "../outside.pdf"),
    ] {
        let link = sandbox.path("cases/problem_statement").join(name);
        std::os::unix::fs::symlink(target, link).unwrap();
    }
    show(&sandbox).never_says("hidden").never_says("(picture: ").never_says("PDF");
}

#[test]
fn json_has_the_statement_as_plain_markdown() {
    let sandbox =
        package("problem.tex", r"\def\m{9}Let $n \le \m$.\section*{Input}\textbf{One} line.");
    let said = sandbox.dojang("show --data cases --json");
    said.exits(0).says(r#""statement": "Let n ≤ 9.\n\n## Input\n\nOne line.""#);
}

//! Makes a TeX statement readable, as Markdown with plain formulas. A command that is not known is
//! dropped from text and kept by name in a formula, so `\max(a, b)` still reads well.

mod commands;
mod converter;

/// Converts a whole statement. Runs of spaces become one space, except in a block of code.
pub fn to_markdown(tex: &str) -> String {
    let mut markdown = String::new();
    let mut in_code = false;
    for line in converter::convert_text(tex).lines() {
        if line.starts_with("```") {
            in_code = !in_code;
        }
        if in_code {
            markdown += line;
        } else {
            let words: Vec<&str> = line.split_whitespace().collect();
            // A line that starts with a lone `#` comes from text such as `\# is a wall`, since the
            // converter's headings start with `##`. A space keeps it from being read as a heading.
            if words.first() == Some(&"#") {
                markdown.push(' ');
            }
            markdown += &words.join(" ");
        }
        markdown.push('\n');
    }
    markdown
}

/// Makes each `$formula$` in a Markdown text plain. That includes a formula in code, since Library
/// Checker writes the format of an input so.
pub fn with_plain_formulas(markdown: &str) -> String {
    markdown.split_inclusive('\n').map(line_with_plain_formulas).collect()
}

fn line_with_plain_formulas(line: &str) -> String {
    // Here the dollar sign is a character of the input, such as gold on a map.
    if line.contains("`$`") {
        return line.to_string();
    }
    let with_single_signs = line.replace("$$", "$");
    // An unpaired or an escaped dollar sign may be a price, so such a line is left alone.
    if with_single_signs.matches('$').count() % 2 == 1 || line.contains("\\$") {
        return line.to_string();
    }
    let mut plain = String::new();
    let mut in_formula = false;
    for piece in with_single_signs.split('$') {
        if in_formula {
            plain += &converter::convert_formula(piece);
        } else {
            plain += piece;
        }
        in_formula = !in_formula;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_loses_its_markup_and_keeps_its_meaning() {
        for (tex, plain) in [
            (r"\problemname{A}Is $1 \le a_{i+1} \leq 10^{9}$? % no", "Is 1 ≤ a_(i+1) ≤ 10^9?"),
            (r"\section*{Input} ``\texttt{x\_y}'' 5\%", "## Input\n\n\"x_y\" 5%"),
            (r"$\frac{n+1}{2} \cdot \max(a, b)$", "(n+1)/2 · max(a, b)"),
            ("\\begin{itemize}\\item a \\item b\\end{itemize}", "- a\n- b"),
            ("\\begin{tabular}{|l|l|}\\hline a & b \\\\\n c & d\\end{tabular}", "| a | b\n| c | d"),
            ("\\begin{verbatim}\n a  {b}\n\\end{verbatim}", "```\n a  {b}\n```"),
        ] {
            assert_eq!(to_markdown(tex).trim(), plain);
        }
        assert_eq!(with_plain_formulas("- $N \\lt 2^{30}$\nfor $5\n"), "- N < 2^30\nfor $5\n");
        assert_eq!(with_plain_formulas(".$$.\n"), ".$$.\n");
        assert!(to_markdown(&"{\\frac".repeat(50_000)).contains('/'));
    }
}

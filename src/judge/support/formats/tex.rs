//! Makes a TeX statement readable, as Markdown with plain formulas. A command that is not known is
//! dropped from text and kept by name in a formula, so `\max(a, b)` still reads well.

use super::scanner::Scanner;
use super::DEEPEST;

/// Each command is followed by what it becomes.
const SYMBOLS: &str = "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt > ne ≠ neq ≠ cdot · \
    times × div ÷ pm ± dots … ldots … cdots … vdots ⋮ to → rightarrow → leftarrow ← gets ← \
    Rightarrow ⇒ leftrightarrow ↔ infty ∞ sum Σ prod Π in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ \
    oplus ⊕ land ∧ wedge ∧ lor ∨ vee ∨ neg ¬ equiv ≡ approx ≈ sim ~ lfloor ⌊ rfloor ⌋ lceil ⌈ \
    rceil ⌉ langle ⟨ rangle ⟩ lbrace { rbrace } mid | vert | lvert | rvert | sqrt √ circ ° \
    forall ∀ exists ∃ emptyset ∅ ell ℓ alpha α beta β gamma γ delta δ Delta Δ epsilon ε \
    varepsilon ε lambda λ mu μ pi π sigma σ theta θ phi φ omega ω bmod mod textbackslash \\";
/// They only change how their argument looks.
const STYLES: &str = "text texttt textbf textit textrm textsf mathrm mathbf mathit mathtt mathbb \
    mathcal operatorname emph t tt bf it left right big Big displaystyle limits quad qquad mbox";
/// With how many arguments they take along.
const DROPPED: [(&str, usize); 12] = [
    ("problemname", 1),
    ("illustration", 3),
    ("exmpfile", 2),
    ("exmp", 2),
    ("label", 1),
    ("ref", 1),
    ("vspace", 1),
    ("hspace", 1),
    ("setlength", 2),
    ("newcommand", 2),
    ("renewcommand", 2),
    ("multicolumn", 2),
];
/// The headings of the style that olympiads and Polygon use.
const HEADINGS: [(&str, &str); 6] = [
    ("InputFile", "Input"),
    ("OutputFile", "Output"),
    ("Interaction", "Interaction"),
    ("Scoring", "Scoring"),
    ("Note", "Note"),
    ("Notes", "Notes"),
];

pub fn to_markdown(tex: &str) -> String {
    let text = Converter::new(tex, false).group(0);
    let mut in_code = false;
    let tidy = |line: &str| {
        in_code ^= line.starts_with("```");
        let words = || line.split_whitespace().collect::<Vec<_>>().join(" ");
        (if in_code { line.to_string() } else { words() }) + "\n"
    };
    text.lines().map(tidy).collect()
}

/// Markdown, with each `$formula$` made plain.
pub fn with_plain_formulas(markdown: &str) -> String {
    let convert = |line: &str| {
        let line = line.replace("$$", "$");
        let is_paired = line.matches('$').count() % 2 == 0 && !line.contains("\\$");
        let pieces = line.split('$').enumerate().map(|(index, piece)| match index % 2 {
            0 => piece.to_string(),
            _ => Converter::new(piece, true).group(0),
        });
        if is_paired {
            pieces.collect()
        } else {
            line.clone()
        }
    };
    markdown.split_inclusive('\n').map(convert).collect()
}

struct Converter<'a> {
    scanner: Scanner<'a>,
    in_formula: bool,
    in_table: bool,
}

impl Converter<'_> {
    fn new(text: &str, in_formula: bool) -> Converter<'_> {
        Converter { scanner: Scanner::new(text), in_formula, in_table: false }
    }

    /// Up to the brace that closes it.
    fn group(&mut self, depth: usize) -> String {
        let mut text = String::new();
        while let Some(c) = self.next_char() {
            match c {
                '}' if depth > 0 => break,
                '{' if depth < DEEPEST => text += &self.group(depth + 1),
                '\\' if depth < DEEPEST => text += &self.command(depth + 1),
                '^' | '_' if self.in_formula && depth < DEEPEST => {
                    text += &format!("{c}{}", bracketed(self.argument(depth + 1)))
                }
                '$' => {
                    self.scanner.eat("$");
                    self.in_formula ^= true;
                }
                '%' => drop((self.scanner.take_while(|c| c != '\n'), self.scanner.eat("\n"))),
                '&' => text += if self.in_table { " | " } else { " " },
                '\n' if self.in_table => text.push(' '),
                '~' => text.push(' '),
                '`' | '\'' if !self.in_formula && self.scanner.eat(&c.to_string()) => {
                    text.push('"')
                }
                '-' if !self.in_formula && self.scanner.eat("--") => text.push('—'),
                c => text.push(c),
            }
        }
        text
    }

    fn command(&mut self, depth: usize) -> String {
        let name = self.scanner.take_while(|c| c.is_ascii_alphabetic());
        if name.is_empty() {
            return self.sign();
        }
        self.scanner.eat("*");
        let mut words = SYMBOLS.split_whitespace();
        let mut symbols = std::iter::from_fn(|| words.next().zip(words.next()));
        if let Some((_, symbol)) = symbols.find(|(known, _)| *known == name) {
            return symbol.to_string();
        } else if let Some((_, title)) = HEADINGS.iter().find(|(known, _)| *known == name) {
            return format!("\n\n## {title}\n\n");
        } else if let Some((_, count)) = DROPPED.iter().find(|(known, _)| *known == name) {
            self.skip_arguments(*count, depth);
            return String::new();
        }
        match name {
            "section" | "subsection" | "subsubsection" | "paragraph" => {
                format!("\n\n## {}\n\n", self.argument(depth))
            }
            "begin" => self.begin(depth),
            "end" => {
                self.in_table &= self.argument(depth) != "tabular";
                self.in_formula = false;
                "\n\n".to_string()
            }
            "item" => "\n- ".to_string(),
            "frac" | "dfrac" => [(); 2].map(|()| bracketed(self.argument(depth))).join("/"),
            "binom" => format!("C({}, {})", self.argument(depth), self.argument(depth)),
            "pmod" => format!("(mod {})", self.argument(depth)),
            "includegraphics" => format!("(picture: {})", self.argument(depth)),
            "verb" => {
                let end = self.next_char();
                (self.scanner.take_while(|c| Some(c) != end).to_string(), self.next_char()).0
            }
            _ if !self.in_formula || STYLES.split_whitespace().any(|it| it == name) => {
                String::new()
            }
            _ => name.to_string(),
        }
    }

    /// What follows a backslash and is no letter.
    fn sign(&mut self) -> String {
        let sign = self.next_char().unwrap_or(' ');
        match sign {
            '\\' if self.in_table => "\n| ".to_string(),
            '\\' => "\n\n".to_string(),
            '(' | '[' | ')' | ']' => {
                self.in_formula = "([".contains(sign);
                " ".to_string()
            }
            ',' | ';' | ':' | '!' => " ".to_string(),
            '-' | '"' | '\'' => String::new(),
            _ => sign.to_string(),
        }
    }

    fn begin(&mut self, depth: usize) -> String {
        match self.argument(depth).trim_end_matches('*') {
            "verbatim" | "lstlisting" => {
                let code = self.scanner.rest().split("\\end{").next().unwrap_or_default();
                self.scanner.eat(code);
                return format!("\n\n```\n{}\n```\n", code.trim_matches('\n'));
            }
            "tabular" => {
                self.skip_arguments(1, depth);
                self.in_table = true;
                return "\n\n| ".to_string();
            }
            "problem" => self.skip_arguments(5, depth),
            "wrapfigure" => self.skip_arguments(2, depth),
            "minipage" => self.skip_arguments(1, depth),
            "equation" | "align" | "displaymath" => self.in_formula = true,
            _ => self.skip_option(),
        }
        "\n\n".to_string()
    }

    /// A group, a command or one character.
    fn argument(&mut self, depth: usize) -> String {
        self.skip_option();
        self.scanner.take_while(char::is_whitespace);
        match self.next_char() {
            Some('{') if depth < DEEPEST => self.group(depth + 1),
            Some('\\') if depth < DEEPEST => self.command(depth + 1),
            other => other.into_iter().collect(),
        }
    }

    fn skip_arguments(&mut self, count: usize, depth: usize) {
        (0..count).for_each(|_| drop(self.argument(depth)));
    }

    fn skip_option(&mut self) {
        if !self.in_formula && self.scanner.eat("[") {
            self.scanner.take_while(|c| c != ']');
            self.scanner.eat("]");
        }
    }

    fn next_char(&mut self) -> Option<char> {
        let c = self.scanner.rest().chars().next()?;
        self.scanner.eat(c.encode_utf8(&mut [0; 4]));
        Some(c)
    }
}

fn bracketed(text: String) -> String {
    if text.trim_start_matches('-').chars().all(char::is_alphanumeric) {
        text
    } else {
        format!("({text})")
    }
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
        assert!(to_markdown(&"{\\frac".repeat(50_000)).contains('/'));
    }
}

//! Tables of simple TeX commands: styles, symbols, headings, and commands that are dropped.

/// Commands that only change how the text looks.
const STYLES: &[&str] = &[
    "text",
    "texttt",
    "textbf",
    "textit",
    "textrm",
    "textsf",
    "mathrm",
    "mathbf",
    "mathit",
    "mathtt",
    "mathbb",
    "mathcal",
    "operatorname",
    "emph",
    "t",
    "tt",
    "bf",
    "it",
    "left",
    "right",
    "big",
    "Big",
    "displaystyle",
    "limits",
    "quad",
    "qquad",
    "mbox",
];

pub fn is_style(command: &str) -> bool {
    STYLES.contains(&command)
}

/// The text that a command such as `\le` stands for.
pub fn symbol(command: &str) -> Option<&'static str> {
    let symbol = match command {
        "le" | "leq" | "leqslant" => "≤",
        "ge" | "geq" | "geqslant" => "≥",
        "lt" | "textless" => "<",
        "gt" | "textgreater" => ">",
        "ne" | "neq" => "≠",
        "cdot" => "·",
        "times" => "×",
        "div" => "÷",
        "pm" => "±",
        "dots" | "ldots" | "cdots" => "…",
        "vdots" => "⋮",
        "to" | "rightarrow" => "→",
        "leftarrow" | "gets" => "←",
        "Rightarrow" => "⇒",
        "leftrightarrow" => "↔",
        "infty" => "∞",
        "sum" => "Σ",
        "prod" => "Π",
        "in" => "∈",
        "notin" => "∉",
        "subset" => "⊂",
        "subseteq" => "⊆",
        "cup" => "∪",
        "cap" => "∩",
        "oplus" => "⊕",
        "land" | "wedge" => "∧",
        "lor" | "vee" => "∨",
        "neg" => "¬",
        "equiv" => "≡",
        "approx" => "≈",
        "sim" | "textasciitilde" => "~",
        "lfloor" => "⌊",
        "rfloor" => "⌋",
        "lceil" => "⌈",
        "rceil" => "⌉",
        "langle" => "⟨",
        "rangle" => "⟩",
        "lbrace" => "{",
        "rbrace" => "}",
        "mid" | "vert" | "lvert" | "rvert" | "textbar" => "|",
        "circ" => "°",
        "forall" => "∀",
        "exists" => "∃",
        "emptyset" => "∅",
        "ell" => "ℓ",
        "alpha" => "α",
        "beta" => "β",
        "gamma" => "γ",
        "delta" => "δ",
        "Delta" => "Δ",
        "epsilon" | "varepsilon" => "ε",
        "lambda" => "λ",
        "mu" => "μ",
        "pi" => "π",
        "sigma" => "σ",
        "theta" => "θ",
        "phi" => "φ",
        "omega" => "ω",
        "bmod" => "mod",
        "textasciicircum" => "^",
        "textunderscore" => "_",
        "textbackslash" => "\\",
        _ => return None,
    };
    Some(symbol)
}

/// The title of a heading in the style that olympiads and Polygon use.
pub fn heading(command: &str) -> Option<&str> {
    match command {
        "InputFile" => Some("Input"),
        "OutputFile" => Some("Output"),
        "Interaction" | "Scoring" | "Note" | "Notes" => Some(command),
        _ => None,
    }
}

/// For a command that is dropped together with its arguments, how many arguments it has.
pub fn dropped_arguments(command: &str) -> Option<usize> {
    match command {
        "problemname" | "label" | "ref" | "vspace" | "hspace" => Some(1),
        "exmpfile" | "exmp" | "setlength" | "newcommand" | "renewcommand" | "multicolumn" => {
            Some(2)
        }
        "illustration" => Some(3),
        _ => None,
    }
}

//! Tables of the commands that stand for one character, with the class that TeX gives each.

use super::tree::Class;

type Symbols = &'static [(&'static str, char)];

#[rustfmt::skip]
const LETTERS: Symbols = &[
    ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'), ("epsilon", 'ϵ'),
    ("varepsilon", 'ε'), ("zeta", 'ζ'), ("eta", 'η'), ("theta", 'θ'), ("vartheta", 'ϑ'),
    ("iota", 'ι'), ("kappa", 'κ'), ("varkappa", 'ϰ'), ("lambda", 'λ'), ("mu", 'μ'), ("nu", 'ν'),
    ("xi", 'ξ'), ("omicron", 'ο'), ("pi", 'π'), ("varpi", 'ϖ'), ("rho", 'ρ'), ("varrho", 'ϱ'),
    ("sigma", 'σ'), ("varsigma", 'ς'), ("tau", 'τ'), ("upsilon", 'υ'), ("phi", 'ϕ'),
    ("varphi", 'φ'), ("chi", 'χ'), ("psi", 'ψ'), ("omega", 'ω'),
    ("Gamma", 'Γ'), ("Delta", 'Δ'), ("Theta", 'Θ'), ("Lambda", 'Λ'), ("Xi", 'Ξ'), ("Pi", 'Π'),
    ("Sigma", 'Σ'), ("Upsilon", 'Υ'), ("Phi", 'Φ'), ("Psi", 'Ψ'), ("Omega", 'Ω'),
    ("ell", 'ℓ'), ("hbar", 'ℏ'), ("imath", 'ı'), ("jmath", 'ȷ'), ("aleph", 'ℵ'), ("Re", 'ℜ'),
    ("Im", 'ℑ'), ("wp", '℘'),
];

#[rustfmt::skip]
const ORDINARY: Symbols = &[
    ("infty", '∞'), ("partial", '∂'), ("nabla", '∇'), ("forall", '∀'), ("exists", '∃'),
    ("nexists", '∄'), ("emptyset", '∅'), ("varnothing", '∅'), ("neg", '¬'), ("lnot", '¬'),
    ("top", '⊤'), ("bot", '⊥'), ("angle", '∠'), ("measuredangle", '∡'), ("triangle", '△'),
    ("square", '□'), ("Box", '□'), ("blacksquare", '■'), ("blacktriangle", '▲'),
    ("lozenge", '◊'), ("Diamond", '◊'), ("bigstar", '★'), ("checkmark", '✓'), ("prime", '′'),
    ("clubsuit", '♣'), ("diamondsuit", '♢'), ("heartsuit", '♡'), ("spadesuit", '♠'),
    ("flat", '♭'), ("natural", '♮'), ("sharp", '♯'), ("degree", '°'), ("textdegree", '°'),
    ("triangledown", '▽'), ("blacktriangledown", '▼'), ("blacklozenge", '⧫'), ("yen", '¥'),
    ("vdots", '⋮'), ("complement", '∁'), ("pounds", '£'), ("euro", '€'), ("S", '§'),
    ("vert", '|'), ("textbar", '|'), ("Vert", '‖'), ("|", '‖'), ("backslash", '\\'),
    ("textbackslash", '\\'), ("textasciitilde", '~'), ("textasciicircum", '^'),
    ("textunderscore", '_'), ("textvisiblespace", '␣'), ("textquotesingle", '\''),
    ("textquotedbl", '"'), ("textendash", '–'), ("textemdash", '—'), ("textdollar", '$'),
    ("_", '_'), ("%", '%'), ("&", '&'), ("#", '#'), ("$", '$'),
];

#[rustfmt::skip]
const BINARY: Symbols = &[
    ("times", '×'), ("cdot", '·'), ("centerdot", '·'), ("div", '÷'), ("pm", '±'), ("mp", '∓'),
    ("ast", '*'), ("star", '⋆'), ("circ", '∘'), ("bullet", '∙'), ("diamond", '⋄'),
    ("oplus", '⊕'), ("ominus", '⊖'), ("otimes", '⊗'), ("oslash", '⊘'), ("odot", '⊙'),
    ("boxplus", '⊞'), ("boxminus", '⊟'), ("boxtimes", '⊠'), ("bigcirc", '◯'),
    ("cup", '∪'), ("cap", '∩'), ("sqcup", '⊔'), ("sqcap", '⊓'), ("uplus", '⊎'),
    ("setminus", '∖'), ("smallsetminus", '∖'), ("land", '∧'), ("wedge", '∧'), ("lor", '∨'),
    ("vee", '∨'), ("veebar", '⊻'), ("barwedge", '⊼'), ("And", '&'), ("dagger", '†'),
    ("dag", '†'), ("ddagger", '‡'), ("ddag", '‡'), ("triangleleft", '◃'),
    ("triangleright", '▹'), ("bigtriangleup", '△'), ("bigtriangledown", '▽'), ("lhd", '⊲'),
    ("rhd", '⊳'), ("ltimes", '⋉'), ("rtimes", '⋊'), ("amalg", '⨿'), ("intercal", '⊺'),
];

#[rustfmt::skip]
const RELATIONS: Symbols = &[
    ("le", '≤'), ("leq", '≤'), ("leqslant", '≤'), ("leqq", '≦'), ("lt", '<'), ("textless", '<'),
    ("ge", '≥'), ("geq", '≥'), ("geqslant", '≥'), ("geqq", '≧'), ("gt", '>'), ("textgreater", '>'),
    ("ne", '≠'), ("neq", '≠'), ("nless", '≮'), ("ngtr", '≯'), ("nleq", '≰'), ("ngeq", '≱'),
    ("ll", '≪'), ("gg", '≫'), ("lll", '⋘'), ("ggg", '⋙'), ("lesssim", '≲'), ("gtrsim", '≳'),
    ("prec", '≺'), ("succ", '≻'), ("preceq", '⪯'), ("succeq", '⪰'), ("equiv", '≡'),
    ("approx", '≈'), ("sim", '∼'), ("nsim", '≁'), ("simeq", '≃'), ("cong", '≅'), ("ncong", '≇'),
    ("asymp", '≍'), ("doteq", '≐'), ("triangleq", '≜'), ("coloneqq", '≔'), ("propto", '∝'),
    ("in", '∈'), ("notin", '∉'), ("ni", '∋'), ("subset", '⊂'), ("supset", '⊃'),
    ("subseteq", '⊆'), ("supseteq", '⊇'), ("subsetneq", '⊊'), ("supsetneq", '⊋'),
    ("nsubseteq", '⊈'), ("nsupseteq", '⊉'), ("sqsubset", '⊏'), ("sqsupset", '⊐'),
    ("sqsubseteq", '⊑'), ("sqsupseteq", '⊒'), ("mid", '∣'), ("nmid", '∤'), ("parallel", '∥'),
    ("nparallel", '∦'), ("perp", '⟂'), ("vdash", '⊢'), ("dashv", '⊣'), ("models", '⊨'),
    ("bowtie", '⋈'), ("therefore", '∴'), ("because", '∵'),
    ("to", '→'), ("rightarrow", '→'), ("gets", '←'), ("leftarrow", '←'), ("leftrightarrow", '↔'),
    ("Rightarrow", '⇒'), ("Leftarrow", '⇐'), ("Leftrightarrow", '⇔'), ("longrightarrow", '⟶'),
    ("longleftarrow", '⟵'), ("longleftrightarrow", '⟷'), ("Longrightarrow", '⟹'),
    ("implies", '⟹'), ("Longleftarrow", '⟸'), ("impliedby", '⟸'), ("Longleftrightarrow", '⟺'),
    ("iff", '⟺'), ("mapsto", '↦'), ("longmapsto", '⟼'), ("uparrow", '↑'), ("downarrow", '↓'),
    ("updownarrow", '↕'), ("Uparrow", '⇑'), ("Downarrow", '⇓'), ("nearrow", '↗'),
    ("searrow", '↘'), ("swarrow", '↙'), ("nwarrow", '↖'), ("hookrightarrow", '↪'),
    ("hookleftarrow", '↩'), ("rightsquigarrow", '⇝'), ("leadsto", '⇝'), ("nrightarrow", '↛'),
    ("nleftarrow", '↚'), ("rightleftarrows", '⇄'), ("leftrightarrows", '⇆'),
    ("circlearrowleft", '↺'), ("circlearrowright", '↻'), ("curvearrowright", '↷'),
    ("curvearrowleft", '↶'), ("Updownarrow", '⇕'), ("twoheadrightarrow", '↠'), ("nRightarrow", '⇏'),
    ("nleftrightarrow", '↮'), ("rightleftharpoons", '⇌'), ("dashrightarrow", '⇢'),
];

#[rustfmt::skip]
const LARGE_OPERATORS: Symbols = &[
    ("sum", '∑'), ("prod", '∏'), ("coprod", '∐'), ("bigcup", '⋃'), ("bigcap", '⋂'),
    ("bigsqcup", '⨆'), ("biguplus", '⨄'), ("bigvee", '⋁'), ("bigwedge", '⋀'), ("bigoplus", '⨁'),
    ("bigotimes", '⨂'), ("bigodot", '⨀'), ("int", '∫'), ("iint", '∬'), ("iiint", '∭'),
    ("oint", '∮'),
];

#[rustfmt::skip]
const OPENING: Symbols = &[
    ("lparen", '('), ("lbrack", '['), ("lbrace", '{'), ("{", '{'), ("langle", '⟨'),
    ("lfloor", '⌊'), ("lceil", '⌈'), ("llbracket", '⟦'), ("lvert", '|'), ("lVert", '‖'),
];

#[rustfmt::skip]
const CLOSING: Symbols = &[
    ("rparen", ')'), ("rbrack", ']'), ("rbrace", '}'), ("}", '}'), ("rangle", '⟩'),
    ("rfloor", '⌋'), ("rceil", '⌉'), ("rrbracket", '⟧'), ("rvert", '|'), ("rVert", '‖'),
];

#[rustfmt::skip]
const DOTS: Symbols = &[
    ("ldots", '…'), ("dots", '…'), ("dotsc", '…'), ("dotso", '…'), ("cdots", '⋯'), ("dotsb", '⋯'),
    ("dotsm", '⋯'), ("ddots", '⋱'),
];

/// A character that is in two tables has the class of the first.
const TABLES: [(Symbols, Class); 9] = [
    (LETTERS, Class::Ordinary),
    (ORDINARY, Class::Ordinary),
    (BINARY, Class::Binary),
    (RELATIONS, Class::Relation),
    (LARGE_OPERATORS, Class::Operator),
    (OPENING, Class::Open),
    (CLOSING, Class::Close),
    (DOTS, Class::Inner),
    (&[("colon", ':')], Class::Punctuation),
];

/// The characters that can be drawn in any height.
const DELIMITERS: &str = "()[]{}⟨⟩⌊⌋⌈⌉⟦⟧|‖∣∥/\\↑↓↕⇑⇓⇕";

/// Relations, and at the same places their negations.
const NEGATIONS: (&str, &str) = ("=<>≤≥≡≈∼≃≅∈∋⊂⊃⊆⊇∣|∥≺≻→←↔⇒⇐⇔∃", "≠≮≯≰≱≢≉≁≄≇∉∌⊄⊅⊈⊉∤∤∦⊀⊁↛↚↮⇏⇍⇎∄");

/// What a command such as `le` stands for.
pub fn of_command(command: &str) -> Option<(char, Class)> {
    for (symbols, class) in TABLES {
        if let Some(&(_, sign)) = symbols.iter().find(|(name, _)| *name == command) {
            return Some((sign, class));
        }
    }
    None
}

/// The class of a character that was typed as it is.
pub fn class_of(sign: char) -> Class {
    match sign {
        '+' | '-' | '−' | '⋅' => return Class::Binary,
        '=' | ':' | '⩽' | '⩾' => return Class::Relation,
        ',' | ';' => return Class::Punctuation,
        _ => {}
    }
    for (symbols, class) in TABLES {
        if symbols.iter().any(|&(_, listed)| listed == sign) {
            return class;
        }
    }
    Class::Ordinary
}

pub fn is_delimiter(sign: char) -> bool {
    DELIMITERS.contains(sign)
}

/// What `\not` makes of a sign.
pub fn negation(sign: char) -> Option<char> {
    counterpart(NEGATIONS, sign)
}

/// Finds a character in the first text, and gives the one at the same place in the second.
pub fn counterpart((from, to): (&str, &str), character: char) -> Option<char> {
    let index = from.chars().position(|listed| listed == character)?;
    to.chars().nth(index)
}

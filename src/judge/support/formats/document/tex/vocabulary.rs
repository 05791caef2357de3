//! Tables of the commands and environments that need no code of their own.

use crate::support::formats::document::{is_listed, Mark};

/// Commands with no argument that only change the layout, the size or the font.
const LAYOUT_COMMANDS: &str = "noindent indent centering raggedright raggedleft arraybackslash \
    tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge sf sffamily sc \
    scshape selectfont frenchspacing nonfrenchspacing sloppy relax protect xspace makeatletter \
    makeatother nopagecolor vfill hline toprule midrule bottomrule hrule leavevmode nobreak \
    allowbreak strut maketitle begingroup endgroup global long ignorespaces unskip \
    displaystyle boldmath nextsample remainingsamples ExplSyntaxOn ExplSyntaxOff qed endhead \
    FloatBarrier bye problemyamlname - / @ !";

/// Commands that are dropped with their arguments, by how many those are.
const DROPPED_COMMANDS: [&str; 4] = [
    "pagebreak nopagebreak nolinebreak addlinespace",
    "problemname plainproblemname documentclass usepackage usetikzlibrary tikzset pgfplotsset \
    lstset captionsetup hyphenation vspace pagestyle thispagestyle color pagecolor rowcolor \
    cellcolor cline afterpage fontencoding fontfamily selectlanguage linespread index ding vphantom \
    enlargethispage needspace newcounter newlength SetUnicodeOption noalign \
    pgfdeclarelayer pgfsetlayers title author date hypersetup geometry",
    "setlength addtolength fontsize rule mdfdefinestyle \
    newtheorem colorlet",
    "definecolor",
];

/// Commands that show only their last argument, by how many come before it.
const WRAPPING_COMMANDS: [&str; 3] = [
    "text textrm textsf textsc textup textmd textnormal mbox hbox fbox frame makebox framebox \
    makecell thead shortstack smash centerline num numprint",
    "textcolor colorbox raisebox scalebox rotatebox parbox foreignlanguage adjustbox hyperlink",
    "resizebox fcolorbox multirow",
];

const SPACES: &str = "quad qquad hfill enspace space thinspace dotfill hrulefill";
const PARAGRAPH_ENDS: &str = "par smallskip medskip bigskip newpage clearpage columnbreak";

/// Environments that only change the layout, by how many arguments they have.
const PLAIN_ENVIRONMENTS: [&str; 2] = [
    "document flushleft flushright small footnotesize scriptsize large Large samepage sloppypar \
    example examplewide examplethree tutorial landscape",
    "multicols adjustbox spacing otherlanguage",
];

const FORMULA_ENVIRONMENTS: &str =
    "equation displaymath align alignat flalign eqnarray gather multline";
const VERBATIM_ENVIRONMENTS: &str =
    "verbatim verbatim* Verbatim BVerbatim lstlisting minted comment";
const DRAWING_ENVIRONMENTS: &str = "tikzpicture picture pspicture circuitikz asy forest";
const QUOTE_ENVIRONMENTS: &str = "quote quotation verse displayquote mdframed framed tcolorbox \
    shaded warning danger";

/// Each name is followed by `=` and its text.
const SYMBOLS: &str = "dots=… ldots=… textellipsis=… textbackslash=\\ backslash=\\ textless=< \
    textgreater=> textbar=| textasciitilde=~ textasciicircum=^ textunderscore=_ textdollar=$ \
    textbraceleft={ textbraceright=} textquotesingle=' textquotedbl=\" textquoteleft=‘ \
    textquoteright=’ lq=‘ rq=’ textquotedblleft=“ textquotedblright=” guillemotleft=« \
    guillemotright=» og=« fg=» textendash=– textemdash=— textbullet=• textdegree=° degree=° \
    texttimes=× textminus=− textasteriskcentered=* textvisiblespace=␣ textnumero=№ No=№ slash=/ \
    texteuro=€ euro=€ pounds=£ copyright=© textcopyright=© textregistered=® texttrademark=™ S=§ \
    P=¶ dag=† checkmark=✓ LaTeX=LaTeX TeX=TeX ss=ß ae=æ AE=Æ oe=œ OE=Œ aa=å AA=Å o=ø O=Ø l=ł L=Ł \
    i=ı j=ȷ th=þ TH=Þ dh=ð DH=Ð";

pub fn is_layout(command: &str) -> bool {
    is_listed(LAYOUT_COMMANDS, command)
}

pub fn dropped_arguments(command: &str) -> Option<usize> {
    DROPPED_COMMANDS.iter().position(|list| is_listed(list, command))
}

pub fn arguments_before_content(command: &str) -> Option<usize> {
    WRAPPING_COMMANDS.iter().position(|list| is_listed(list, command))
}

pub fn is_space(command: &str) -> bool {
    is_listed(SPACES, command)
}

pub fn ends_paragraph(command: &str) -> bool {
    is_listed(PARAGRAPH_ENDS, command)
}

pub fn symbol(command: &str) -> Option<&'static str> {
    SYMBOLS.split(' ').find_map(|entry| entry.strip_prefix(command)?.strip_prefix('='))
}

/// The mark that a command such as `\textbf` gives its argument.
pub fn mark_of_argument(command: &str) -> Option<Mark> {
    match command {
        "textbf" => Some(Mark::Strong),
        "emph" | "textit" | "textsl" => Some(Mark::Emphasis),
        "texttt" | "t" | "path" => Some(Mark::Typewriter),
        "underline" | "uline" | "ul" => Some(Mark::Underline),
        "sout" | "st" => Some(Mark::Struck),
        "textsuperscript" => Some(Mark::Superscript),
        "textsubscript" => Some(Mark::Subscript),
        _ => None,
    }
}

/// The mark that a command such as `\bf` gives the rest of its group.
pub fn mark_of_group(command: &str) -> Option<Mark> {
    match command {
        "bf" | "bfseries" => Some(Mark::Strong),
        "it" | "em" | "sl" | "itshape" | "slshape" => Some(Mark::Emphasis),
        "tt" | "ttfamily" => Some(Mark::Typewriter),
        _ => None,
    }
}

/// The title of a section in the style that olympiads and Polygon use.
pub fn section_title(command: &str) -> Option<&str> {
    match command {
        "InputFile" => Some("Input"),
        "OutputFile" => Some("Output"),
        "Interaction" | "Scoring" | "Note" | "Notes" | "Example" | "Examples" | "Explanation"
        | "Explanations" | "Constraints" | "Implementation" | "Specification" | "Subtasks" => {
            Some(command)
        }
        _ => None,
    }
}

pub fn arguments_of_plain_environment(name: &str) -> Option<usize> {
    PLAIN_ENVIRONMENTS.iter().position(|list| is_listed(list, name))
}

pub fn is_formula(environment: &str) -> bool {
    is_listed(FORMULA_ENVIRONMENTS, environment)
}

pub fn is_verbatim(environment: &str) -> bool {
    is_listed(VERBATIM_ENVIRONMENTS, environment)
}

pub fn is_drawing(environment: &str) -> bool {
    is_listed(DRAWING_ENVIRONMENTS, environment)
}

pub fn is_quote(environment: &str) -> bool {
    is_listed(QUOTE_ENVIRONMENTS, environment)
}

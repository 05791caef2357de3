//! Decides what each command of a formula means, and reads its arguments.

use super::tokens::Token::Character;
use super::{accents, delimiters, operators, spaces, Reader};
use crate::support::formats::formula::font::Font;
use crate::support::formats::formula::symbols;
use crate::support::formats::formula::tree::{
    Class, Fraction, FractionKind, Height, Limits, Node, Style,
};

/// The commands that change nothing that we draw.
#[rustfmt::skip]
const IGNORED: &[&str] = &[
    "nonumber", "notag", "allowbreak", "nobreak", "relax", "strut", "mathstrut", "tiny",
    "scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "LARGE", "huge", "Huge",
];

/// The colours that both TeX and browsers know by name.
#[rustfmt::skip]
const COLOURS: &[&str] = &[
    "red", "green", "blue", "cyan", "magenta", "yellow", "orange", "purple", "violet", "brown",
    "pink", "olive", "teal", "lime", "gray", "darkgray", "lightgray", "white",
];

pub fn is_ignored(command: &str) -> bool {
    IGNORED.contains(&command)
}

impl Reader<'_> {
    pub(super) fn command(&mut self, command: &str) -> Option<Node> {
        if let Some((sign, class)) = symbols::of_command(command) {
            return Some(self.character(sign, class));
        }
        if let Some(width) = spaces::width(command) {
            return Some(Node::Space(width));
        }
        if let Some(function) = operators::function(command) {
            return Some(function);
        }
        if let Some(font) = Font::of_math_command(command) {
            return self.argument_in(font);
        }
        if let Some(font) = Font::of_text_command(command, Font::Roman) {
            return self.text_argument(font);
        }
        if let Some(font) = Font::of_switch(command) {
            self.font = font;
            return Some(Node::Blank);
        }
        if let Some(accent) = accents::find(command) {
            return Some(Node::Accented(Box::new(self.argument()?), accent));
        }
        if let Some((height, class)) = delimiters::size(command) {
            return self.sized_delimiter(height, class);
        }
        if let Some(class) = forced_class(command) {
            return Some(Node::Classed(Box::new(self.argument()?), class));
        }
        if is_ignored(command) {
            return Some(Node::Blank);
        }
        self.construction(command)
    }

    /// Reads a command that is in no table.
    fn construction(&mut self, command: &str) -> Option<Node> {
        match command {
            "frac" | "nicefrac" | "sfrac" => self.fraction(FractionKind::Quotient),
            "dfrac" | "cfrac" => self.fraction_in(Style::Display, FractionKind::Quotient),
            "tfrac" => self.fraction_in(Style::Text, FractionKind::Quotient),
            "binom" => self.fraction(FractionKind::Binomial),
            "dbinom" => self.fraction_in(Style::Display, FractionKind::Binomial),
            "tbinom" => self.fraction_in(Style::Text, FractionKind::Binomial),
            "sqrt" => self.root(),
            "left" => self.left_and_right(),
            "middle" => self.sized_delimiter(Height::Stretched, Some(Class::Relation)),
            "not" => self.negation(),
            "bmod" => Some(operators::binary_mod()),
            "mod" => Some(operators::trailing_mod()),
            "pmod" => self.bracketed_mod(),
            "operatorname" => self.operator_name(),
            "mathop" => Some(Node::Operator(Box::new(self.argument()?), Limits::InDisplay)),
            "overset" | "stackrel" => self.overset(),
            "underset" => self.underset(),
            "xrightarrow" => self.labelled_arrow('→'),
            "xleftarrow" => self.labelled_arrow('←'),
            "xleftrightarrow" => self.labelled_arrow('↔'),
            "xRightarrow" => self.labelled_arrow('⇒'),
            "begin" => self.environment(),
            "substack" => self.substack(),
            "displaystyle" => self.rest_in(Style::Display),
            "textstyle" => self.rest_in(Style::Text),
            "scriptstyle" | "scriptscriptstyle" => self.rest_in(Style::Script),
            "color" => self.colour_switch(),
            "textcolor" => {
                let colour = self.tokens.raw_argument()?;
                Some(coloured(self.argument()?, colour))
            }
            "hspace" | "mspace" | "kern" | "mkern" | "hskip" | "mskip" => self.measured_space(),
            "phantom" | "hphantom" => Some(Node::Phantom(Box::new(self.argument()?))),
            "vphantom" => self.argument().and(Some(Node::Blank)),
            "label" => self.tokens.raw_argument().and(Some(Node::Blank)),
            "ensuremath" | "smash" | "mathclap" => self.argument(),
            "fbox" => self.accented_text("boxed", Font::Roman),
            "verb" => self.verbatim(),
            "tag" => self.tag(),
            _ => None,
        }
    }

    fn fraction(&mut self, kind: FractionKind) -> Option<Node> {
        let numerator = self.argument()?;
        let denominator = self.argument()?;
        Some(Node::Fraction(Box::new(Fraction { numerator, denominator, kind })))
    }

    fn fraction_in(&mut self, style: Style, kind: FractionKind) -> Option<Node> {
        Some(Node::Styled(Box::new(self.fraction(kind)?), style))
    }

    fn root(&mut self) -> Option<Node> {
        let index = self.optional_argument()?.map(Box::new);
        let radicand = Box::new(self.argument()?);
        Some(Node::Root { index, radicand })
    }

    /// Reads the relation after `\not`.
    fn negation(&mut self) -> Option<Node> {
        let Node::Symbol(sign, _) = self.argument()?.ungrouped() else { return None };
        let class = if sign == '∃' { Class::Ordinary } else { Class::Relation };
        Some(Node::Symbol(symbols::negation(sign)?, class))
    }

    /// Reads what follows `\color`. In LaTeX it lasts to the end of the list, but an author who
    /// writes `\color{red}{x}` means only the `x`.
    fn colour_switch(&mut self) -> Option<Node> {
        let colour = self.tokens.raw_argument()?;
        if self.tokens.peek() == Some(Character('{')) {
            return Some(coloured(self.argument()?, colour));
        }
        Some(coloured(Node::Group(self.nested(Reader::atoms)?), colour))
    }

    /// Reads the rest of the list, to which a command such as `\displaystyle` applies.
    fn rest_in(&mut self, style: Style) -> Option<Node> {
        let rest = Node::Group(self.nested(Reader::atoms)?);
        Some(Node::Styled(Box::new(rest), style))
    }
}

fn forced_class(command: &str) -> Option<Class> {
    let class = match command {
        "mathord" => Class::Ordinary,
        "mathbin" => Class::Binary,
        "mathrel" => Class::Relation,
        "mathopen" => Class::Open,
        "mathclose" => Class::Close,
        "mathpunct" => Class::Punctuation,
        "mathinner" => Class::Inner,
        _ => return None,
    };
    Some(class)
}

/// Any colour that is not listed is the text's own. That includes black, for a dark page.
pub fn coloured(node: Node, colour: &str) -> Node {
    match COLOURS.iter().find(|known| known.eq_ignore_ascii_case(colour)) {
        Some(known) => Node::Coloured(Box::new(node), known),
        None => node,
    }
}

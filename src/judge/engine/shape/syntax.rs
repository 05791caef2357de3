//! The tree of a parsed shape.
//!
//! A condition is not a [`Part`]. It is attached to the last field that it names, since that is where
//! it can first be checked: in `l,r:1..n l<r`, it is attached to `r`.

use super::expression::{Condition, Expression, Relation, Scope, Slot};
use super::range::Range;
use super::word::{Alphabet, Word};

/// A shape has at most this many `sum` and `count` conditions.
pub const MOST_TOTALS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Field(Box<Field>),
    /// A token that stands for itself. An empty one makes a blank line.
    Literal(String),
    LineEnd,
    Block(Box<Block>),
}

/// One named value, such as `n:1..100`, or an array of them, such as `a[n]:1..100`.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub slot: Slot,
    /// The number of values, if this is an array.
    pub length: Option<Expression>,
    pub kind: Kind,
    pub role: Role,
    /// What each value must meet.
    pub conditions: Vec<Condition>,
    /// What follows for this field from later rules, as `m=n-1` does from `tree`. These only help
    /// the generator to choose.
    pub implied: Vec<Condition>,
    /// The limits that this count shares with later ones.
    pub shared_limits: Vec<SharedLimit>,
    /// What each value adds to the totals around it.
    pub terms: Vec<Term>,
    pub rules: Rules,
}

/// What a limit on several counts, such as `n*m<=2e5`, means for one that comes early.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedLimit {
    /// The limit if the later counts are their least: `n*2<=2e5` for `m:2..2e5`.
    pub taking_all: Condition,
    /// The limit if they are as large as this one: `n*n<=2e5`.
    pub taking_a_share: Condition,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(Range),
    Word(Word),
}

/// What a number means for the rest of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Value,
    /// It is in the upper bound of a later value, as `k` is in `a[n]:1..k`.
    Bound,
    /// It says how many values, lines, letters or vertices there are.
    Count,
    /// It says how many separate tests the input holds.
    Tests,
}

/// `repeat COUNT { BODY | BODY }`. One repetition is called a *row*, although it may have many lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub count: Expression,
    pub bodies: Vec<Vec<Part>>,
    pub rules: Rules,
    pub graph: Option<Graph>,
}

/// What must hold of an array's values, or of a block's rows, taken together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub distinct: Vec<Key>,
    pub sorted: Option<Key>,
    pub totals: Vec<Total>,
}

/// The fields by which rows are compared, as in `distinct(x,y)`. If there are none, all count.
pub type Key = Vec<Slot>;

/// `sum(…)<=BOUND`, or `count("…")<=BOUND`.
#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    /// Its number among the shape's totals, below [`MOST_TOTALS`].
    pub id: usize,
    pub relation: Relation,
    pub bound: Expression,
    /// The letter, if this counts one.
    pub letter: Option<u8>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub total: usize,
    pub amount: Amount,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Number(Expression),
    /// How often the word has this letter.
    Letter(u8),
}

/// The rules of a block whose rows begin with two vertices.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub vertices: Range,
    pub is_simple: bool,
    pub is_connected: bool,
    pub is_acyclic: bool,
    pub is_directed: bool,
    pub is_tree: bool,
}

impl Field {
    pub fn is_array(&self) -> bool {
        self.length.is_some()
    }

    pub fn range(&self) -> Option<&Range> {
        match &self.kind {
            Kind::Number(range) => Some(range),
            Kind::Word(_) => None,
        }
    }

    /// The alphabet and the length of a word that is one run of letters.
    pub fn single_run(&self) -> Option<(&Alphabet, &Range)> {
        match &self.kind {
            Kind::Number(_) => None,
            Kind::Word(word) => word.single_run(),
        }
    }

    /// How many digits a value may have after its point.
    pub fn decimals(&self) -> u32 {
        self.range().map_or(0, |range| range.decimals)
    }

    /// The ends of a number's range, or of each range of lengths in a word.
    pub fn range_ends(&self) -> Vec<&Expression> {
        match &self.kind {
            Kind::Number(range) => vec![&range.low, &range.high],
            Kind::Word(word) => word.lengths(),
        }
    }

    /// Whether what is allowed depends on `i`, so that the values cannot change places.
    pub fn depends_on_position(&self) -> bool {
        self.range_ends().into_iter().any(Expression::names_position)
            || self.conditions.iter().any(Condition::names_position)
    }
}

impl Block {
    /// Whether a row depends on its own place in the block.
    pub fn depends_on_position(&self) -> bool {
        self.bodies.iter().flatten().any(|part| match part {
            Part::Field(field) => match &field.length {
                Some(length) => length.names_position(),
                None => field.depends_on_position(),
            },
            Part::Block(inner) => inner.count.names_position(),
            Part::Literal(_) | Part::LineEnd => false,
        })
    }
}

impl Rules {
    pub fn compares(&self) -> bool {
        !self.distinct.is_empty() || self.sorted.is_some()
    }
}

impl Total {
    /// Whether the sum, or the count, may be `amount`.
    pub fn holds(&self, amount: i128, scope: &Scope) -> bool {
        self.bound.value(scope).is_some_and(|bound| self.relation.holds(amount, bound))
    }
}

impl Graph {
    /// Whether a cycle is forbidden even if its edges point different ways.
    pub fn is_forest(&self) -> bool {
        self.is_tree || (self.is_acyclic && !self.is_directed)
    }

    /// The rules as they were written, for a message.
    pub fn words(&self) -> &'static str {
        match self {
            Graph { is_tree: true, .. } => "tree",
            Graph { is_simple: true, is_connected: true, .. } => "simple connected",
            Graph { is_connected: true, .. } => "connected",
            Graph { is_acyclic: true, .. } => "acyclic",
            Graph { is_simple: true, .. } => "simple",
            _ => "directed",
        }
    }
}

/// Every field among `parts`, in order, with those inside blocks.
pub fn all_fields(parts: &[Part]) -> Vec<&Field> {
    let mut fields = Vec::new();
    for part in parts {
        match part {
            Part::Field(field) => fields.push(&**field),
            Part::Block(block) => {
                for body in &block.bodies {
                    fields.extend(all_fields(body));
                }
            }
            Part::Literal(_) | Part::LineEnd => {}
        }
    }
    fields
}

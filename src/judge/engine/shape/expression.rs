//! The arithmetic in a shape's bounds, counts and conditions.

/// No value is further from zero, so that the sum or the difference of two cannot overflow.
pub const LARGEST_NUMBER: i128 = 10_i128.pow(37);

/// Each different name of a shape has one of these numbers.
pub type Slot = usize;

/// What the names stand for at one point of an input.
pub struct Scope {
    /// The latest value in each slot. For a word, that is its length.
    pub values: Vec<i128>,
    /// The value of `i`.
    pub position: i128,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i128),
    Name(Slot),
    Position,
    Operation(Operator, Box<Expression>, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub left: Expression,
    pub relation: Relation,
    pub right: Expression,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Scope {
    pub fn new(slots: usize) -> Scope {
        Scope { values: vec![0; slots], position: 0 }
    }
}

impl Expression {
    pub fn operation(operator: Operator, left: Expression, right: Expression) -> Expression {
        Expression::Operation(operator, Box::new(left), Box::new(right))
    }

    /// `None` after a division by zero, or a result beyond [`LARGEST_NUMBER`].
    #[inline(always)]
    pub fn value(&self, scope: &Scope) -> Option<i128> {
        match self {
            Expression::Number(number) => Some(*number),
            Expression::Name(slot) => Some(scope.values[*slot]),
            Expression::Position => Some(scope.position),
            Expression::Operation(operator, left, right) => operator.apply_to(left, right, scope),
        }
    }

    /// The names in the expression, each as often as it appears.
    pub fn slots(&self) -> Vec<Slot> {
        match self {
            Expression::Number(_) | Expression::Position => Vec::new(),
            Expression::Name(slot) => vec![*slot],
            Expression::Operation(_, left, right) => [left.slots(), right.slots()].concat(),
        }
    }

    pub fn names(&self, slot: Slot) -> bool {
        self.contains(&Expression::Name(slot))
    }

    pub fn names_position(&self) -> bool {
        self.contains(&Expression::Position)
    }

    fn contains(&self, leaf: &Expression) -> bool {
        match self {
            Expression::Operation(_, left, right) => left.contains(leaf) || right.contains(leaf),
            _ => self == leaf,
        }
    }

    /// Whether the expression only adds and multiplies, and so grows with counts.
    pub fn only_grows(&self) -> bool {
        match self {
            Expression::Operation(Operator::Add | Operator::Multiply, left, right) => {
                left.only_grows() && right.only_grows()
            }
            Expression::Operation(..) => false,
            _ => true,
        }
    }

    /// A copy with `replacement` in the place of a name.
    pub fn replacing(&self, slot: Slot, replacement: &Expression) -> Expression {
        match self {
            Expression::Name(name) if *name == slot => replacement.clone(),
            Expression::Operation(operator, left, right) => Expression::operation(
                *operator,
                left.replacing(slot, replacement),
                right.replacing(slot, replacement),
            ),
            _ => self.clone(),
        }
    }

    pub fn has_remainder(&self) -> bool {
        match self {
            Expression::Operation(Operator::Remainder, ..) => true,
            Expression::Operation(_, left, right) => left.has_remainder() || right.has_remainder(),
            _ => false,
        }
    }

    /// The largest magnitude among the values of the expression's names, or 0 if it has none.
    pub fn largest_named(&self, scope: &Scope) -> i128 {
        match self {
            Expression::Number(_) => 0,
            Expression::Name(slot) => scope.values[*slot].abs(),
            Expression::Position => scope.position,
            Expression::Operation(_, left, right) => {
                left.largest_named(scope).max(right.largest_named(scope))
            }
        }
    }
}

impl Operator {
    fn apply_to(self, left: &Expression, right: &Expression, scope: &Scope) -> Option<i128> {
        self.apply(left.value(scope)?, right.value(scope)?)
    }

    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        let result = match self {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left.checked_mul(right)?,
            Operator::Divide => divide_rounding_down(left, right)?,
            Operator::Remainder => left - divide_rounding_down(left, right)? * right,
            Operator::Power => left.checked_pow(right.try_into().ok()?)?,
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        };
        if !(-LARGEST_NUMBER..=LARGEST_NUMBER).contains(&result) {
            return None;
        }
        Some(result)
    }
}

fn divide_rounding_down(left: i128, right: i128) -> Option<i128> {
    // Euclidean division rounds down when the divisor is positive.
    (left * right.signum()).checked_div_euclid(right.abs())
}

impl Condition {
    /// A condition that cannot be worked out does not hold.
    pub fn holds(&self, scope: &Scope) -> bool {
        self.holds_as(self.relation, scope)
    }

    /// Whether the two sides are in another relation than the written one.
    pub fn holds_as(&self, relation: Relation, scope: &Scope) -> bool {
        match (self.left.value(scope), self.right.value(scope)) {
            (Some(left), Some(right)) => relation.holds(left, right),
            _ => false,
        }
    }

    pub fn slots(&self) -> Vec<Slot> {
        [self.left.slots(), self.right.slots()].concat()
    }

    pub fn names_position(&self) -> bool {
        self.left.names_position() || self.right.names_position()
    }
}

impl Relation {
    pub fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Equal => left == right,
            Relation::Unequal => left != right,
            Relation::AtLeast => left >= right,
            Relation::Greater => left > right,
        }
    }
}

//! Finds the limits that several counts share, such as `n*m<=2e5`. Such a condition is attached to
//! `m`, and by then a generator has chosen `n`. So `n` is told of it too.

use crate::engine::shape::expression::{Condition, Expression, Relation};
use crate::engine::shape::syntax::{Amount, Field, Part, SharedLimit, Total};

/// `totals` are those of the blocks around this body.
pub fn assign(parts: &mut [Part], totals: &[Total]) {
    for index in 0..parts.len() {
        let (earlier, rest) = parts.split_at_mut(index);
        match &mut rest[0] {
            Part::Field(field) => {
                for limit in limits_on(field, totals) {
                    pass_back(limit, field, earlier);
                }
            }
            Part::Block(block) => {
                let totals = [totals, &block.rules.totals].concat();
                for body in &mut block.bodies {
                    assign(body, &totals);
                }
            }
            Part::Literal(_) | Part::LineEnd => {}
        }
    }
}

/// The field's conditions that keep a growing expression below a constant. Each term of a sum must
/// stay below that sum's bound, so it gives one too.
fn limits_on(field: &Field, totals: &[Total]) -> Vec<Condition> {
    let mut limits = field.conditions.clone();
    for term in &field.terms {
        let total = totals.iter().find(|total| total.id == term.total);
        if let (Amount::Number(summed), Some(total)) = (&term.amount, total) {
            let Total { relation, bound, text, .. } = total.clone();
            limits.push(Condition { left: summed.clone(), relation, right: bound, text });
        }
    }
    limits.retain(|limit| {
        let is_from_above = matches!(limit.relation, Relation::Less | Relation::AtMost);
        is_from_above && limit.left.only_grows() && matches!(limit.right, Expression::Number(_))
    });
    limits
}

/// Tells each earlier field that the limit names, from the last to the first.
fn pass_back(limit: Condition, last: &Field, earlier: &mut [Part]) {
    let Some(range) = last.range() else { return };
    let mut later = vec![(last.slot, range.low.clone())];
    for part in earlier.iter_mut().rev() {
        let Part::Field(field) = part else { continue };
        if !limit.left.names(field.slot) {
            continue;
        }
        let Some(range) = field.range() else { continue };
        let least = range.low.clone();
        let mut shared = SharedLimit { taking_all: limit.clone(), taking_a_share: limit.clone() };
        for (slot, least) in &later {
            shared.taking_all.left = shared.taking_all.left.replacing(*slot, least);
            shared.taking_a_share.left =
                shared.taking_a_share.left.replacing(*slot, &Expression::Name(field.slot));
        }
        field.shared_limits.push(shared);
        later.push((field.slot, least));
    }
}

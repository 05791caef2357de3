//! Narrows a field's range to the values that its conditions and the sums around it allow.
//!
//! Nothing is solved by algebra. A condition such as `n*m<=2e5` nearly always changes only once
//! along a range, so bisection finds the place. If it changes more often, the narrowing only loses
//! some values: whatever is drawn is still checked.

use super::{Attempt, Failure, Generator, Pattern};
use crate::engine::shape::document::Value;
use crate::engine::shape::expression::{Expression, Relation, Scope, Slot, LARGEST_NUMBER};
use crate::engine::shape::range::Bounds;
use crate::engine::shape::syntax::{Amount, Field, Rules, Total};

/// What a sum may come to.
#[derive(Clone, Copy)]
pub struct Allowance<'s> {
    pub rule: &'s str,
    pub total: Bounds,
    /// How many frames are around the array or the block that is summed.
    pub outer_frames: usize,
}

impl Allowance<'_> {
    pub const UNLIMITED: Allowance<'static> = Allowance {
        rule: "",
        total: Bounds { low: -LARGEST_NUMBER, high: LARGEST_NUMBER },
        outer_frames: 0,
    };
}

impl<'s> Generator<'s> {
    pub(super) fn within_conditions(&mut self, field: &Field, mut bounds: Bounds) -> Bounds {
        for condition in field.conditions.iter().chain(&field.implied) {
            if condition.left.has_remainder() || condition.right.has_remainder() {
                continue;
            }
            let relations = match condition.relation {
                Relation::Unequal => continue,
                Relation::Equal => &[Relation::AtLeast, Relation::AtMost][..],
                _ => std::slice::from_ref(&condition.relation),
            };
            for &relation in relations {
                let holds = |scope: &Scope| condition.holds_as(relation, scope);
                bounds = bisect(&mut self.scope, field.slot, bounds, holds).unwrap_or(bounds);
            }
        }
        bounds
    }

    /// Leaves room for the later counts that share a limit with this one. A grid is then most often
    /// a square, and sometimes as tall or as wide as it can be.
    pub(super) fn within_shared_limits(&mut self, field: &Field, mut bounds: Bounds) -> Bounds {
        for limit in &field.shared_limits {
            let condition = match self.sample.pattern {
                Some(Pattern::Sorted | Pattern::Least) => &limit.taking_all,
                Some(Pattern::Reversed) => {
                    return Bounds { high: bounds.high.min(bounds.low), ..bounds }
                }
                Some(_) => &limit.taking_a_share,
                None => self.random.pick(&[&limit.taking_all, &limit.taking_a_share]),
            };
            let holds = |scope: &Scope| condition.holds(scope);
            bounds = bisect(&mut self.scope, field.slot, bounds, holds).unwrap_or(bounds);
        }
        bounds
    }

    pub(super) fn within_totals(
        &mut self,
        field: &Field,
        mut bounds: Bounds,
    ) -> Attempt<'s, Bounds> {
        for term in &field.terms {
            let Amount::Number(summed) = &term.amount else { continue };
            if bounds.is_empty() {
                break;
            }
            let Some(share) = self.share(term.total, summed, field.slot, bounds) else { continue };
            let is_enough = |scope: &Scope| summed.value(scope) >= Some(share.low);
            let is_within = |scope: &Scope| summed.value(scope) <= Some(share.high);
            let enough = bisect(&mut self.scope, field.slot, bounds, is_enough);
            let within =
                enough.and_then(|enough| bisect(&mut self.scope, field.slot, enough, is_within));
            bounds = within.ok_or(Failure::Unmet(self.allowances[term.total].rule))?;
        }
        Ok(bounds)
    }

    /// What the next term of a sum may be, so that the terms after it can still meet the bound.
    ///
    /// With 100 left for 10 terms of at least 1, that would be up to 91. But then the first terms
    /// would take nearly all, so a term gets at most twice its fair share: here 19. Under a pattern
    /// it gets just its share, so that all are equally large.
    fn share(
        &mut self,
        id: usize,
        summed: &Expression,
        slot: Slot,
        bounds: Bounds,
    ) -> Option<Bounds> {
        let mut at_ends = [0; 2];
        for (term, end) in at_ends.iter_mut().zip([bounds.low, bounds.high]) {
            self.scope.values[slot] = end;
            *term = summed.value(&self.scope)?;
        }
        let least = at_ends[0].min(at_ends[1]);
        let greatest = at_ends[0].max(at_ends[1]);

        let allowance = self.allowances[id];
        let later = self.terms_after_this(allowance.outer_frames);
        let used = self.totals[id];
        let low = (allowance.total.low - used).saturating_sub(later.saturating_mul(greatest));
        let high = (allowance.total.high - used).saturating_sub(later.saturating_mul(least));

        let shares = if self.sample.pattern.is_some() { 1 } else { 2 };
        let fair =
            least.saturating_add((high.saturating_sub(least) / (later + 1)).saturating_mul(shares));
        Some(Bounds { low, high: high.min(fair.max(low)) })
    }

    /// An estimate, which takes the inner counts of the later rows to be those of this one.
    fn terms_after_this(&self, outer_frames: usize) -> i128 {
        let mut later = 0_i128;
        let mut terms_per_item = 1_i128;
        for frame in self.frames[outer_frames..].iter().rev() {
            later += (frame.count - frame.position) * terms_per_item;
            terms_per_item = (terms_per_item * frame.count).min(i128::from(u64::MAX));
        }
        later
    }

    /// Call it just before the frame of an array or a block is opened.
    pub(super) fn begin_totals(&mut self, rules: &'s Rules) -> Attempt<'s, ()> {
        for total in &rules.totals {
            self.totals[total.id] = 0;
            self.allowances[total.id] = Allowance {
                rule: &total.text,
                total: self.allowed(total)?,
                outer_frames: self.frames.len(),
            };
        }
        Ok(())
    }

    pub(super) fn add_to_totals(&mut self, field: &'s Field, value: &Value) -> Attempt<'s, ()> {
        for term in &field.terms {
            let Amount::Number(summed) = &term.amount else { continue };
            self.scope.values[field.slot] = value.magnitude();
            let total = summed.value(&self.scope).map(|amount| self.totals[term.total] + amount);
            match total {
                Some(total) if total.abs() <= LARGEST_NUMBER => self.totals[term.total] = total,
                _ => return Err(Failure::Unmet(&field.name)),
            }
        }
        Ok(())
    }

    /// Checks the sums, and mends the counts of letters in the words from `first_word` on.
    pub(super) fn finish_totals(&mut self, rules: &'s Rules, first_word: usize) -> Attempt<'s, ()> {
        let mut counts = Vec::new();
        for total in &rules.totals {
            if let Some(letter) = total.letter {
                counts.push((letter, self.allowed(total)?));
            } else if !total.holds(self.totals[total.id], &self.scope) {
                return Err(Failure::Unmet(&total.text));
            }
        }
        if !counts.is_empty() {
            self.mend_counts(&counts, first_word);
        }
        Ok(())
    }

    fn allowed(&self, total: &'s Total) -> Attempt<'s, Bounds> {
        let bound = total.bound.value(&self.scope).ok_or(Failure::Unmet(&total.text))?;
        let Bounds { low, high } = Allowance::UNLIMITED.total;
        Ok(match total.relation {
            Relation::Less => Bounds { low, high: bound - 1 },
            Relation::AtMost => Bounds { low, high: bound },
            Relation::Equal => Bounds::single(bound),
            Relation::Unequal => Bounds { low, high },
            Relation::AtLeast => Bounds { low: bound, high },
            Relation::Greater => Bounds { low: bound + 1, high },
        })
    }
}

/// The end of `bounds` in which `holds` is true, as the value in `slot` goes through them. `None`
/// if it is true at neither end.
fn bisect(
    scope: &mut Scope,
    slot: Slot,
    bounds: Bounds,
    holds: impl Fn(&Scope) -> bool,
) -> Option<Bounds> {
    let mut holds_at = |value: i128| {
        scope.values[slot] = value;
        holds(scope)
    };
    let (mut good, mut bad) = match (holds_at(bounds.low), holds_at(bounds.high)) {
        (true, true) => return Some(bounds),
        (false, false) => return None,
        (true, false) => (bounds.low, bounds.high),
        (false, true) => (bounds.high, bounds.low),
    };
    while (good - bad).abs() > 1 {
        let middle = (good + bad) >> 1;
        if holds_at(middle) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    Some(if good < bad { Bounds { high: good, ..bounds } } else { Bounds { low: good, ..bounds } })
}

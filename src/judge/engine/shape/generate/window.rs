//! Decides which part of its range a number is drawn from. That is where the size and the pattern
//! take effect.

use std::collections::HashSet;

use super::sample::Spread;
use super::{Generator, Pattern, FULL_SIZE};
use crate::engine::shape::expression::{Expression, LARGEST_NUMBER};
use crate::engine::shape::range::{Bounds, Range};
use crate::engine::shape::syntax::{Field, Role};
use crate::support::random::Random;

/// A number that bounds others and can pass this is no size of anything, such as a graph.
const LARGEST_LIKELY_COUNT: i128 = 10_000_000;
/// An input with several tests has up to this many at size 0, four more at each size, and so on up
/// to the second number. One run of a solution then checks them all.
const FEWEST_PACKED_TESTS: u32 = 10;
const MOST_PACKED_TESTS: u32 = 60;
/// The size of each test in [`Pattern::ManyTests`].
const SIZE_OF_TINY_TEST: u32 = 5;
/// From this effort on, a window may also move towards the start of its range.
const EFFORT_TO_SHRINK: u32 = 6;
/// Effort doubles the window of a count at most this often, since an input grows with it.
const MOST_DOUBLINGS_OF_COUNT: u32 = 6;

/// The numbers of buckets that libstdc++'s hash tables grow through. A table keeps one until it
/// holds more keys than that.
const BUCKET_COUNTS: [i128; 11] =
    [541, 1109, 2357, 5087, 10_273, 20_753, 42_043, 85_229, 172_933, 351_061, 712_697];

#[derive(Clone, Copy)]
pub enum Window {
    Within(Bounds),
    /// Within the bounds, and often at one of their ends.
    OftenAtEnds(Bounds),
    /// The two ends and the middle.
    ThreeOf(Bounds),
    /// `first`, `first + step` and so on, beginning again after `count` of them.
    Steps {
        first: i128,
        step: i128,
        count: i128,
    },
}

impl Window {
    fn single(number: i128) -> Window {
        Window::Within(Bounds::single(number))
    }

    #[inline(always)]
    pub fn draw(&self, random: &mut Random, position: i128) -> i128 {
        match *self {
            Window::OftenAtEnds(Bounds { low, high }) if random.one_in(3) => {
                random.pick(&[low, high, high])
            }
            Window::Within(bounds) | Window::OftenAtEnds(bounds) => {
                random.between(bounds.low, bounds.high)
            }
            Window::ThreeOf(Bounds { low, high }) => {
                random.pick(&[low, low + (high - low) / 2, high])
            }
            Window::Steps { first, step, count } => first + step * ((position - 1) % count),
        }
    }

    /// The least and the greatest number that can be drawn.
    pub fn extent(self) -> Bounds {
        match self {
            Window::Within(bounds) | Window::OftenAtEnds(bounds) | Window::ThreeOf(bounds) => {
                bounds
            }
            Window::Steps { first, step, count } => {
                Bounds { low: first, high: first + step * (count - 1) }
            }
        }
    }
}

/// The role by which a field's window is chosen. In `n:1..1e5; u,v:1..n`, `n` behaves as a count.
pub fn role_of(field: &Field, range: &Range) -> Role {
    match (field.role, &range.high) {
        (Role::Bound, Expression::Number(..=LARGEST_LIKELY_COUNT)) => Role::Count,
        (Role::Bound, Expression::Number(_)) => Role::Bound,
        (Role::Bound, _) => Role::Value,
        (role, _) => role,
    }
}

impl Generator<'_> {
    /// `bounds` is not empty, and `high` is the expression for the upper end of the field's range.
    pub(super) fn window(
        &mut self,
        field: &Field,
        bounds: Bounds,
        high: &Expression,
        role: Role,
        effort: u32,
    ) -> Window {
        // The `n` of `1..n` has been scaled already, so that range is not scaled again.
        let named = high.largest_named(&self.scope);
        let window = match role {
            Role::Tests => Window::Within(self.window_of_tests(bounds)),
            Role::Count => Window::Within(self.window_of_count(bounds, named)),
            Role::Bound if self.sample.pattern.is_some() => {
                Window::single(self.window_of_value(field, bounds, named).extent().high)
            }
            Role::Bound | Role::Value => self.window_of_value(field, bounds, named),
        };
        if effort == 0 {
            return window;
        }
        Window::Within(self.perturb(window.extent(), bounds, role, effort))
    }

    fn window_of_tests(&mut self, bounds: Bounds) -> Bounds {
        let size = self.sample.size;
        let packed = MOST_PACKED_TESTS.min(FEWEST_PACKED_TESTS + 4 * size);
        let packed = bounds.nearest(packed.into());
        let scaled = packed.max(bounds.low + self.sample.scale(bounds.high - bounds.low));
        if let Some(pattern) = self.sample.pattern {
            self.input.shows_pattern |= matches!(pattern, Pattern::ManyTests | Pattern::OneTest);
            return Bounds::single(bounds.nearest(scaled.min(self.room_for_tests)));
        }
        // Under a sum, only an input with few tests can have a large one.
        let most =
            if size > FULL_SIZE / 2 { self.random.pick(&[1, packed, scaled]) } else { packed };
        Bounds { low: bounds.nearest((most + 1) / 2), high: bounds.nearest(most) }
    }

    fn window_of_count(&mut self, bounds: Bounds, named: i128) -> Bounds {
        let mut sample = self.sample;
        if sample.pattern == Some(Pattern::ManyTests) {
            sample.size = sample.size.min(SIZE_OF_TINY_TEST);
        }
        // Twice the named count lets a small graph be dense.
        let width = sample.scale(bounds.high - bounds.low).max(2 * named);
        let mut most = bounds.nearest(bounds.low + width);
        if sample.halvings > 0 {
            let halved = bounds.low + ((most - bounds.low) >> sample.halvings);
            most = halved.max(most.min(named));
        }
        if sample.pattern.is_some() {
            return Bounds::single(most);
        }
        let middle = most - (most - bounds.low) / 2;
        Bounds { low: self.random.pick(&[bounds.low, bounds.low, middle, most]), high: most }
    }

    fn window_of_value(&mut self, field: &Field, bounds: Bounds, named: i128) -> Window {
        let full_width = bounds.high - bounds.low;
        let mut width = match self.sample.spread() {
            Spread::Wide => return Window::OftenAtEnds(bounds),
            Spread::Narrow => self.sample.scale(full_width).min(2).max(named),
            Spread::Scaled => self.sample.scale(full_width).max(2 * named),
        };
        if self.halves_values {
            width >>= self.sample.halvings;
        }
        let near_zero = around(Bounds::single(bounds.nearest(0)), width, bounds);
        let is_one_of_many = !self.frames.is_empty();
        let window = match self.sample.pattern {
            Some(Pattern::Least) => Some(Window::single(near_zero.low)),
            Some(Pattern::Greatest) => Some(Window::single(near_zero.high)),
            Some(Pattern::FewDistinct) if is_one_of_many => Some(Window::ThreeOf(near_zero)),
            // Each vertex's parent is the one before it, or else the first.
            Some(Pattern::Path) if is_parent(field) => Some(Window::single(bounds.high)),
            Some(Pattern::Star) if is_parent(field) => Some(Window::single(bounds.low)),
            Some(Pattern::Mixed) => Some(Window::Within(self.mixed_window(field, near_zero))),
            Some(Pattern::Multiples) => {
                self.frames.last().and_then(|frame| colliding_keys(near_zero, frame.count))
            }
            _ => None,
        };
        self.input.shows_pattern |= window.is_some();
        window.unwrap_or(Window::Within(near_zero))
    }

    /// The choice depends only on the seed and the name, so all the rows of a block share it: with
    /// `l,r:1..n`, every `l` may be 1 and every `r` be `n`.
    fn mixed_window(&self, field: &Field, bounds: Bounds) -> Bounds {
        let mut of_name = Random(Random(self.sample.seed).bits().wrapping_add(field.slot as u64));
        let square_root = (bounds.count() as f64).sqrt() as i128;
        let small = around(Bounds::single(bounds.nearest(0)), square_root, bounds);
        let least = Bounds::single(bounds.low);
        let greatest = Bounds::single(bounds.high);
        of_name.pick(&[least, greatest, greatest, small, bounds])
    }

    /// Moves a window that has not led to an input: it either grows, or shrinks towards the start
    /// of the range. How far is random, and at most 2^`effort` times.
    fn perturb(&mut self, window: Bounds, bounds: Bounds, role: Role, effort: u32) -> Bounds {
        let doublings = self.random.below(1 + effort.min(u64::BITS) as usize) as u32;
        if effort >= EFFORT_TO_SHRINK && self.random.one_in(2) {
            let start = bounds.nearest(0);
            let reach = (window.high - start).max(start - window.low);
            return around(Bounds::single(start), reach >> doublings, bounds);
        }
        let doublings = match role {
            Role::Count | Role::Tests => (doublings / 2).min(MOST_DOUBLINGS_OF_COUNT),
            Role::Bound | Role::Value => doublings,
        };
        around(window, window.count().saturating_mul(1 << doublings), bounds)
    }
}

/// Whether a field points at an earlier item, as in `p[n-1]:0..i-1`.
fn is_parent(field: &Field) -> bool {
    field.range().is_some_and(|range| range.high.names_position())
}

/// `window` with a margin on each side, as far as `bounds` allow.
pub fn around(window: Bounds, margin: i128, bounds: Bounds) -> Bounds {
    let margin = margin.min(2 * LARGEST_NUMBER);
    Bounds { low: bounds.nearest(window.low - margin), high: bounds.nearest(window.high + margin) }
}

/// Keys that all fall into one bucket, if `count` of them within `bounds` can.
///
/// The standard hash of an integer is the integer, and its bucket is the remainder. Take multiples
/// of one of the bucket counts, and enough different ones that the table grows to just that count.
/// From then on each lookup walks through all the keys. The largest such count is the slowest.
fn colliding_keys(bounds: Bounds, count: i128) -> Option<Window> {
    for pair in BUCKET_COUNTS.windows(2).rev() {
        let smaller = pair[0];
        let buckets = pair[1];
        let first = (bounds.low.max(1) + buckets - 1) / buckets * buckets;
        let keys = ((bounds.high - first) / buckets + 1).min(buckets).min(count);
        // Enough lookups must come after the table has grown.
        if keys > smaller && count >= 2 * smaller {
            return Some(Window::Steps { first, step: buckets, count: keys });
        }
    }
    None
}

/// `count` different keys within `bounds`, where those have too few multiples of one bucket count.
///
/// Each key is then aimed at the table as it is when that key arrives. It goes into the same bucket
/// as the key before it, until the range has no more keys for that bucket.
pub fn distinct_colliding_keys(bounds: Bounds, count: usize) -> Vec<i128> {
    let mut keys = Vec::with_capacity(count);
    let mut taken = HashSet::new();
    for (index, &buckets) in BUCKET_COUNTS.iter().enumerate() {
        let is_last = index + 1 == BUCKET_COUNTS.len();
        let keys_held = if is_last { count } else { count.min(buckets as usize) };
        let mut first_in_bucket = bounds.low;
        let mut key = first_in_bucket;
        while keys.len() < keys_held {
            if taken.insert(key) {
                keys.push(key);
            }
            key += buckets;
            if key > bounds.high {
                first_in_bucket += 1;
                key = first_in_bucket;
            }
        }
    }
    keys
}

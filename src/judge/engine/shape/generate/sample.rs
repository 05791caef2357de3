//! Which one of a shape's inputs is wanted.

/// At this size, counts and values reach their bounds.
pub const FULL_SIZE: u32 = 100;
/// Below this size every input has small values.
const SMALLEST_WIDE_SIZE: u32 = 10;

/// The same sample of the same shape is always the same input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sample {
    pub seed: u64,
    /// From 1 to [`FULL_SIZE`].
    pub size: u32,
    /// With a pattern, every count is the largest that the size allows.
    pub pattern: Option<Pattern>,
    /// How often the counts are halved, for measuring growth. The number of tests stays.
    pub halvings: u32,
}

/// A kind of input that often breaks solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Random,
    Least,
    Greatest,
    Sorted,
    Reversed,
    FewDistinct,
    Path,
    Star,
    /// Each name has its own kind of values: the least, the greatest, small ones, or any.
    Mixed,
    OneTest,
    ManyTests,
    /// Values that fall into one bucket of C++'s `unordered_map`.
    Multiples,
}

/// How far apart the values of one input are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    /// Two or three different values, for the bugs that ties cause.
    Narrow,
    /// As far as the size allows.
    Scaled,
    /// All of the range, for overflow, although the counts are small.
    Wide,
}

impl Sample {
    pub fn new(seed: u64, size: u32) -> Sample {
        Sample { seed, size, pattern: None, halvings: 0 }
    }

    /// Whether the values go beyond what the size alone would give them.
    pub fn has_wide_values(self) -> bool {
        self.spread() == Spread::Wide
    }

    pub(super) fn spread(self) -> Spread {
        if self.pattern.is_some() || self.size == FULL_SIZE {
            return Spread::Scaled;
        }
        match self.seed % 4 {
            1 => Spread::Narrow,
            3 if self.size >= SMALLEST_WIDE_SIZE => Spread::Wide,
            _ => Spread::Scaled,
        }
    }

    /// How far from its start a range of this width is used. Each step of the size multiplies that
    /// by the same factor, so half of the sizes give small inputs: of 1e6, size 50 uses 1000.
    pub(super) fn scale(self, width: i128) -> i128 {
        if self.size == FULL_SIZE {
            return width;
        }
        let power = (width as f64).powf(f64::from(self.size) / f64::from(FULL_SIZE));
        // The last bits of a power differ between systems, so they are rounded away.
        let geometric = (power as f32).round() as i128;
        // A short range, such as 1..12, would otherwise be whole only at the last size.
        let linear = 1 + i128::from(self.size / 2);
        geometric.max(linear).min(width)
    }
}

impl Pattern {
    /// Each pattern with its name, in the order in which `probe` tries them.
    pub const ALL: [(&'static str, Pattern); 12] = [
        ("random", Pattern::Random),
        ("least", Pattern::Least),
        ("greatest", Pattern::Greatest),
        ("sorted", Pattern::Sorted),
        ("reversed", Pattern::Reversed),
        ("few_distinct", Pattern::FewDistinct),
        ("path", Pattern::Path),
        ("star", Pattern::Star),
        ("mixed", Pattern::Mixed),
        ("one_test", Pattern::OneTest),
        ("many_tests", Pattern::ManyTests),
        ("multiples", Pattern::Multiples),
    ];

    pub fn name(self) -> &'static str {
        Pattern::ALL[self as usize].0
    }
}

//! Whether a field's arrays were all sorted, or all free of repeats, and how unlikely that is by
//! chance.

/// Evidence beyond this many values of one array changes no decision.
const MOST_WEIGHED: usize = 2000;

#[derive(Clone)]
pub struct Sequences {
    /// The evidence in bits: chance gives as much once in 2^bits. `None` once an array has broken
    /// the rule.
    pub sorted: Option<f64>,
    pub distinct: Option<f64>,
    /// Whether no value was greater than its position, as in a list of parents.
    pub is_within_position: bool,
    values: Vec<i128>,
}

impl Default for Sequences {
    fn default() -> Self {
        Sequences {
            sorted: Some(0.0),
            distinct: Some(0.0),
            is_within_position: true,
            values: Vec::new(),
        }
    }
}

impl Sequences {
    pub(super) fn push(&mut self, value: Option<i128>) {
        let Some(value) = value else {
            *self = Sequences {
                sorted: None,
                distinct: None,
                is_within_position: false,
                values: Vec::new(),
            };
            return;
        };
        if self.sorted.is_some() || self.distinct.is_some() || self.is_within_position {
            self.values.push(value);
            self.is_within_position &= value <= self.values.len() as i128;
        }
    }

    pub(super) fn merge(&mut self, other: &Sequences) {
        self.sorted = self.sorted.zip(other.sorted).map(|(own, other)| own + other);
        self.distinct = self.distinct.zip(other.distinct).map(|(own, other)| own + other);
        self.is_within_position &= other.is_within_position;
    }

    pub(super) fn end(&mut self) {
        let values = &mut self.values;
        if values.windows(2).any(|pair| pair[0] > pair[1]) {
            self.sorted = None;
        }
        if let Some(bits) = &mut self.sorted {
            *bits += bits_of_order(values);
        }

        if let Some(bits) = self.distinct {
            values.sort_unstable();
            let has_repeat = values.windows(2).any(|pair| pair[0] == pair[1]);
            self.distinct =
                if has_repeat { None } else { Some(bits + bits_of_distinctness(values)) };
        }
        values.clear();
    }
}

/// Of the orders of k different values, one in k! is sorted.
fn bits_of_order(sorted: &[i128]) -> f64 {
    let rises = sorted.windows(2).take(MOST_WEIGHED).filter(|pair| pair[0] < pair[1]).count();
    (2..=rises + 1).map(|factor| (factor as f64).log2()).sum()
}

/// After k values, the next is new with a chance of 1 - k/span.
fn bits_of_distinctness(sorted: &[i128]) -> f64 {
    let [least, .., greatest] = sorted else {
        return 0.0;
    };
    let span = (greatest - least.min(&1) + 1) as f64;
    (0..sorted.len())
        .rev()
        .take(MOST_WEIGHED)
        .map(|taken| -(1.0 - taken as f64 / span).log2())
        .sum()
}

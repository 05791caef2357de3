//! Chooses among the layouts that the search finds, by their price and their cost together.

use super::cost::cost;
use super::facts::Facts;
use super::layout::Layout;
use super::properties::Properties;
use super::search::{Budget, Price, Search};
use super::tokens::Input;

/// How far a layout's price may be above the first one's, and still be weighed.
const MARGIN: Price = 14;
/// How long the search goes on after the first layout.
const STEPS_AFTER_FIRST: usize = 600_000;

/// What it takes to weigh a layout, in steps, besides one for each token.
const STEPS_PER_LAYOUT: usize = 2000;

pub fn best_layout(inputs: &[Input], budget: &mut Budget) -> Option<Layout> {
    let tokens: usize = inputs.iter().flat_map(|input| &input.lines).map(|line| line.width).sum();
    let mut search = Search::new(inputs, budget);
    let mut highest_price = Price::MAX;
    let mut best: Option<(Layout, f64)> = None;
    let mut reserved_steps = 0;

    while let Some((layout, price)) = search.next_layout(highest_price, reserved_steps, budget) {
        budget.spend(STEPS_PER_LAYOUT + tokens);
        let Some(cost) = weigh(&layout, inputs) else {
            continue;
        };
        if best.is_none() {
            highest_price = price + MARGIN;
            reserved_steps = budget.0.saturating_sub(STEPS_AFTER_FIRST);
        }
        let total = f64::from(price) + cost;
        if best.as_ref().map_or(true, |&(_, least)| total < least) {
            best = Some((layout, total));
        }
    }
    best.map(|(layout, _)| layout)
}

fn weigh(layout: &Layout, inputs: &[Input]) -> Option<f64> {
    let mut facts = Facts::new(layout);
    for input in inputs {
        facts.learn(input);
    }
    cost(&facts, &Properties::new(&facts))
}

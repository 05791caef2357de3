//! Finds the layouts that fit some inputs, cheapest first.
//!
//! The search starts from the empty layout. It reads the inputs until the layout has no more to
//! say, and tries each [`Move`] that fits the lines there. A block's body is thus written from its
//! first round, and is tested on the other rounds as soon as it is closed.

mod blocks;
mod counts;
mod lookahead;
mod moves;
mod prices;
mod rows;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

pub use prices::Price;

use super::layout::{BlockId, Layout};
use super::tokens::Input;
use super::walk::{Stop, Walk};
use lookahead::Lookahead;
use moves::{Gap, Move};

/// How many layouts may grow from the same place. Those that come later cost more, and may only
/// close their block.
const MOST_VISITS: usize = 40;

/// What it takes to start a walk, and to list the moves at a gap, in steps. Reading one line is one
/// step.
const STEPS_PER_WALK: usize = 10;
const STEPS_PER_GAP: usize = 300;

/// The steps that the search has left. Counting steps, not time, gives the same guess on every
/// machine.
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps);
    }
}

pub struct Search<'a> {
    inputs: &'a [Input<'a>],
    lookaheads: Vec<Lookahead>,
    /// A price, and an index into `pending`.
    queue: BinaryHeap<Reverse<(Price, usize)>>,
    pending: Vec<(Rc<Layout>, BlockId, Move)>,
    visits: HashMap<Place, usize>,
}

/// How far a layout has come: the lines read in all inputs, and the blocks that are under way in
/// the first.
#[derive(PartialEq, Eq, Hash)]
struct Place {
    lines_read: usize,
    /// Each block's first line, and the rounds that it has left.
    rounds: Vec<(usize, usize)>,
}

impl<'a> Search<'a> {
    pub fn new(inputs: &'a [Input<'a>], budget: &mut Budget) -> Self {
        let lookaheads = inputs.iter().map(Lookahead::new).collect();
        let mut search = Search {
            inputs,
            lookaheads,
            queue: BinaryHeap::new(),
            pending: Vec::new(),
            visits: HashMap::new(),
        };
        search.visit(Layout::empty(), 0, budget);
        search
    }

    /// The next layout that fits every input, with its price, if that is at most `highest_price`.
    /// The search stops when the budget is down to `reserved_steps`.
    pub fn next_layout(
        &mut self,
        highest_price: Price,
        reserved_steps: usize,
        budget: &mut Budget,
    ) -> Option<(Layout, Price)> {
        while budget.0 > reserved_steps {
            let Reverse((price, index)) = self.queue.pop()?;
            if price > highest_price {
                break;
            }
            let (parent, block, chosen) = &self.pending[index];
            let layout = chosen.apply(parent, *block);
            if let Some(finished) = self.visit(layout, price, budget) {
                return Some((finished, price));
            }
        }
        None
    }

    /// Returns the layout if it is finished. If it has a gap, the moves that may fill it are
    /// queued.
    fn visit(&mut self, layout: Layout, price: Price, budget: &mut Budget) -> Option<Layout> {
        let mut stopped = Vec::new();
        let mut lines_read = 0;
        for (input, lookahead) in self.inputs.iter().zip(&self.lookaheads) {
            let mut walk = Walk::new(&layout, input);
            let result = walk.run(&mut ());
            budget.spend(STEPS_PER_WALK + walk.at);
            lines_read += walk.at;
            match result {
                Ok(()) => {}
                Err(Stop::Misfit) => return None,
                Err(Stop::Gap(_)) if !lookahead.has_enough_lines(&walk) => return None,
                Err(Stop::Gap(block)) => stopped.push((block, walk)),
            }
        }

        // An input in which a block has no rounds runs ahead of the others, so the latest block is
        // filled first.
        let Some(block) = stopped.iter().map(|(block, _)| *block).max() else {
            return Some(layout);
        };
        stopped.retain(|(other, _)| *other == block);
        let walks: Vec<Walk> = stopped.into_iter().map(|(_, walk)| walk).collect();

        let rounds = walks[0].frames.iter().map(|frame| (frame.start, frame.rounds_left)).collect();
        let visits = self.visits.entry(Place { lines_read, rounds }).or_default();
        *visits += 1;
        let gap = Gap { layout: &layout, block, walks: &walks };
        let mut moves = Vec::from_iter(gap.closing_move());
        if *visits <= MOST_VISITS {
            budget.spend(STEPS_PER_GAP);
            moves.extend(gap.growing_moves());
        }

        let layout = Rc::new(layout);
        for (next, extra) in moves {
            budget.spend(STEPS_PER_WALK);
            self.queue.push(Reverse((price + extra, self.pending.len())));
            self.pending.push((Rc::clone(&layout), block, next));
        }
        None
    }
}

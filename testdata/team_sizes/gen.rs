//! Its shapes are `random`, `chain`, `star`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let count = g.count(1, 200_000);
        let order = [vec![1], g.shuffled(2..=count)].concat();
        let mut boss = vec![0; order.len() + 1];
        for place in 1..count {
            let above = if g.is("chain") {
                place - 1
            } else if g.is("star") {
                0
            } else {
                g.between(0, place - 1)
            };
            boss[order[place as usize] as usize] = order[above as usize];
        }
        g.line([count]);
        g.line(&boss[2..]);
    });
}

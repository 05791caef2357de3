//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [count] = v.numbers([1..=200_000]);
        let mut above = [vec![1, 1], v.list(count - 1, 1..=count)].concat();
        // Each round doubles how far up it looks.
        for _ in 0..18 {
            above = above.iter().map(|&boss| above[boss as usize]).collect();
        }
        v.require(above.iter().all(|&top| top == 1), "some bosses form a circle");
    });
}

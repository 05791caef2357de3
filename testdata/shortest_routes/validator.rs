//! Accepts only an input that keeps to the statement.

#[path = "../support.rs"]
mod support;

fn main() {
    support::validate(|v| {
        let [towns, count] = v.numbers([1..=100_000, 1..=200_000]);
        let mut roads = vec![Vec::new(); towns as usize + 1];
        for _ in 0..count {
            let [a, b, _] = v.numbers([1..=towns, 1..=towns, 1..=1_000_000_000]);
            roads[a as usize].push(b as usize);
        }
        let (mut reached, mut open) = (std::collections::HashSet::from([1]), vec![1]);
        while let Some(town) = open.pop() {
            open.extend(roads[town].iter().filter(|&&next| reached.insert(next)));
        }
        v.require(reached.len() as i64 == towns, "a town cannot be reached");
    });
}

//! Accepts any order that keeps every rule.

#[path = "../support.rs"]
mod support;

fn main() {
    support::check(|input, output, answer| {
        let (count, rules): (usize, usize) = (input.value()?, input.value()?);
        let (expected, first): (String, String) = (answer.value()?, output.value()?);
        match (expected == "IMPOSSIBLE", first == "IMPOSSIBLE") {
            (true, true) => return Ok(()),
            (true, false) => return Err("expected IMPOSSIBLE".into()),
            (false, true) => return Err("it says IMPOSSIBLE, and there is an order".into()),
            (false, false) => {}
        }
        let mut place = vec![0; count + 1];
        for index in 1..=count {
            let task = if index == 1 { first.parse().unwrap_or(0) } else { output.value()? };
            if !(1..=count).contains(&task) || std::mem::replace(&mut place[task], index) != 0 {
                return Err(format!("number {index} of the order is no task, or a task again"));
            }
        }
        for _ in 0..rules {
            let (a, b): (usize, usize) = (input.value()?, input.value()?);
            if place[a] >= place[b] {
                return Err(format!("task {a} must come before task {b}"));
            }
        }
        Ok(())
    });
}

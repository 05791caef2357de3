//! Its shapes are `random`, `nested`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (mut unopened, mut depth, mut text) = (g.count(1, 100_000), 0, String::new());
        while unopened + depth > 0 {
            let opens = unopened > 0 && (depth == 0 || g.is("nested") || g.between(0, 1) == 0);
            (unopened, depth) =
                if opens { (unopened - 1, depth + 1) } else { (unopened, depth - 1) };
            text.push(if opens { '(' } else { ')' });
        }
        g.line([text]);
    });
}

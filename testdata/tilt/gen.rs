//! Its shapes are `random`, `open`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (rows, columns, tilts) = (g.count(1, 50), g.count(1, 50), g.count(1, 200));
        let cells = if g.is("open") { "..o" } else { ".....ooo#" };
        g.line([rows, columns]);
        g.lines(rows, |g, _| [g.word(columns, cells)]);
        g.list(1, |g, _| g.word(tilts, "LRUD"));
    });
}

//! Its shapes are `random`, `snake`, `barrier`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (rows, columns) = (g.count(1, 500), g.count(1, 500));
        g.line([rows, columns]);
        g.lines(rows, |g, row| {
            [String::from_iter((0..columns).map(|column| match () {
                _ if row + column == 0 || (row, column) == (rows - 1, columns - 1) => '.',
                _ if g.is("snake")
                    && row % 2 == 1
                    && column != [columns - 1, 0][row as usize / 2 % 2] =>
                {
                    '#'
                }
                _ if g.is("barrier")
                    && (row == rows - 2 || row.min(column) > 2 && g.between(0, 4) == 0) =>
                {
                    '#'
                }
                _ if g.is("snake") || g.is("barrier") => '.',
                _ => g.letter("...#"),
            }))]
        });
    });
}

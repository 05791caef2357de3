//! Its shapes are `random`, `snake`, `specks`, `open`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (rows, columns) = (g.count(1, 700), g.count(1, 700));
        g.line([rows, columns]);
        g.lines(rows, |g, row| {
            [String::from_iter((0..columns).map(|column| match () {
                _ if g.is("snake")
                    && row % 2 == 1
                    && column != [columns - 1, 0][row as usize / 2 % 2] =>
                {
                    '#'
                }
                _ if g.is("specks") && (row + column) % 2 == 1 => '#',
                _ if g.is("snake") || g.is("specks") || g.is("open") => '.',
                _ => g.letter(".#"),
            }))]
        });
    });
}

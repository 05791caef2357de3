//! Its shapes are `random`, `snake`, `open`.

#[path = "../support.rs"]
mod support;

fn main() {
    support::generate(|g| {
        let (rows, columns) = (g.count(1, 700), g.count(2, 700));
        let mut cells: Vec<char> = (0..rows * columns)
            .map(|cell| match (cell / columns, cell % columns) {
                (row, column)
                    if g.is("snake")
                        && row % 2 == 1
                        && column != [columns - 1, 0][row as usize / 2 % 2] =>
                {
                    '#'
                }
                _ if g.is("snake") || g.is("open") => '.',
                _ => g.letter("....#"),
            })
            .collect();
        let [start, goal] = if g.is("snake") || g.is("open") {
            [0, cells.len() - 1]
        } else {
            let order = g.shuffled(0..cells.len());
            [order[0], order[1]]
        };
        (cells[start], cells[goal]) = ('A', 'B');
        g.line([rows, columns]);
        cells.chunks(columns as usize).for_each(|row| g.line([String::from_iter(row)]));
    });
}

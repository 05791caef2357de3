//! # N-Queens (Baekjoon 9663)
//!
//! Input: the board size N, from 1 to 20. Output: the number of ways to place N queens on an
//! N × N board so that no two attack each other.
//!
//! Backtracking visits every partial board. It is far cheaper to cut the board in half, count the
//! ways to fill each half, and multiply. That needs halves which share no diagonal, and a
//! chessboard has two: its black squares and its white ones. Choose which rows and which columns
//! have their queen on black. The rest have theirs on white, the two colours no longer
//! interact, and the answer is the sum over all such choices of
//!
//! ```text
//! (ways to fill the black half) × (ways to fill the white half).
//! ```
//!
//! On a 4 × 4 board, choose rows 1 and 2 and columns 0 and 3 for black. The black half can only
//! be (1, 3) and (2, 0), and the white half only (0, 1) and (3, 2). That is 1 × 1 solutions.
//!
//! ```text
//! # Q # .   # is black       A B A B   the quarters:
//! . # . Q   . is white       C D C D   A and D are black,
//! Q . # .                    A B A B   B and C are white
//! . # Q #                    C D C D
//! ```
//!
//! **Quarters.** The lines form four *families*: even rows, odd rows, even columns and odd columns.
//! A family of rows crosses a family of columns in a *quarter*. Each half is two quarters, which
//! share diagonals but no row or column. A quarter is itself a queens board, of side ⌈N/2⌉ at most.
//! A *placement* is any set of queens on that small board that do not attack each other, and one
//! list of them serves all four quarters: 16,870 at N = 14. A *cell* is all the placements
//! on the same rows and columns. The ways to fill a half are then the pairs of placements, one
//! from each of two cells, that have no diagonal in common.
//!
//! **Sieves.** We test 256 pairs at once, with lookup tables of bitsets. A *sieve* takes 8
//! placements from each of 32 cells. A bitset has a byte for each cell, called its *lane*, and in
//! that a bit for each placement. The sieve tabulates which of them leave a given set of diagonals
//! free. A placement from the other quarter *probes* it: its diagonals, cut in four, pick four
//! entries whose AND marks its partners. A population count of each lane adds them up by cell.
//!
//! **Symmetry.** The board's eight symmetries take a choice of lines to others with the same
//! product, so we count about one choice in eight and give it a weight: see `Choices::new`.
//!
//! N = 14 costs about 200,000 probes of a sieve, and each further row about six times as many.

use std::cmp::{Ordering, Reverse};
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::{array, iter, thread};

/// Up to this size a half can be filled in at most 136 ways, which a byte holds. The totals prove
/// it: a byte that wrapped would leave them short of the published counts.
const MAX_SIZE: usize = 20;
const MAX_INPUT_BYTES: u64 = 64 << 10;
/// Judges add up the CPU time of all threads, so the statement's sizes get only one.
const MAX_SIZE_ON_ONE_THREAD: usize = 14;
/// The bytes in a vector, and so the cells in a sieve.
const LANES: usize = 32;
/// A weight is 8 divided by 1, 2, 3, 4 or 8, so three times a weight is whole.
const WEIGHT_SCALE: u8 = 3;

/// A set of a quarter's rows, or of its columns, one bit each.
type Lines = usize;
/// The diagonals that some queens on a quarter use, a bit each, in four 16-bit fields. The square
/// (row, column) lies on the falling diagonal row − column and the rising one row + column + 1 −
/// side, so 0 is the longest of each. A sieve's table has a part for each field, and above its
/// diagonals a field holds where that part starts. So a field indexes the table.
/// With side 3, and queens on (0, 1) and (2, 0):
///
/// ```text
/// field  diagonals, from the high bit  start + diagonals = index
///   0    falling  2  1  0                0   +    100    =   4
///   1    rising   2  1  0                8   +    001    =   9
///   2    falling    −2 −1               16   +     01    =  17
///   3    rising     −2 −1               20   +     01    =  21
/// ```
///
/// Each index is stored shifted left by `SCALE_BITS`.
type Placement = u64;
/// A number for each of 32 × 32 choices of columns.
type Tile = [[u8; LANES]; LANES];

fn main() -> ExitCode {
    let outcome = read_size().and_then(|size| {
        let cores = (size > MAX_SIZE_ON_ONE_THREAD).then(thread::available_parallelism);
        let threads = cores.and_then(Result::ok).map_or(1, usize::from);
        let solutions = count_solutions(size, threads, Kernels::fastest());
        match writeln!(io::stdout(), "{solutions}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("cannot write the answer: {error}"))
            }
            _ => Ok(()),
        }
    });
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}

/// Reads up to the first line that holds anything, so that a typist need not close the input.
fn read_size() -> Result<usize, String> {
    let mut input = io::stdin().lock().take(MAX_INPUT_BYTES + 1);
    let found = loop {
        let mut line = String::new();
        match input.read_line(&mut line) {
            Ok(0) => break "nothing".to_string(),
            _ if input.limit() == 0 => break "more than 64 KiB of input".to_string(),
            Err(error) => break format!("unreadable input: {error}"),
            Ok(_) => {}
        }
        let value = line.trim_start_matches('\u{feff}').trim();
        match value.parse() {
            Ok(size @ 1..=MAX_SIZE) => return Ok(size),
            _ if value.is_empty() => {}
            _ => break format!("{:?}", value.chars().take(40).collect::<String>()),
        }
    };
    Err(format!("expected one board size, from 1 to {MAX_SIZE}, but found {found}"))
}

/// Each choice of odd rows is a task. Threads claim them from a shared counter, so one that cannot
/// be spawned only leaves more for the rest.
fn count_solutions(size: usize, threads: usize, kernels: Kernels) -> u64 {
    let quarter = Quarter::new(size.div_ceil(2));
    let tasks: Lines = 1 << (size / 2);
    let (claimed, total) = (AtomicUsize::new(0), AtomicU64::new(0));
    let work = || {
        while let Some(odd_rows) = tasks.checked_sub(claimed.fetch_add(1, Relaxed) + 1) {
            if let Some(choices) = Choices::new(size, odd_rows, &quarter) {
                total.fetch_add(choices.count(&quarter, kernels), Relaxed);
            }
        }
    };
    thread::scope(|scope| {
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
        work();
    });
    total.into_inner() / u64::from(WEIGHT_SCALE)
}

/// Every placement of any number of queens on a small board, filed in cells.
struct Quarter {
    side: usize,
    /// The sets of lines of each size.
    sets: Vec<Vec<Lines>>,
    /// A cell's number is `first_cell[rows] + rank[columns]`. A set's rank is its place among the
    /// sets of its size: 011, 101 and 110 have the ranks 0, 1 and 2.
    first_cell: Vec<usize>,
    rank: Vec<usize>,
    /// Where each cell starts in `placements`, and where the last one ends.
    starts: Vec<u32>,
    placements: Vec<Placement>,
}

impl Quarter {
    /// Builds each cell from the smaller ones that lack the queen of its last row.
    fn new(side: usize) -> Self {
        let (mut sets, mut rank) = (vec![Vec::new(); side + 1], Vec::new());
        for set in 0..1_usize << side {
            let peers = &mut sets[set.count_ones() as usize];
            rank.push(peers.len());
            peers.push(set);
        }
        // 5^side is room enough up to side 10, and pages that stay untouched cost nothing.
        let mut placements = vec![0; 5_usize.pow(side as u32)];
        // No queens, only the starts: a sieve's parts have 2, 2, 1 and 1 × 2^(side − 1) entries.
        placements[0] = 0x0005_0004_0002_0000 << (side - 1 + SCALE_BITS);
        let (mut first_cell, mut starts, mut end) = (vec![0], vec![0, 1], 1);
        for rows in 1..1_usize << side {
            first_cell.push(starts.len() - 1);
            let row = rows.ilog2() as usize;
            for &columns in &sets[rows.count_ones() as usize] {
                for column in ones(columns as u64) {
                    let queen = (1 << locate(FALLING, row as isize - column as isize))
                        | (1 << locate(RISING, (row + column + 1) as isize - side as isize));
                    let smaller = first_cell[rows ^ (1 << row)] + rank[columns ^ (1 << column)];
                    for at in starts[smaller]..starts[smaller + 1] {
                        // Always writing, and keeping only what is legal, avoids a branch.
                        let used = placements[at as usize];
                        placements[end] = used | queen;
                        end += usize::from(used & queen == 0);
                    }
                }
                starts.push(end as u32);
            }
        }
        Self { side, sets, first_cell, rank, starts, placements }
    }

    #[inline(always)]
    fn cell(&self, rows: Lines, columns: Lines) -> &[Placement] {
        let cell = self.first_cell[rows] + self.rank[columns];
        &self.placements[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

/// An entry has 32 bytes, and an x86 address can multiply by 8. The other factor of 4 is stored.
const SCALE_BITS: usize = 2;
const FALLING: usize = 0;
const RISING: usize = 1;

/// The bit of a placement that stands for a diagonal. The long diagonals, which are used most, are
/// a field's low bits. That keeps the busy entries of a sieve on few cache lines.
fn locate(direction: usize, diagonal: isize) -> usize {
    let field = direction + 2 * usize::from(diagonal < 0);
    16 * field + SCALE_BITS + diagonal.max(-1 - diagonal) as usize
}

fn index(placement: Placement, field: usize) -> usize {
    usize::from((placement >> (16 * field)) as u16) >> SCALE_BITS
}

fn ones(set: u64) -> impl Iterator<Item = usize> {
    let rests = iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// One family of lines, divided by the colour that their queens stand on. A choice is four splits.
#[derive(Clone, Copy)]
struct Split {
    black: Lines,
    white: Lines,
    /// 1 if it *ties*, which is to meet its condition in `Choices::new` with equality; else 0.
    ties: usize,
}

/// One split of the odd rows, and the splits of the other three families that go with it.
struct Choices {
    odd_rows: Split,
    even_rows: Vec<Split>,
    odd_columns: Vec<Split>,
    even_columns: Vec<Split>,
    /// The scaled weight of a choice, by its number of ties. One family of the four never ties.
    weight: [u8; 4],
}

impl Choices {
    /// The board's symmetries give a choice eight *images*, all with the same product. Conditions
    /// on the splits keep one of the eight, with weight 8. If splits tie, several images meet the
    /// conditions, and they share that weight. Splits are compared by their black sets, as numbers.
    ///
    /// With N even, a mirror swaps the colours. So the odd rows may as well be the lesser of their
    /// black set and its complement, which is their `canonical` form. The symmetries that keep the
    /// colours carry any family to any other, reversed from odd to even. So the odd rows may
    /// as well have the greatest canonical form of the four. Each tie keeps one more image. At
    /// N = 8, odd rows of 0110 go with odd columns of 1100, whose form is 0011. They also go with
    /// 0110, but that is a tie, since the transposed choice is kept too: each has weight 4.
    ///
    /// With N odd, the mirrors keep the colours and reverse the rows or the columns. So the odd
    /// rows and the even columns may as well be no greater than their reverses, and the canonical
    /// form is the lesser of the two. Transposing lets the odd rows have a form no less than the
    /// odd columns'. Each tie keeps twice as many images. At N = 7, odd rows of 001 are kept and
    /// 100 are not, and 010 ties with its own reverse.
    fn new(size: usize, odd_rows: Lines, quarter: &Quarter) -> Option<Self> {
        let (evens, odds) = (size.div_ceil(2), size / 2);
        let complement = |set: Lines, lines: usize| set ^ ((1 << lines) - 1);
        let reverse = |set: Lines, lines| usize::from((set as u16).reverse_bits()) >> (16 - lines);
        let mirror = |set| if evens == odds { complement(set, odds) } else { reverse(set, odds) };
        let canonical = |set: Lines| set.min(mirror(set));
        let split = |black: Lines, lines: usize, condition: Ordering| {
            let (white, ties) = (complement(black, lines), condition.is_eq().into());
            (black < 1 << lines && condition.is_le()).then_some(Split { black, white, ties })
        };
        // Every line has one queen, and that fixes the sizes. With k black odd rows, the quarter D
        // has k queens, so k odd columns are black. The other odd rows have theirs in C, which
        // leaves k + evens − odds even columns for black; and the even rows likewise.
        let splits = |lines: usize, condition: &dyn Fn(Lines) -> Ordering| -> Vec<Split> {
            let sets = &quarter.sets[odd_rows.count_ones() as usize + lines - odds];
            sets.iter().filter_map(|&set| split(set, lines, condition(set))).collect()
        };

        let odd_rows = split(odd_rows, odds, odd_rows.cmp(&mirror(odd_rows)))?;
        let greatest = canonical(odd_rows.black);
        let odd_columns = splits(odds, &|set| canonical(set).cmp(&greatest));
        let (even_rows, even_columns, images_kept) = if evens == odds {
            let even_lines = splits(evens, &|set| canonical(reverse(set, evens)).cmp(&greatest));
            (even_lines.clone(), even_lines, [1, 2, 3, 4])
        } else {
            let even_columns = splits(evens, &|set| set.cmp(&reverse(set, evens)));
            (splits(evens, &|_| Ordering::Less), even_columns, [1, 2, 4, 8])
        };
        let weight = images_kept.map(|kept| 8 * WEIGHT_SCALE / kept);
        Some(Self { odd_rows, even_rows, odd_columns, even_columns, weight })
    }

    /// The weighted sum of black ways × white ways. The two quarters in the odd rows go into
    /// sieves, once; the two in the even rows probe them, for each split of those rows. That fills
    /// two tiles, `black[even columns][odd columns]` and `white[odd columns][even columns]`.
    fn count(&self, quarter: &Quarter, kernels: Kernels) -> u64 {
        // Two quarters give a diagonal that they share the same number, except that the even rows
        // number it one higher if it is black and rises, or is white and falls. The black squares
        // (2, 0) and (1, 1) share a rising diagonal. In their quarters they are (1, 0) and (0, 0).
        let black_cell = |columns: &Split| quarter.cell(self.odd_rows.black, columns.black);
        let white_cell = |columns: &Split| quarter.cell(self.odd_rows.white, columns.white);
        let white_groups = Group::deal(&self.even_columns, white_cell, FALLING, quarter);
        let mut total = 0;
        for odd in Group::deal(&self.odd_columns, black_cell, RISING, quarter) {
            for even in &white_groups {
                let weights = [0, 1].map(|ties| self.weights(ties, &even.lanes, &odd.lanes));
                for rows in &self.even_rows {
                    let [mut black, mut white] = [[[0; LANES]; LANES]; 2];
                    let black_probes = even.probes(|it| quarter.cell(rows.black, it.black));
                    let white_probes = odd.probes(|it| quarter.cell(rows.white, it.white));
                    // SAFETY: all sieves and probes come from `quarter`, and the kernels are
                    // either portable or chosen for this processor.
                    total += u64::from(unsafe {
                        (kernels.count_pairs)(
                            &odd.sieves,
                            &black_probes[..even.splits],
                            &mut black,
                        );
                        (kernels.count_pairs)(
                            &even.sieves,
                            &white_probes[..odd.splits],
                            &mut white,
                        );
                        even.repeat_rows(&mut black);
                        odd.repeat_rows(&mut white);
                        (kernels.sum_products)(&weights[rows.ties], &black, &white)
                    });
                }
            }
        }
        total
    }

    fn weights(&self, even_row_ties: usize, even_columns: &[Split], odd_columns: &[Split]) -> Tile {
        let mut weights = [[0; LANES]; LANES];
        for (row, even) in weights.iter_mut().zip(even_columns) {
            for (weight, odd) in row.iter_mut().zip(odd_columns) {
                let ties = self.odd_rows.ties + even_row_ties + even.ties + odd.ties;
                *weight = self.weight[ties.min(3)];
            }
        }
        weights
    }
}

/// Some splits of one family of columns, with the sieves that hold their cells.
///
/// A group's *depth* is its number of sieves, so a lane has room for 8 × depth placements. A longer
/// cell overflows into spare lanes: cells of 40, 14 and 9 take 5 + 2 + 2 lanes at depth 1, where a
/// lane each would take depth 5. The sum of products stays the same, since (b₁ + b₂) × w is
/// b₁ × w + b₂ × w. So a spare lane repeats its split's weight, and its row of the other tile.
struct Group {
    /// The split in each lane: first each of them once, and then the spare lanes.
    lanes: Vec<Split>,
    /// How many lanes come before the spare ones.
    splits: usize,
    /// For each spare lane, the lane where its cell begins.
    origins: Vec<usize>,
    sieves: Vec<Sieve>,
}

impl Group {
    /// Puts cells of like length together. `shifted` is as for `Sieve::new`.
    fn deal<'a>(
        columns: &[Split],
        cell: impl Fn(&Split) -> &'a [Placement],
        shifted: usize,
        quarter: &Quarter,
    ) -> Vec<Self> {
        let mut cells: Vec<_> = columns.iter().map(|split| (*split, cell(split))).collect();
        cells.retain(|(_, cell)| !cell.is_empty());
        cells.sort_unstable_by_key(|(_, cell)| Reverse(cell.len()));
        let lengths: Vec<_> = cells.iter().map(|(_, cell)| cell.len()).collect();
        let (mut rest, mut groups) = (&cells[..], Vec::new());
        for (splits, depth) in shapes(&lengths) {
            let own;
            (own, rest) = rest.split_at(splits);
            let (mut lanes, mut parts): (Vec<_>, Vec<_>) = own.iter().copied().unzip();
            let mut origins = Vec::new();
            for (origin, (split, cell)) in own.iter().enumerate() {
                for overflow in cell.chunks(8 * depth).skip(1) {
                    lanes.push(*split);
                    parts.push(overflow);
                    origins.push(origin);
                }
            }
            let sieves = (0..depth).map(|k| Sieve::new(&parts, 8 * k, shifted, quarter)).collect();
            groups.push(Self { lanes, splits, origins, sieves });
        }
        groups
    }

    /// The cell of each split in another quarter.
    #[inline(always)]
    fn probes<'a>(&self, cell: impl Fn(&Split) -> &'a [Placement]) -> [&'a [Placement]; LANES] {
        let mut probes = [&[][..]; LANES];
        for (probe, split) in probes.iter_mut().zip(&self.lanes[..self.splits]) {
            *probe = cell(split);
            #[cfg(target_arch = "x86_64")]
            // SAFETY: every x86-64 processor has the instruction, and it is only a hint.
            unsafe {
                use std::arch::x86_64::{_mm_prefetch, _MM_HINT_T0};
                _mm_prefetch(probe.as_ptr().cast(), _MM_HINT_T0);
            }
        }
        probes
    }

    fn repeat_rows(&self, tile: &mut Tile) {
        for (lane, &origin) in (self.splits..).zip(&self.origins) {
            tile[lane] = tile[origin];
        }
    }
}

/// Cuts cells of these lengths, the longest first, into the groups that cost least. It gives each
/// group's number of cells and its depth, by dynamic programming from the last cell.
fn shapes(lengths: &[usize]) -> Vec<(usize, usize)> {
    // As measured: for the group, for each sieve, and for each pass over the probes.
    let cost = |depth: usize| 6 + 3 * depth + 2 * depth.div_ceil(2);
    // For the cells from each one on: the least cost, and the shape of their first group.
    let mut best = vec![(usize::MAX, 0, 0); lengths.len()];
    // For each depth: the cells `start..end` are the most that fit, and take so many lanes.
    let mut windows = vec![(0, lengths.len()); lengths.first().map_or(0, |it| it.div_ceil(8))];
    for start in (0..lengths.len()).rev() {
        for (depth, (lanes, end)) in (1..).zip(&mut windows) {
            let lanes_of = |cell: usize| (lengths[cell] as u32).div_ceil(8 * depth as u32) as usize;
            *lanes += lanes_of(start);
            while *lanes > LANES {
                *end -= 1;
                *lanes -= lanes_of(*end);
            }
            if *end > start {
                let total = cost(depth) + best.get(*end).map_or(0, |rest| rest.0);
                best[start] = best[start].min((total, *end - start, depth));
            }
        }
    }
    let starts = iter::successors(Some(0), |&start| Some(start + best.get(start)?.1));
    starts.filter_map(|start| best.get(start)).map(|&(_, cells, depth)| (cells, depth)).collect()
}

/// For each value of each field of a probe, the placements that leave those diagonals free. Say
/// that a lane holds three, of which the lowest uses diagonal 0 and the highest diagonal 1. Its
/// entries for the diagonals {}, {0}, {1} and {0, 1} are 111, 110, 011 and 010. So each diagonal
/// doubles the table: the new half is the old one, without that diagonal's users.
struct Sieve(Vec<Bitset>);

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bitset([u8; LANES]);

impl Sieve {
    /// Holds the 8 placements of each cell that follow the first `skip`. Probes number the
    /// diagonals of the direction `shifted` one higher than these placements do.
    fn new(cells: &[&[Placement]], skip: usize, shifted: usize, quarter: &Quarter) -> Self {
        let no_queens = quarter.placements[0];
        let (mut held, mut users) = ([0; LANES], [[0_u8; LANES]; 64]);
        for (lane, cell) in (0..LANES).zip(cells) {
            for (slot, &placement) in (0..8).zip(cell.get(skip..).unwrap_or_default()) {
                held[lane] |= 1 << slot;
                ones(placement ^ no_queens).for_each(|bit| users[bit][lane] |= 1 << slot);
            }
        }
        let mut table = vec![Bitset([0; LANES]); 3 << quarter.side];
        for field in 0..4 {
            let (part, direction) = (&mut table[index(no_queens, field)..], field % 2);
            part[0] = Bitset(held);
            for bit in 0..(quarter.side - field / 2) as isize {
                let diagonal = if field < 2 { bit } else { -1 - bit };
                let users = users[locate(direction, diagonal - isize::from(direction == shifted))];
                let (without_bit, with_bit) = part.split_at_mut(1 << bit);
                for (entry, free) in with_bit.iter_mut().zip(without_bit) {
                    entry.0 = array::from_fn(|lane| free.0[lane] & !users[lane]);
                }
            }
        }
        Self(table)
    }
}

/// The two hot loops, in the form that suits the processor.
#[derive(Clone, Copy)]
struct Kernels {
    /// Adds to `tile[i][j]` the pairs without a common diagonal, one from `probes[i]` and one from
    /// lane `j` of the sieves. Sound only if they all come from the same `Quarter`.
    count_pairs: unsafe fn(sieves: &[Sieve], probes: &[&[Placement]], tile: &mut Tile),
    /// The sum of `weights[i][j] * black[i][j] * white[j][i]`. Weights are at most 24, so the first
    /// product fits 15 bits and the sum fits 31.
    sum_products: unsafe fn(weights: &Tile, black: &Tile, white: &Tile) -> u32,
}

impl Kernels {
    const PORTABLE: Self = Self { count_pairs, sum_products };

    fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self { count_pairs: avx2::count_pairs, sum_products: avx2::sum_products };
        }
        Self::PORTABLE
    }
}

fn count_pairs(sieves: &[Sieve], probes: &[&[Placement]], tile: &mut Tile) {
    for Sieve(table) in sieves {
        for (counts, &cell) in tile.iter_mut().zip(probes) {
            for &probe in cell {
                let [a, b, c, d] = array::from_fn(|field| &table[index(probe, field)].0);
                let partners = |j: usize| (a[j] & b[j] & c[j] & d[j]).count_ones() as u8;
                *counts = array::from_fn(|j| counts[j].wrapping_add(partners(j)));
            }
        }
    }
}

fn sum_products(weights: &Tile, black: &Tile, white: &Tile) -> u32 {
    let factors = |i: usize, j: usize| [weights[i][j], black[i][j], white[j][i]].map(u32::from);
    (0..LANES * LANES).map(|k| factors(k / LANES, k % LANES).iter().product::<u32>()).sum()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{Placement, Sieve, Tile, LANES};
    use std::arch::x86_64::{_mm256_cvtepu8_epi16 as widen, *};
    use std::{array, mem::transmute};

    /// Two sieves share each pass over the probes; more would overflow the first-level cache.
    #[target_feature(enable = "avx2")]
    pub(super) unsafe fn count_pairs(sieves: &[Sieve], probes: &[&[Placement]], tile: &mut Tile) {
        for batch in sieves.chunks(2) {
            match batch {
                // SAFETY: the caller promises AVX2, and that all of these are of one quarter.
                [first, second] => unsafe { sift([first, second], probes, tile) },
                // SAFETY: as above.
                _ => unsafe { sift([&batch[0]], probes, tile) },
            }
        }
    }

    #[target_feature(enable = "avx2")]
    unsafe fn sift<const N: usize>(sieves: [&Sieve; N], probes: &[&[Placement]], tile: &mut Tile) {
        // SAFETY: each field of a quarter's placement is an index into every sieve of that
        // quarter. An entry is aligned as a vector is, and both it and a row are as long as one.
        unsafe {
            let tables = sieves.map(|sieve| sieve.0.as_ptr().cast::<u64>());
            // A shuffle looks up the population count of each nibble, or half of a byte.
            let ones_in = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let ones_in = _mm256_broadcastsi128_si256(ones_in);
            for (row, &cell) in tile.iter_mut().zip(probes) {
                let mut counts = _mm256_loadu_si256(row.as_ptr().cast());
                for probe in cell {
                    // Loads are what limits this loop, and shifts come next. Two of each is best.
                    let [low, high] = *(probe as *const Placement).cast::<[u32; 2]>();
                    let offsets = [low & 0xffff, low >> 16, high & 0xffff, high >> 16];
                    for table in tables {
                        let [a, b, c, d] =
                            offsets.map(|it| *table.add(it as usize).cast::<__m256i>());
                        let free = _mm256_and_si256(_mm256_and_si256(a, b), _mm256_and_si256(c, d));
                        for nibbles in [free, _mm256_srli_epi16(free, 4)] {
                            let nibbles = _mm256_and_si256(nibbles, _mm256_set1_epi8(15));
                            counts = _mm256_add_epi8(counts, _mm256_shuffle_epi8(ones_in, nibbles));
                        }
                    }
                }
                _mm256_storeu_si256(row.as_mut_ptr().cast(), counts);
            }
        }
    }

    #[target_feature(enable = "avx2")]
    pub(super) unsafe fn sum_products(weights: &Tile, black: &Tile, white: &Tile) -> u32 {
        // SAFETY: the caller promises AVX2, and each load is of 16 or 32 bytes within one row.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for j in [0, 16] {
                // To transpose, interleave the bytes of row k with those of row k + 8, four times.
                // (With two rows once is enough: ab, cd become ac, bd.) Each half of a vector goes
                // by itself, so row i ends as the columns i and i + 16.
                let mut rows: [_; 16] =
                    array::from_fn(|k| _mm256_loadu_si256(white[j + k].as_ptr().cast()));
                for _ in 0..4 {
                    let before = rows;
                    for k in 0..8 {
                        rows[2 * k] = _mm256_unpacklo_epi8(before[k], before[k + 8]);
                        rows[2 * k + 1] = _mm256_unpackhi_epi8(before[k], before[k + 8]);
                    }
                }
                let columns = transmute::<[__m256i; 16], [[__m128i; 2]; 16]>(rows);
                for i in 0..LANES {
                    let weights = widen(_mm_loadu_si128(weights[i][j..].as_ptr().cast()));
                    let black = widen(_mm_loadu_si128(black[i][j..].as_ptr().cast()));
                    let white = widen(columns[i % 16][i / 16]);
                    let products = _mm256_madd_epi16(_mm256_mullo_epi16(weights, black), white);
                    sums = _mm256_add_epi32(sums, products);
                }
            }
            transmute::<__m256i, [u32; 8]>(sums).iter().sum()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// OEIS A000170, from N = 1.
    #[rustfmt::skip]
    const PUBLISHED: [u64; MAX_SIZE] = [
        1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712, 365_596, 2_279_184,
        14_772_512, 95_815_104, 666_090_624, 4_968_057_848, 39_029_188_884,
    ];

    fn check_sizes(sizes: impl Iterator<Item = usize>, threads: usize, kernels: Kernels) {
        for size in sizes {
            assert_eq!(count_solutions(size, threads, kernels), PUBLISHED[size - 1], "N = {size}");
        }
    }

    #[test]
    fn the_fastest_kernels_give_the_published_counts() {
        check_sizes(1..=16, 1, Kernels::fastest());
    }

    #[test]
    fn the_portable_kernels_give_the_published_counts() {
        check_sizes(1..=15, 1, Kernels::PORTABLE);
    }

    #[test]
    fn threads_share_the_work_even_when_they_outnumber_the_tasks() {
        check_sizes(1..=13, 5, Kernels::fastest());
    }

    #[test]
    #[ignore = "takes a minute of CPU time in release mode"]
    fn the_largest_boards_give_the_published_counts() {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        check_sizes(17..=MAX_SIZE, threads, Kernels::fastest());
    }

    #[test]
    fn a_quarter_of_every_side_holds_its_own_solutions_and_only_indices_into_a_sieve() {
        for side in 1..=MAX_SIZE / 2 {
            let quarter = Quarter::new(side);
            let all = (1 << side) - 1;
            assert_eq!(quarter.cell(all, all).len() as u64, PUBLISHED[side - 1], "side {side}");

            let Sieve(table) = Sieve::new(&[], 0, RISING, &quarter);
            let fits = |&placement: &Placement| (0..4).all(|f| index(placement, f) < table.len());
            assert!(quarter.placements.iter().all(fits), "side {side}");
        }
    }

    #[test]
    fn a_placement_is_packed_as_its_documentation_draws_it() {
        let quarter = Quarter::new(3);
        let indices = |&placement: &Placement| [0, 1, 2, 3].map(|field| index(placement, field));
        assert!(quarter.cell(0b101, 0b011).iter().map(indices).any(|it| it == [4, 9, 17, 21]));
    }
}

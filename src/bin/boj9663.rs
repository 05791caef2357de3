//! # N-Queens (Baekjoon 9663)
//!
//! Input: the board size N, from 1 to 20. Output: the number of ways to place N queens on an
//! N × N board so that no two attack each other.
//!
//! Backtracking visits every partial board. It is far cheaper to cut the board in half, count the
//! ways to fill each half, and multiply. That needs halves which share no diagonal, and a
//! chessboard has two: its black squares and its white ones. Choose which rows and which columns
//! have their queen on black. The other lines have theirs on white, the two colours no longer
//! interact, and the answer is the sum over all such choices of
//!
//! ```text
//! (ways to fill the black half) × (ways to fill the white half).
//! ```
//!
//! **Quarters.** A black square has an even row and an even column, or an odd row and an odd
//! column; a white square has one of each. So each half is two quarters that share diagonals but
//! no row or column. A quarter is itself a queens board, of side ⌈N/2⌉ at most, and one list of the
//! placements on that small board serves all four: 16,870 of them at N = 14. We file them in
//! *cells*, by the exact rows and columns they use. The ways to fill a half are then the pairs,
//! one from each of two cells, that have no diagonal in common.
//!
//! **Sieves.** We test 256 pairs at once. A sieve takes 8 placements from each of 32 cells, a bit
//! for each placement and a byte for each cell, and tabulates which of them leave a given set of
//! diagonals free. A placement from the other quarter *probes* it: the AND of four table entries
//! marks that placement's partners, and a population count of each byte adds them up by cell.
//!
//! **Symmetry.** The board's eight symmetries take a choice of lines to others with the same
//! product, so we count about one choice in eight and give it a weight: see `Choices::new`.
//!
//! N = 14 costs about 300,000 probes of a sieve, and each further row about six times as many.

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
/// The diagonals that some queens on a quarter use, in four 16-bit fields: see `locate`. Above
/// them, each field holds the start of its part of a sieve, which makes it an index into one.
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
    /// A cell's number is `first_cell[rows] + rank[columns]`.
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
        placements[0] = 0x0005_0004_0002_0000 << (side - 1);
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

    fn cell(&self, rows: Lines, columns: Lines) -> &[Placement] {
        let cell = self.first_cell[rows] + self.rank[columns];
        &self.placements[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

const FALLING: usize = 0;
const RISING: usize = 1;

/// The bit of a placement that stands for a diagonal. Fields 0 and 1 hold the diagonals 0 (the
/// longest), 1, 2, … of the two directions, and fields 2 and 3 hold −1, −2, …. Busy diagonals are
/// thus low bits, which keeps the busy entries of a sieve on few cache lines.
fn locate(direction: usize, diagonal: isize) -> usize {
    let field = direction + 2 * usize::from(diagonal < 0);
    16 * field + diagonal.max(-1 - diagonal) as usize
}

fn index(placement: Placement, field: usize) -> usize {
    usize::from((placement >> (16 * field)) as u16)
}

fn ones(set: u64) -> impl Iterator<Item = usize> {
    let rests = iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// One family of lines, such as the even rows, divided by the colour that their queens stand on.
#[derive(Clone, Copy)]
struct Split {
    black: Lines,
    white: Lines,
    /// 1 if it met its condition in `Choices::new` with equality, else 0.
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
    /// Of the eight images of a choice, keeps one, or a few that tie and then share its weight.
    ///
    /// With N even, a mirror swaps the colours, so the last odd row may as well be white. The
    /// symmetries that keep the colours carry any family to any other, reversed if the parity
    /// changes, so the odd rows may as well have the greatest label. Each tie keeps one more image.
    ///
    /// With N odd, the mirrors reverse the rows or the columns, so the odd rows and the even
    /// columns may as well be no greater than their reverses. Transposing lets the odd rows have a
    /// label no less than that of the odd columns. Each tie keeps twice as many images.
    fn new(size: usize, odd_rows: Lines, quarter: &Quarter) -> Option<Self> {
        let (evens, odds) = (size.div_ceil(2), size / 2);
        let complement = |set: Lines, lines: usize| set ^ ((1 << lines) - 1);
        let reverse = |set: Lines, lines| usize::from((set as u16).reverse_bits()) >> (16 - lines);
        let mirror = |set| if evens == odds { complement(set, odds) } else { reverse(set, odds) };
        let label = |set: Lines| set.min(mirror(set));
        let split = |black: Lines, lines: usize, condition: Ordering| {
            let (white, ties) = (complement(black, lines), condition.is_eq().into());
            (black < 1 << lines && condition.is_le()).then_some(Split { black, white, ties })
        };
        // Every row and column has one queen, and that fixes the size of the other black sets.
        let splits = |lines: usize, condition: &dyn Fn(Lines) -> Ordering| -> Vec<Split> {
            let sets = &quarter.sets[odd_rows.count_ones() as usize + lines - odds];
            sets.iter().filter_map(|&set| split(set, lines, condition(set))).collect()
        };

        let odd_rows = split(odd_rows, odds, odd_rows.cmp(&mirror(odd_rows)))?;
        let greatest = label(odd_rows.black);
        let odd_columns = splits(odds, &|set| label(set).cmp(&greatest));
        let (even_rows, even_columns, images_kept) = if evens == odds {
            let even_lines = splits(evens, &|set| label(reverse(set, evens)).cmp(&greatest));
            (even_lines.clone(), even_lines, [1, 2, 3, 4])
        } else {
            let even_columns = splits(evens, &|set| set.cmp(&reverse(set, evens)));
            (splits(evens, &|_| Ordering::Less), even_columns, [1, 2, 4, 8])
        };
        let weight = images_kept.map(|kept| 8 * WEIGHT_SCALE / kept);
        Some(Self { odd_rows, even_rows, odd_columns, even_columns, weight })
    }

    /// The weighted sum of black ways × white ways. The two quarters in the odd rows go into
    /// sieves, once; the two in the even rows probe them, for each split of those rows.
    fn count(&self, quarter: &Quarter, kernels: Kernels) -> u64 {
        // Two quarters give a diagonal that they share the same number, except that the even rows
        // number it one higher if it is black and rises, or is white and falls.
        let black_cell = |columns: &Split| quarter.cell(self.odd_rows.black, columns.black);
        let white_cell = |columns: &Split| quarter.cell(self.odd_rows.white, columns.white);
        let white_groups: Vec<_> =
            groups(&self.even_columns, white_cell, FALLING, quarter).collect();
        let mut total = 0;
        for (odd_columns, black_sieves) in groups(&self.odd_columns, black_cell, RISING, quarter) {
            for (even_columns, white_sieves) in &white_groups {
                let weights = [0, 1].map(|ties| self.weights(ties, even_columns, &odd_columns));
                let mut probes = Vec::with_capacity(2 * LANES);
                for rows in &self.even_rows {
                    probes.clear();
                    probes.extend(even_columns.iter().map(|c| quarter.cell(rows.black, c.black)));
                    probes.extend(odd_columns.iter().map(|c| quarter.cell(rows.white, c.white)));
                    let [mut black, mut white] = [[[0; LANES]; LANES]; 2];
                    let (black_probes, white_probes) = probes.split_at(even_columns.len());
                    // SAFETY: all sieves and probes come from `quarter`, and the kernels are
                    // either portable or chosen for this processor.
                    total += u64::from(unsafe {
                        (kernels.count_pairs)(&black_sieves, black_probes, &mut black);
                        (kernels.count_pairs)(white_sieves, white_probes, &mut white);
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

/// Deals the columns into groups of up to 32, each with enough sieves to hold its cells. The
/// fullest cell decides how many that takes, so cells of like size go together.
fn groups<'a>(
    columns: &[Split],
    cell: impl Fn(&Split) -> &'a [Placement],
    shifted: usize,
    quarter: &'a Quarter,
) -> impl Iterator<Item = (Vec<Split>, Vec<Sieve>)> + 'a {
    let mut cells: Vec<_> = columns.iter().map(|split| (*split, cell(split))).collect();
    cells.retain(|(_, cell)| !cell.is_empty());
    cells.sort_unstable_by_key(|(_, cell)| Reverse(cell.len()));
    (0..cells.len()).step_by(LANES).map(move |start| {
        let (columns, cells): (_, Vec<_>) = cells[start..].iter().take(LANES).copied().unzip();
        let sieve = |skip| Sieve::new(&cells, skip, shifted, quarter);
        (columns, (0..cells[0].len()).step_by(8).map(sieve).collect())
    })
}

/// For each value of each field of a probe, the placements that leave those diagonals free.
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
    use super::{index, Placement, Sieve, Tile, LANES};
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
            let tables = sieves.map(|sieve| sieve.0.as_ptr().cast::<__m256i>());
            let ones_in = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let ones_in = _mm256_broadcastsi128_si256(ones_in);
            for (row, &cell) in tile.iter_mut().zip(probes) {
                let mut counts = _mm256_loadu_si256(row.as_ptr().cast());
                for &probe in cell {
                    for table in tables {
                        let [a, b, c, d] = array::from_fn(|field| *table.add(index(probe, field)));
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
                // Four perfect shuffles turn 16 rows into their columns `i` and `i + 16`, paired.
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

    /// Xorshift, so that a failure repeats.
    struct Random(u64);

    impl Random {
        fn below(&mut self, bound: usize) -> usize {
            self.0 ^= self.0 << 13;
            self.0 ^= self.0 >> 7;
            self.0 ^= self.0 << 17;
            (self.0 >> 32) as usize % bound
        }

        fn tile(&mut self, bound: usize) -> Tile {
            array::from_fn(|_| array::from_fn(|_| self.below(bound) as u8))
        }

        /// From 1 to 32 cells of `queens` queens, the fullest first.
        fn cells<'a>(&mut self, quarter: &'a Quarter, queens: usize) -> Vec<&'a [Placement]> {
            let (sets, count) = (&quarter.sets[queens], 1 + self.below(LANES));
            let mut set = || sets[self.below(sets.len())];
            let mut cells: Vec<_> = (0..count).map(|_| quarter.cell(set(), set())).collect();
            cells.sort_by_key(|cell| Reverse(cell.len()));
            cells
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
    fn both_forms_of_count_pairs_agree_on_seeded_cells() {
        let mut random = Random(9663);
        for side in 1..=9 {
            let quarter = Quarter::new(side);
            for _ in 0..40 {
                let (queens, shifted) = (random.below(side + 1), random.below(2));
                let held = random.cells(&quarter, queens);
                let probes = random.cells(&quarter, side - queens);
                let sieve = |skip| Sieve::new(&held, skip, shifted, &quarter);
                let sieves: Vec<_> = (0..held[0].len()).step_by(8).map(sieve).collect();

                let mut tiles = [random.tile(256); 2];
                count_pairs(&sieves, &probes, &mut tiles[0]);
                // SAFETY: the kernel suits this processor, and all cells come from one quarter.
                unsafe { (Kernels::fastest().count_pairs)(&sieves, &probes, &mut tiles[1]) };
                assert_eq!(tiles[0], tiles[1], "side {side}, {queens} queens");
            }
        }
    }

    #[test]
    fn both_forms_of_sum_products_agree_on_seeded_tiles_and_on_the_largest() {
        let mut random = Random(9663);
        let heaviest = 8 * WEIGHT_SCALE;
        let seeded =
            (0..100).map(|_| [usize::from(heaviest) + 1, 256, 256].map(|b| random.tile(b)));
        let largest = [heaviest, u8::MAX, u8::MAX].map(|entry| [[entry; LANES]; LANES]);
        for [weights, black, white] in seeded.chain([largest]) {
            // SAFETY: the kernel suits this processor.
            let fastest = unsafe { (Kernels::fastest().sum_products)(&weights, &black, &white) };
            assert_eq!(fastest, sum_products(&weights, &black, &white));
        }
    }
}

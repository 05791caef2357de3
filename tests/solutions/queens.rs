//! The parts of `boj9663`. A submission has a size cap, so its tests are here. Including the source
//! brings its private items into reach, and is why it opens with `//`: `include!` rejects `//!`.

#![allow(dead_code)] // Nothing here calls its `main`.

include!("../../src/bin/boj9663.rs");

/// OEIS A000170, from N = 1.
const PUBLISHED: [u64; 16] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512];

fn check_sizes_up_to(largest: usize, threads: usize, kernels: Kernels) {
    for size in 1..=largest {
        assert_eq!(count_solutions(size, threads, kernels), PUBLISHED[size - 1], "N = {size}");
    }
}

#[test]
fn the_fastest_kernels_give_the_published_counts() {
    check_sizes_up_to(16, 1, Kernels::fastest());
}

#[test]
fn the_portable_kernels_give_the_published_counts() {
    check_sizes_up_to(15, 1, Kernels::PORTABLE);
}

#[test]
fn threads_share_the_work_even_when_they_outnumber_the_tasks() {
    check_sizes_up_to(13, 5, Kernels::fastest());
}

#[test]
fn a_quarter_of_every_side_holds_its_own_solutions_and_only_indices_into_a_table() {
    for side in 1..=MAX_SIZE / 2 {
        let quarter = Quarter::new(side);
        let all = (1 << side) - 1;
        assert_eq!(quarter.bucket(all, all).len() as u64, PUBLISHED[side - 1], "side {side}");

        let Table(entries) = Table::new(&[], 0, RISING, side);
        let fits = |&placement: &Placement| indices(placement).iter().all(|&at| at < entries.len());
        assert!(quarter.placements.iter().all(fits), "side {side}");
    }
}

#[test]
fn a_placement_is_packed_as_its_documentation_draws_it() {
    let quarter = Quarter::new(3);
    let bucket = quarter.bucket(0b101, 0b011);
    assert!(bucket.iter().any(|&placement| indices(placement) == [4, 9, 17, 21]));
}

fn indices(placement: Placement) -> [usize; 4] {
    array::from_fn(|field| index(placement, field))
}

#[test]
fn a_batch_overflows_as_its_documentation_draws_it() {
    let placements = [empty_placement(3); 20];
    let columns = Partition { black: 0, white: 0, ties: 0 };
    let buckets = [20, 11, 5].map(|length| (columns, &placements[..length]));
    let batch = Batch::new(&buckets, 1, RISING, 3);
    assert_eq!(batch.overflow_of, [0, 0, 1]);

    let Bitset(held) = batch.tables[0].0[0];
    assert_eq!(held.map(u8::count_ones)[..7], [8, 8, 5, 8, 4, 3, 0]);
}

#[test]
fn both_forms_of_count_pairs_match_trying_every_pair_on_the_whole_board() {
    let mut random = Random(9663);
    for side in 1..=9 {
        let quarter = Quarter::new(side);
        for _ in 0..10 {
            // A against D, and B against C, each given by its top left square.
            check_pairs(&quarter, (0, 0), (1, 1), RISING, &mut random);
            check_pairs(&quarter, (0, 1), (1, 0), FALLING, &mut random);
        }
    }
}

/// A row and a column of the whole board.
type Square = (usize, usize);

/// Counts the pairs between random buckets of two quarters, on top of a random matrix.
fn check_pairs(quarter: &Quarter, upper: Square, lower: Square, shift: usize, random: &mut Random) {
    let side = quarter.side;
    let queens = random.below(side + 1);
    let query_lines = random.rows_and_columns(quarter, queens);
    let table_lines = random.rows_and_columns(quarter, side - queens);
    let before = random.matrix(256);

    let mut expected = before;
    let held: Vec<_> = table_lines.iter().map(|&lines| naive_bucket(lower, lines)).collect();
    for (row, &lines) in expected.iter_mut().zip(&query_lines) {
        for query in naive_bucket(upper, lines) {
            for (ways, bucket) in row.iter_mut().zip(&held) {
                let pairs = bucket.iter().filter(|&&diagonals| diagonals & query == 0).count();
                *ways = ways.wrapping_add(pairs as u8);
            }
        }
    }

    let bucket_of = |&(rows, columns): &(Lines, Lines)| quarter.bucket(rows, columns);
    let queries: Vec<_> = query_lines.iter().map(bucket_of).collect();
    let buckets: Vec<_> = table_lines.iter().map(bucket_of).collect();
    let longest = buckets.iter().map(|bucket| bucket.len()).max().unwrap();
    let table_from = |skip| Table::new(&buckets, skip, shift, side);
    let tables: Vec<_> = (0..longest).step_by(8).map(table_from).collect();
    for (name, kernels) in both_kernels() {
        let mut found = before;
        // SAFETY: the kernel suits this processor, and all placements come from one quarter.
        unsafe { (kernels.count_pairs)(&tables, &queries, &mut found) };
        assert!(found == expected, "{name}, side {side}, {queens} queens from {upper:?}");
    }
}

/// The whole board's diagonals under each placement on these lines of a quarter, row by row.
fn naive_bucket(corner: Square, (rows, columns): (Lines, Lines)) -> Vec<u128> {
    let members = |set: Lines| (0..MAX_SIZE / 2).filter(move |line| set & (1 << line) != 0);
    let mut boards = vec![(columns, 0)];
    for row in members(rows) {
        let mut longer = Vec::new();
        for (free_columns, diagonals) in boards {
            for column in members(free_columns) {
                let queen = diagonals_through((corner.0 + 2 * row, corner.1 + 2 * column));
                if diagonals & queen == 0 {
                    longer.push((free_columns ^ (1 << column), diagonals | queen));
                }
            }
        }
        boards = longer;
    }
    boards.into_iter().map(|(_, diagonals)| diagonals).collect()
}

/// The rising diagonals are the low 64 bits, and the falling ones the high 64.
fn diagonals_through((row, column): Square) -> u128 {
    (1 << (row + column)) | (1 << (64 + MAX_SIZE + row - column))
}

#[test]
fn both_forms_of_sum_products_match_two_loops_on_seeded_matrices_and_on_the_largest() {
    let mut random = Random(9663);
    let heaviest = 8 * WEIGHT_SCALE;
    let bounds = [usize::from(heaviest) + 1, 256, 256];
    let seeded = (0..100).map(|_| bounds.map(|bound| random.matrix(bound)));
    let largest = [heaviest, u8::MAX, u8::MAX].map(|entry| [[entry; LANES]; LANES]);
    for [weights, black, white] in seeded.chain([largest]) {
        let mut expected = 0;
        for i in 0..LANES {
            for (j, white_row) in white.iter().enumerate() {
                let ways = u64::from(black[i][j]) * u64::from(white_row[i]);
                expected += u64::from(weights[i][j]) * ways;
            }
        }
        for (name, kernels) in both_kernels() {
            // SAFETY: the kernel suits this processor.
            let found = unsafe { (kernels.sum_products)(&weights, &black, &white) };
            assert_eq!(u64::from(found), expected, "{name}");
        }
    }
}

fn both_kernels() -> [(&'static str, Kernels); 2] {
    [("portable", Kernels::PORTABLE), ("fastest", Kernels::fastest())]
}

/// A linear congruential generator, with Knuth's constants.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn matrix(&mut self, bound: usize) -> Matrix {
        array::from_fn(|_| array::from_fn(|_| self.below(bound) as u8))
    }

    /// The lines of 1 to 32 buckets, each of so many queens.
    fn rows_and_columns(&mut self, quarter: &Quarter, queens: usize) -> Vec<(Lines, Lines)> {
        let sets = &quarter.sets_by_size[queens];
        let count = 1 + self.below(LANES);
        (0..count).map(|_| (sets[self.below(sets.len())], sets[self.below(sets.len())])).collect()
    }
}

// # N-Queens (Baekjoon 9663)
//
// Input: the board size N, from 1 to 20. Output: the number of ways to place N queens on an
// N × N board so that no two attack each other.
//
// The black and the white squares of a chessboard share no diagonal. A *colouring* says which rows
// and which columns have their queen on black. Once it is fixed, the two colours cannot attack each
// other, so the answer is the sum over all colourings of (ways for black) × (ways for white).
//
//     A B A B    Even and odd rows cross even and odd columns in four *quarters*. A and D are
//     C D C D    black, and B and C are white. Each is a queens board of half the side, so one
//     A B A B    list serves all four. It has every *placement*: a set of queens on that small
//     C D C D    board, of any number, in which no two attack each other.
//
// `Quarter` lists them in buckets, by the rows and columns that they use. The ways for a colour are
// the pairs from two buckets with no diagonal in common, and a `Table` tests 256 pairs at once.
// Symmetry skips most colourings. N = 14 costs about 200,000 queries of a table, and each further
// row about six times as many. testdata/boj9663/README.md derives each step, with pictures.

use std::cmp::{Ordering, Reverse};
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::{array, iter, thread};

/// The ways for a colour are counted in a byte. Up to this size there are at most 136.
const MAX_SIZE: usize = 20;
const MAX_INPUT_BYTES: u64 = 64 << 10;
/// Judges add up the CPU time of all threads, so the statement's sizes get only one.
const MAX_SIZE_ON_ONE_THREAD: usize = 14;
/// The bytes in a vector.
const LANES: usize = 32;
/// A weight is 8 divided by 1, 2, 3, 4 or 8, so three times a weight is whole.
const WEIGHT_SCALE: u8 = 3;

/// A set of a quarter's rows, or of its columns, one bit each.
type Lines = usize;
type Bucket<'a> = &'a [Placement];
type Matrix = [[u8; LANES]; LANES];

fn main() -> ExitCode {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "{message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), String> {
    let size = read_size()?;
    let mut threads = 1;
    if size > MAX_SIZE_ON_ONE_THREAD {
        threads = thread::available_parallelism().map_or(1, usize::from);
    }
    let solutions = count_solutions(size, threads, Kernels::fastest());
    match writeln!(io::stdout(), "{solutions}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the answer: {error}"))
        }
        _ => Ok(()),
    }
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

/// Each set of black odd rows is a task. A thread that cannot be spawned leaves more for the rest.
fn count_solutions(size: usize, threads: usize, kernels: Kernels) -> u64 {
    let quarter = Quarter::new(size.div_ceil(2));
    let tasks: Lines = 1 << (size / 2);
    let claimed = AtomicUsize::new(0);
    let total = AtomicU64::new(0);
    let work = || {
        // The tasks are claimed from the last down to 0.
        while let Some(odd_rows) = tasks.checked_sub(claimed.fetch_add(1, Relaxed) + 1) {
            if let Some(colourings) = Colourings::new(size, odd_rows, &quarter) {
                total.fetch_add(colourings.count(&quarter, kernels), Relaxed);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    total.into_inner() / u64::from(WEIGHT_SCALE)
}

/// The diagonals in use, a bit each, in four 16-bit fields. A square is on the falling diagonal
/// row − column, and the rising one row + column + 1 − side, so the longest of each kind is 0.
/// A `Table` has a section for each field, with an entry for each subset of its diagonals. Adding
/// the section's start makes the field an index. With side 3, a queen on (0, 1) is on falling −1
/// and rising −1, and one on (2, 0) is on falling 2 and rising 0:
///
/// ```text
/// field  diagonals, from the high bit  start + diagonals = index
///   0    falling  2  1  0                0   +    100    =   4
///   1    rising   2  1  0                8   +    001    =   9
///   2    falling    −2 −1               16   +     01    =  17
///   3    rising     −2 −1               20   +     01    =  21
/// ```
type Placement = u64;

/// Indices are stored times 4: a table's entry has 32 bytes, and an x86 address multiplies by 8.
const INDEX_SHIFT: usize = 2;
const FALLING: usize = 0;
const RISING: usize = 1;

/// A diagonal's bit in a `Placement`. Within a field, 0, 1, 2 or −1, −2, −3 count up from the low
/// end. So the long diagonals, which are used most, keep the busy entries on few cache lines.
fn bit_of(direction: usize, diagonal: isize) -> usize {
    let field = direction + 2 * usize::from(diagonal < 0);
    16 * field + INDEX_SHIFT + diagonal.max(-1 - diagonal) as usize
}

fn index(placement: Placement, field: usize) -> usize {
    usize::from((placement >> (16 * field)) as u16) >> INDEX_SHIFT
}

/// No diagonals, only the starts of the sections.
fn empty_placement(side: usize) -> Placement {
    let mut placement = 0;
    let mut start = 0;
    for field in 0..4 {
        placement |= start << (16 * field + INDEX_SHIFT);
        start += 1 << diagonals_in(field, side);
    }
    placement
}

fn diagonals_in(field: usize, side: usize) -> usize {
    [side, side, side - 1, side - 1][field]
}

/// The positions of the 1 bits, lowest first.
fn ones(set: u64) -> impl Iterator<Item = usize> {
    let rests = iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Every placement on a board of this side.
struct Quarter {
    side: usize,
    sets_by_size: Vec<Vec<Lines>>,
    /// A bucket's number is `first_bucket[rows] + rank[columns]`. A set's rank is its place among
    /// the sets of its size: 011, 101 and 110 have the ranks 0, 1 and 2.
    first_bucket: Vec<usize>,
    rank: Vec<usize>,
    /// Where each bucket starts in `placements`, and where the last one ends.
    starts: Vec<u32>,
    placements: Vec<Placement>,
}

impl Quarter {
    /// Builds each bucket from the smaller ones that lack the queen of its last row.
    fn new(side: usize) -> Self {
        let mut sets_by_size = vec![Vec::new(); side + 1];
        let mut rank = Vec::new();
        for set in 0..1_usize << side {
            let peers = &mut sets_by_size[set.count_ones() as usize];
            rank.push(peers.len());
            peers.push(set);
        }
        // 5^side is room enough up to side 10, and pages that stay untouched cost nothing.
        let mut placements = vec![0; 5_usize.pow(side as u32)];
        placements[0] = empty_placement(side);
        let mut end = 1;
        let mut first_bucket = vec![0];
        let mut starts = vec![0, 1];
        for rows in 1..1_usize << side {
            first_bucket.push(starts.len() - 1);
            let row = rows.ilog2() as usize;
            for &columns in &sets_by_size[rows.count_ones() as usize] {
                for column in ones(columns as u64) {
                    let queen = (1 << bit_of(FALLING, row as isize - column as isize))
                        | (1 << bit_of(RISING, (row + column + 1) as isize - side as isize));
                    let smaller = first_bucket[rows ^ (1 << row)] + rank[columns ^ (1 << column)];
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
        Self { side, sets_by_size, first_bucket, rank, starts, placements }
    }

    #[inline(always)]
    fn bucket(&self, rows: Lines, columns: Lines) -> Bucket<'_> {
        let bucket = self.first_bucket[rows] + self.rank[columns];
        &self.placements[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}

/// Lines divided by the colour of their queens. A colouring is four partitions: of the odd rows,
/// the even rows, the odd columns and the even columns.
#[derive(Clone, Copy)]
struct Partition {
    black: Lines,
    white: Lines,
    /// 1 if the two sides of its test in `Colourings::new` are equal, else 0.
    ties: usize,
}

/// The colourings to count, for one partition of the odd rows.
struct Colourings {
    odd_rows: Partition,
    even_rows: Vec<Partition>,
    odd_columns: Vec<Partition>,
    even_columns: Vec<Partition>,
    weight_by_ties: [u8; 4],
}

impl Colourings {
    /// A colouring's orbit, under the board's eight symmetries, has one product. So we count only
    /// the member that passes these tests on its black sets, as numbers, and give it weight 8.
    /// A tie lets more members pass, and they share that weight. The editorial draws an orbit.
    ///
    /// ```text
    /// N even: a mirror swaps the colours        N odd: a mirror reverses lines
    /// key(s) = min(s, complement of s)          key(s) = min(s, s reversed)
    ///
    /// odd rows < their complement               odd rows ≤ their reverse
    /// key(odd columns) ≤ odd rows               key(odd columns) ≤ odd rows
    /// key(even columns reversed) ≤ odd rows     even columns ≤ their reverse
    /// key(even rows reversed) ≤ odd rows
    ///
    /// weight = 8 / (1 + ties)                   weight = 8 / 2^ties
    /// ```
    ///
    /// At N = 8, odd rows and odd columns of 0110 tie: the transposed colouring passes too.
    fn new(size: usize, black_odd_rows: Lines, quarter: &Quarter) -> Option<Self> {
        let evens = size.div_ceil(2);
        let odds = size / 2;
        let mirror = |set| if evens == odds { complement(set, odds) } else { reverse(set, odds) };
        let key = |set: Lines| set.min(mirror(set));
        let passing = |black: Lines, lines: usize, test: Ordering| {
            // When N is odd, a quarter has one line more than there are odd lines.
            if black >= 1 << lines || test.is_gt() {
                return None;
            }
            Some(Partition { black, white: complement(black, lines), ties: test.is_eq().into() })
        };
        // With k black odd rows, D has k queens, so k odd columns are black. C has the other
        // odds − k, in white even columns. So k + evens − odds even columns are black, and as many
        // even rows, since A's queens use both.
        let all_passing = |lines: usize, test: &dyn Fn(Lines) -> Ordering| -> Vec<Partition> {
            let sets = &quarter.sets_by_size[black_odd_rows.count_ones() as usize + lines - odds];
            sets.iter().filter_map(|&set| passing(set, lines, test(set))).collect()
        };

        let odd_rows = passing(black_odd_rows, odds, black_odd_rows.cmp(&mirror(black_odd_rows)))?;
        let odd_columns = all_passing(odds, &|set| key(set).cmp(&odd_rows.black));
        let even_rows;
        let even_columns;
        let divisors;
        if evens == odds {
            even_columns = all_passing(evens, &|set| key(reverse(set, evens)).cmp(&odd_rows.black));
            even_rows = even_columns.clone();
            divisors = [1, 2, 3, 4];
        } else {
            even_columns = all_passing(evens, &|set| set.cmp(&reverse(set, evens)));
            even_rows = all_passing(evens, &|_| Ordering::Less); // They have no test.
            divisors = [1, 2, 4, 8];
        }
        let weight_by_ties = divisors.map(|divisor| 8 * WEIGHT_SCALE / divisor);
        Some(Self { odd_rows, even_rows, odd_columns, even_columns, weight_by_ties })
    }

    /// The sum of weight × black ways × white ways. C and D lie in the odd rows, so they go into
    /// tables once. For each partition of the even rows, A and B query them:
    ///
    /// ```text
    /// A (even columns) queries D (odd columns)    black[even lane][odd lane]
    /// B (odd columns)  queries C (even columns)   white[odd lane][even lane]
    /// ```
    fn count(&self, quarter: &Quarter, kernels: Kernels) -> u64 {
        let bucket_of_c = |columns: &Partition| quarter.bucket(self.odd_rows.white, columns.white);
        let bucket_of_d = |columns: &Partition| quarter.bucket(self.odd_rows.black, columns.black);
        // A numbers a rising diagonal one higher than D does: the squares (2, 0) and (1, 1) share
        // one, and are (1, 0) in A and (0, 0) in D. B and C differ in the same way on falling ones.
        let even_batches = Batch::all(&self.even_columns, bucket_of_c, FALLING, quarter.side);
        let odd_batches = Batch::all(&self.odd_columns, bucket_of_d, RISING, quarter.side);
        let mut total = 0;
        for odd in &odd_batches {
            for even in &even_batches {
                let weights = [0, 1].map(|ties| self.weights(ties, &even.lanes, &odd.lanes));
                for rows in &self.even_rows {
                    let mut black = [[0; LANES]; LANES];
                    let mut white = [[0; LANES]; LANES];
                    let from_a = even.queries(|columns| quarter.bucket(rows.black, columns.black));
                    let from_b = odd.queries(|columns| quarter.bucket(rows.white, columns.white));
                    // SAFETY: all placements come from `quarter`, and the kernels are either
                    // portable or chosen for this processor.
                    total += u64::from(unsafe {
                        (kernels.count_pairs)(&odd.tables, &from_a[..even.buckets], &mut black);
                        (kernels.count_pairs)(&even.tables, &from_b[..odd.buckets], &mut white);
                        even.repeat_rows(&mut black);
                        odd.repeat_rows(&mut white);
                        (kernels.sum_products)(&weights[rows.ties], &black, &white)
                    });
                }
            }
        }
        total
    }

    /// The weight of the colouring at each `[even lane][odd lane]`.
    fn weights(&self, even_row_ties: usize, evens: &[Partition], odds: &[Partition]) -> Matrix {
        let mut weights = [[0; LANES]; LANES];
        for (row, even) in weights.iter_mut().zip(evens) {
            for (weight, odd) in row.iter_mut().zip(odds) {
                let ties = self.odd_rows.ties + even_row_ties + even.ties + odd.ties;
                // At most 3: odd rows cannot tie when N is even, nor even rows when it is odd.
                *weight = self.weight_by_ties[ties.min(3)];
            }
        }
        weights
    }
}

fn complement(set: Lines, lines: usize) -> Lines {
    set ^ ((1 << lines) - 1)
}

fn reverse(set: Lines, lines: usize) -> Lines {
    usize::from((set as u16).reverse_bits()) >> (16 - lines)
}

/// Up to 32 buckets in tables, one in each lane. A lane holds 8 placements for each table, and a
/// longer bucket overflows into further lanes. Buckets of 20, 11 and 5 fit one table:
///
/// ```text
/// lane         0  1  2 | 3  4  5
/// bucket       0  1  2 | 0  0  1   <- `overflow_of`
/// placements   8  8  5 | 8  4  3
/// ```
///
/// Lanes 0, 3 and 4 each count a part of bucket 0's ways. The parts are never added up: each is
/// multiplied by the ways for the other colour, which gives the same total.
struct Batch {
    /// The number of buckets, which is also the first overflow lane.
    buckets: usize,
    /// The columns of each lane's bucket.
    lanes: Vec<Partition>,
    overflow_of: Vec<usize>,
    tables: Vec<Table>,
}

impl Batch {
    /// Puts buckets of like length together. `shifted` is as for `Table::new`.
    fn all<'a>(
        columns: &[Partition],
        bucket_of: impl Fn(&Partition) -> Bucket<'a>,
        shifted: usize,
        side: usize,
    ) -> Vec<Self> {
        let mut buckets: Vec<_> = columns.iter().map(|lines| (*lines, bucket_of(lines))).collect();
        buckets.retain(|(_, bucket)| !bucket.is_empty());
        buckets.sort_unstable_by_key(|(_, bucket)| Reverse(bucket.len()));
        let lengths: Vec<_> = buckets.iter().map(|(_, bucket)| bucket.len()).collect();
        let plans = cheapest_plans(&lengths);
        let mut batches = Vec::new();
        let mut start = 0;
        while let Some(&Plan { end, tables, .. }) = plans.get(start) {
            batches.push(Self::new(&buckets[start..end], tables, shifted, side));
            start = end;
        }
        batches
    }

    fn new(buckets: &[(Partition, Bucket)], tables: usize, shifted: usize, side: usize) -> Self {
        let (mut lanes, mut contents): (Vec<_>, Vec<_>) = buckets.iter().copied().unzip();
        let mut overflow_of = Vec::new();
        for (lane, (columns, bucket)) in buckets.iter().enumerate() {
            for overflow in bucket.chunks(8 * tables).skip(1) {
                lanes.push(*columns);
                contents.push(overflow);
                overflow_of.push(lane);
            }
        }
        let tables = (0..tables).map(|nth| Table::new(&contents, 8 * nth, shifted, side)).collect();
        Self { buckets: buckets.len(), lanes, overflow_of, tables }
    }

    /// The buckets of another quarter that lie in the same columns.
    #[inline(always)]
    fn queries<'a>(&self, bucket_of: impl Fn(&Partition) -> Bucket<'a>) -> [Bucket<'a>; LANES] {
        let mut queries = [&[][..]; LANES];
        for (bucket, columns) in queries.iter_mut().zip(&self.lanes[..self.buckets]) {
            *bucket = bucket_of(columns);
            #[cfg(target_arch = "x86_64")]
            // SAFETY: every x86-64 processor has the instruction, and it is only a hint.
            unsafe {
                use std::arch::x86_64::{_mm_prefetch, _MM_HINT_T0};
                _mm_prefetch(bucket.as_ptr().cast(), _MM_HINT_T0);
            }
        }
        queries
    }

    /// `queries` has one entry for each bucket, so `ways` has no rows for overflow lanes yet. This
    /// copies each one's row from its bucket's first lane.
    fn repeat_rows(&self, ways: &mut Matrix) {
        for (lane, &first_lane) in (self.buckets..).zip(&self.overflow_of) {
            ways[lane] = ways[first_lane];
        }
    }
}

/// How to batch the buckets from some start on. The first batch stops before the bucket `end`, and
/// has so many `tables`. The `cost` is that of all the batches.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
struct Plan {
    cost: usize,
    end: usize,
    tables: usize,
}

/// The plan from each bucket on, by dynamic programming. The longest bucket is first.
fn cheapest_plans(lengths: &[usize]) -> Vec<Plan> {
    let mut plans = vec![Plan { cost: usize::MAX, end: 0, tables: 0 }; lengths.len()];
    let most_tables = lengths.first().map_or(0, |longest| longest.div_ceil(8));
    // A sliding window (lanes, end) for each number of tables: the buckets `start..end` are the
    // most that fit in one batch, and they take so many lanes.
    let mut windows = vec![(0, lengths.len()); most_tables];
    for start in (0..lengths.len()).rev() {
        for (tables, (lanes, end)) in (1_usize..).zip(&mut windows) {
            let lanes_of = |at: usize| (lengths[at] as u32).div_ceil(8 * tables as u32) as usize;
            *lanes += lanes_of(start);
            while *lanes > LANES {
                *end -= 1;
                *lanes -= lanes_of(*end);
            }
            if *end > start {
                // As measured: for the batch, for each table, and for each pass over the queries.
                let batch_cost = 6 + 3 * tables + 2 * tables.div_ceil(2);
                let cost = batch_cost + plans.get(*end).map_or(0, |rest| rest.cost);
                plans[start] = plans[start].min(Plan { cost, end: *end, tables });
            }
        }
    }
    plans
}

/// Up to 256 placements, 8 in each lane. For each value of each field, a bitset marks those that
/// leave these diagonals free. The AND of a query's four bitsets marks those that go with it.
struct Table(Vec<Bitset>);

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bitset([u8; LANES]);

impl Table {
    /// Holds the 8 placements of each bucket that follow the first `skip`. Queries number the
    /// diagonals of the direction `shifted` one higher than these placements do.
    fn new(buckets: &[Bucket], skip: usize, shifted: usize, side: usize) -> Self {
        let empty = empty_placement(side);
        let mut held = [0; LANES];
        // For each bit of a `Placement`, the bitset of the placements that use that diagonal.
        let mut users = [[0_u8; LANES]; 64];
        for (lane, bucket) in (0..LANES).zip(buckets) {
            for (slot, &placement) in (0..8).zip(bucket.get(skip..).unwrap_or_default()) {
                held[lane] |= 1 << slot;
                for bit in ones(placement ^ empty) {
                    users[bit][lane] |= 1 << slot;
                }
            }
        }
        // Two sections have 2^side entries, and two have half as many.
        let mut entries = vec![Bitset([0; LANES]); 3 << side];
        for field in 0..4 {
            let section = &mut entries[index(empty, field)..];
            let direction = field % 2;
            section[0] = Bitset(held);
            for bit in 0..diagonals_in(field, side) as isize {
                let diagonal = if field < 2 { bit } else { -1 - bit };
                let own_diagonal = diagonal - isize::from(direction == shifted);
                let users = users[bit_of(direction, own_diagonal)];
                // Each diagonal doubles the section: the new half lacks that diagonal's users.
                let (without_bit, with_bit) = section.split_at_mut(1 << bit);
                for (entry, free) in with_bit.iter_mut().zip(without_bit) {
                    entry.0 = array::from_fn(|lane| free.0[lane] & !users[lane]);
                }
            }
        }
        Self(entries)
    }
}

/// The two hot loops, in the form that suits the processor.
#[derive(Clone, Copy)]
struct Kernels {
    /// Adds to `ways[i][j]` the pairs without a common diagonal, one from `queries[i]` and one from
    /// lane `j` of the tables. Sound only if they all come from the same `Quarter`.
    count_pairs: unsafe fn(tables: &[Table], queries: &[Bucket], ways: &mut Matrix),
    /// The sum of `weights[i][j] * black[i][j] * white[j][i]`. Weights are at most 24, so the first
    /// product fits 15 bits and the sum fits 31.
    sum_products: unsafe fn(weights: &Matrix, black: &Matrix, white: &Matrix) -> u32,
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

fn count_pairs(tables: &[Table], queries: &[Bucket], ways: &mut Matrix) {
    for Table(entries) in tables {
        for (counts, &bucket) in ways.iter_mut().zip(queries) {
            for &query in bucket {
                let [a, b, c, d] = array::from_fn(|field| &entries[index(query, field)].0);
                let partners = |j: usize| (a[j] & b[j] & c[j] & d[j]).count_ones() as u8;
                *counts = array::from_fn(|j| counts[j].wrapping_add(partners(j)));
            }
        }
    }
}

fn sum_products(weights: &Matrix, black: &Matrix, white: &Matrix) -> u32 {
    let factors = |i: usize, j: usize| [weights[i][j], black[i][j], white[j][i]].map(u32::from);
    (0..LANES * LANES).map(|k| factors(k / LANES, k % LANES).iter().product::<u32>()).sum()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{Bucket, Matrix, Placement, Table, LANES};
    use std::arch::x86_64::{_mm256_cvtepu8_epi16 as widen, *};
    use std::{array, mem::transmute};

    /// Two tables share each pass over the queries; more would overflow the first-level cache.
    #[target_feature(enable = "avx2")]
    pub(super) unsafe fn count_pairs(tables: &[Table], queries: &[Bucket], ways: &mut Matrix) {
        for chunk in tables.chunks(2) {
            // SAFETY: the caller promises AVX2, and that all of these are of one quarter.
            unsafe {
                match chunk {
                    [first, second] => pass([first, second], queries, ways),
                    _ => pass([&chunk[0]], queries, ways),
                }
            }
        }
    }

    #[target_feature(enable = "avx2")]
    unsafe fn pass<const N: usize>(tables: [&Table; N], queries: &[Bucket], ways: &mut Matrix) {
        // SAFETY: each field of a quarter's placement is an index into every table of that
        // quarter. An entry is aligned as a vector is, and both it and a row are as long as one.
        unsafe {
            let tables = tables.map(|table| table.0.as_ptr().cast::<u64>());
            // A shuffle looks up the population count of each nibble, or half of a byte.
            let ones_in = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let ones_in = _mm256_broadcastsi128_si256(ones_in);
            for (row, &bucket) in ways.iter_mut().zip(queries) {
                let mut counts = _mm256_loadu_si256(row.as_ptr().cast());
                for query in bucket {
                    // Loads are what limits this loop, and shifts come next. Two of each is best.
                    let [low, high] = *(query as *const Placement).cast::<[u32; 2]>();
                    let offsets = [low & 0xffff, low >> 16, high & 0xffff, high >> 16];
                    for table in tables {
                        let [a, b, c, d] =
                            offsets.map(|offset| *table.add(offset as usize).cast::<__m256i>());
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
    pub(super) unsafe fn sum_products(weights: &Matrix, black: &Matrix, white: &Matrix) -> u32 {
        // SAFETY: the caller promises AVX2, and each load is of 16 or 32 bytes within one row.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for j in [0, 16] {
                // To transpose, interleave the bytes of row k with those of row k + 8, four times.
                // Each half of a vector goes by itself: row i ends as the columns i and i + 16.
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

/// OEIS A000170. The other tests are in tests/solutions/queens.rs.
#[test]
#[ignore = "takes a minute of CPU time in release mode"]
fn the_largest_boards_give_the_published_counts() {
    let counts = [17, 18, 19, 20].map(|size| count_solutions(size, 4, Kernels::fastest()));
    assert_eq!(counts, [95_815_104, 666_090_624, 4_968_057_848, 39_029_188_884]);
}

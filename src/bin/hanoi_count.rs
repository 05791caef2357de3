//! # Tower of Hanoi: the number of moves, with every digit
//!
//! Input: the number of disks N, from 1 to 10^8. Output: 2^N − 1, the fewest moves.
//!
//! In binary the answer is N ones, and all the work is in converting it. So we never leave decimal:
//! start from 1, and for each bit of N from the top, square, then double if the bit is set. For
//! N = 13, or 1101, that gives 2, 8, 64 and 8192. Each square is twice as long as the one before,
//! so together they cost two of the last: O(N log N).
//!
//! A number is kept in *limbs* of five digits, which are the coefficients of a polynomial in
//! x = 10^5: 2^20 is 48576 + 10x. To square the number is to square the polynomial, and then carry.
//!
//! ## Squaring by the fast Fourier transform
//!
//! The square of n limbs has fewer than 2n coefficients, all real. Replacing x^n by the imaginary
//! unit i packs them into n: the low half is the real part, and the high half the imaginary part.
//! With n = 2, (3 + 2x)² is 9 + 12x + 4x², and x² = i makes that (9 + 4i) + 12x. This is the
//! remainder modulo x^n − i, and such a modulus has factors:
//!
//! ```text
//! x^4k − w^4 = (x^k − w) (x^k + w) (x^k − iw) (x^k + iw)
//! ```
//!
//! so a remainder *splits* into four of a quarter the length, which can be squared apart and
//! *merged* again. If its quarters are a, b, c and d, then x^k = w makes it a + bw + cw² + dw³, and
//! likewise for −w, iw and −iw. With w = 1, the quarters 1, 2, 3, 4 split into 10, −2, −2 − 2i and
//! −2 + 2i. This is the radix-4 butterfly of an FFT, and w is its twiddle.
//!
//! A vector has four lanes, and the first split puts one remainder in each. From there on no lane
//! needs another, so one instruction serves all four. *Row* j is the coefficient of x^j in each:
//! 48 limbs become 12 rows, and each lane is a remainder of 12 coefficients.
//!
//! Each *level* of splits cuts every *block* of rows into four, starting from the whole lane.
//! Splitting stops at *leaves*, which are blocks of 3 to 8 rows and are squared as at school. The
//! choice of leaf keeps a transform at least two thirds full. The editorial, in
//! testdata/hanoi_count/README.md, draws the blocks and works a square through.
//!
//! ## Why the digits are exact
//!
//! The true coefficients are integers, so rounding restores them while the error is below 1/2.
//! Limbs are *balanced*, from −50,000 to 50,000: 65536 is kept as −34464 + x. So their products
//! mostly cancel. At N = 10^8 the largest coefficient is near 2^43, which leaves 10 of an `f64`'s
//! 53 bits. The worst error seen, over the fullest transform of every size, is below 0.01.
//!
//! That rests on the digits of 2^N looking random, which nobody has proved. So the answer is
//! printed only if it agrees with 2^N − 1 modulo a prime near 2^63.
//! That catches any one misrounded coefficient, since the prime cannot divide a small multiple of a
//! power of ten. Several cancel only by a chance of about 2^−63.

use std::array::from_fn;
use std::f64::consts::TAU;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::ops::Mul;
use std::process::ExitCode;

const MAX_DISKS: u32 = 100_000_000;
const MAX_INPUT_BYTES: u64 = 64 << 10;
const LIMB_DIGITS: usize = 5;
const BASE: i32 = 100_000;
const PRIME: u128 = (1 << 63) - 25;
/// From 2^52 to 2^53 an `f64` has no fraction, so adding this rounds any value within ±2^51, and
/// leaves the integer in the low bits: 2.7 + `ROUNDER` is `ROUNDER` + 3, whose low 32 bits are 3.
const ROUNDER: f64 = (3u64 << 51) as f64;

fn main() -> ExitCode {
    if let Err(message) = run() {
        let _ = writeln!(io::stderr(), "{message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<(), String> {
    let disks = read_disks()?;
    let moves = count_moves(disks)?;
    match print(&moves, io::stdout()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the answer: {error}"))
        }
        _ => Ok(()),
    }
}

/// Reads up to the first line that holds anything, so that a typist need not close the input.
fn read_disks() -> Result<u32, String> {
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
            Ok(disks @ 1..=MAX_DISKS) => return Ok(disks),
            _ if value.is_empty() => {}
            _ => break format!("{:?}", value.chars().take(40).collect::<String>()),
        }
    };
    Err(format!("expected one number of disks, from 1 to {MAX_DISKS}, but found {found}"))
}

/// 2^disks − 1 in limbs from 0 to 99,999, lowest first.
fn count_moves(disks: u32) -> Result<Vec<i32>, String> {
    // For a small tower, asking a virtual machine for its features costs more than they save.
    #[cfg(target_arch = "x86_64")]
    if disks > 20_000 && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        // SAFETY: both features were just detected.
        return checked(minus_one(unsafe { power_of_two_avx(disks) }), disks);
    }
    checked(minus_one(power_of_two::<false>(disks)), disks)
}

/// The only place that sets `AVX`. All that touches a vector is `inline(always)`, and neither a
/// closure nor recursive, so that it lands in here and is compiled with these features.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma")]
unsafe fn power_of_two_avx(exponent: u32) -> Vec<i32> {
    power_of_two::<true>(exponent)
}

/// 2^exponent in balanced limbs, lowest first.
#[inline(always)]
fn power_of_two<const AVX: bool>(exponent: u32) -> Vec<i32> {
    // Reserving for the last squaring saves moving the others. Its input has exponent / 2 bits, and
    // a limb holds more than 16.6, so that is exponent / 33.2 limbs.
    let mut transform = Transform::<AVX>::new(exponent as usize * 5 / 166 + 2);
    let mut limbs = Vec::with_capacity(8 * transform.rows.capacity() + 1);
    // The top four bits give at most 2^15, which is one limb.
    let squarings = (u32::BITS - exponent.leading_zeros()).saturating_sub(4);
    limbs.push(1 << (exponent >> squarings));
    for bit in (0..squarings).rev() {
        transform.split_into_lanes(&mut limbs);
        transform.square_lanes();
        let factor = 1 + (exponent >> bit & 1);
        transform.merge_and_carry(factor, &mut limbs);
    }
    limbs
}

/// A number in rows, with its twiddles. Those lie on the unit circle, so we give each by its angle,
/// in turns: i is 1/4. A product adds angles, and a fourth root divides an angle by 4.
///
/// With m rows, each lane works modulo x^m − r, where r is one of the four fourth roots of i.
/// A block modulo x^4k − c splits with the twiddle w = c^(1/4). Its parts have w, −w, iw and −iw as
/// their own c, which add 0, 2/4, 1/4 and 3/4 to the angle. The whole lane has c = r, at the angle
/// t = 1/16, 5/16, 9/16 or 13/16. So the angles of its twiddles are:
///
/// ```text
///           block 0   block 1      block 2       block 3       block 4
/// level 0   t/4
/// level 1   t/16      t/16 + 1/8   t/16 + 1/16   t/16 + 3/16
/// level 2   t/64      t/64 + 1/8   t/64 + 1/16   t/64 + 3/16   t/64 + 1/32   …
/// ```
///
/// Each is a term for its level plus a term for its block, so two small tables give them all.
struct Transform<const AVX: bool> {
    rows: Vec<Row<AVX>>,
    /// The levels of splits between a lane and its leaves.
    depth: usize,
    /// For the first split: r^0 to r^3, each for all four lanes.
    lane_powers: [Row<AVX>; 4],
    /// To undo it: for each lane, the powers 0 to −3 of its r, side by side.
    lane_inverses: [Row<AVX>; 4],
    level_twiddles: Vec<Row<AVX>>,
    block_twiddles: Vec<(f64, f64)>,
}

impl<const AVX: bool> Transform<AVX> {
    fn new(most_limbs: usize) -> Self {
        let (height, depth) = shape(most_limbs);
        let lane_angles = [1.0, 5.0, 9.0, 13.0].map(|sixteenths| sixteenths / 16.0);
        let powers = [0.0, 1.0, 2.0, 3.0];
        let level_angles = |level| lane_angles.map(|angle| angle / f64::from(4 << (2 * level)));
        let power_angles = |power: f64| lane_angles.map(|angle| angle * power);
        let inverse_angles = |angle: f64| powers.map(|power| (1.0 - angle) * power);
        let most_blocks = 1 << (2 * (depth - 1));
        Self {
            rows: Vec::with_capacity(height),
            depth,
            lane_powers: powers.map(|power| Row::at_angles(power_angles(power))),
            lane_inverses: lane_angles.map(|angle| Row::at_angles(inverse_angles(angle))),
            level_twiddles: (0..depth).map(level_angles).map(Row::at_angles).collect(),
            block_twiddles: (0..most_blocks).map(block_angle).map(cos_sin).collect(),
        }
    }

    /// The first split: with x^m = r, the quarters of the number fold onto one another, so a row is
    /// first + second × r + third × r² + fourth × r³.
    #[inline(always)]
    fn split_into_lanes(&mut self, limbs: &mut Vec<i32>) {
        let (height, depth) = shape(limbs.len());
        limbs.resize(4 * height, 0);
        self.depth = depth;
        self.rows.clear();
        for ((first, second), (third, fourth)) in across_quarters(limbs) {
            let mut row = Row::splat(f64::from(*first), 0.0);
            for (limb, power) in [*second, *third, *fourth].iter().zip(&self.lane_powers[1..]) {
                let limb = Lanes::splat(f64::from(*limb));
                row.re = limb.mul_add(power.re, row.re);
                row.im = limb.mul_add(power.im, row.im);
            }
            self.rows.push(row);
        }
    }

    /// Squares each lane, times 4^depth. It is a recursion written as a loop: split a block, square
    /// its four parts, and merge them. Going depth first keeps a block in the cache. The parts of
    /// block b are the blocks 4b to 4b + 3 of the next level. At depth 2 the order is: split
    /// the lane; split, square and merge the blocks 0, 1, 2 and 3 of level 1; merge the lane.
    #[inline(always)]
    fn square_lanes(&mut self) {
        let mut level = 0;
        let mut block = 0;
        loop {
            let w = self.twiddle(level, block);
            let has_leaves = level + 1 == self.depth;
            let rows = self.rows_of(level, block);
            split(rows, w);
            if !has_leaves {
                level += 1;
                block *= 4;
                continue;
            }
            square_leaves(rows, w);
            merge(rows, w);

            // The last of four parts completes the block above it.
            while block % 4 == 3 {
                level -= 1;
                block /= 4;
                let w = self.twiddle(level, block);
                merge(self.rows_of(level, block), w);
            }
            if level == 0 {
                return;
            }
            block += 1;
        }
    }

    #[inline(always)]
    fn twiddle(&self, level: usize, block: usize) -> Row<AVX> {
        let (re, im) = self.block_twiddles[block];
        self.level_twiddles[level] * Row::splat(re, im)
    }

    #[inline(always)]
    fn rows_of(&mut self, level: usize, block: usize) -> &mut [Row<AVX>] {
        let length = self.rows.len() >> (2 * level);
        &mut self.rows[block * length..][..length]
    }

    /// Undoes the first split, rounds, multiplies by `factor` and carries. A merged row has a limb
    /// of each eighth of the square: four in its real part, for the low half, and four in its
    /// imaginary part. So eight carries run side by side, and are joined at the end. A total of
    /// 1,270,000 rounds to 13 × 100,000, so it carries 13 and leaves the limb −30,000.
    #[inline(always)]
    fn merge_and_carry(&self, factor: u32, limbs: &mut Vec<i32>) {
        let height = self.rows.len();
        let base = f64::from(BASE);
        let rounder = Lanes::splat(ROUNDER);
        // Every merge, this one too, leaves a factor of 4.
        let scale = Lanes::splat(1.0 / f64::from(4 << (2 * self.depth)));
        let mut carries = [Lanes::splat(0.0); 2];
        limbs.resize(8 * height + 1, 0);
        for (index, row) in self.rows.iter().enumerate() {
            let mut merged = Row::splat(0.0, 0.0);
            for (lane, &inverse) in self.lane_inverses.iter().enumerate() {
                merged = Row::splat(row.re.0[lane], row.im.0[lane]).mul_add(inverse, merged);
            }
            for (half, carry) in carries.iter_mut().enumerate() {
                let exact = [merged.re, merged.im][half].mul_add(scale, rounder).sub(rounder);
                let total = exact.mul_add(Lanes::splat(factor.into()), *carry);
                *carry = total.mul_add(Lanes::splat(1.0 / base), rounder).sub(rounder);
                let remainders = carry.mul_add(Lanes::splat(-base), total).add(rounder);
                for (lane, limb) in remainders.0.iter().enumerate() {
                    limbs[(4 * half + lane) * height + index] = limb.to_bits() as i32;
                }
            }
        }
        for (eighth, &carry) in carries.iter().flat_map(|half| &half.0).enumerate() {
            add_carry(&mut limbs[(eighth + 1) * height..], carry as i64);
        }
        trim(limbs);
    }
}

/// The height, in rows, and the depth of the smallest transform for so many limbs. It has 3, 4, 6
/// or 8 times 4^depth rows, of four limbs each: 100 limbs take 8 × 4 rows, at depth 1.
fn shape(limbs: usize) -> (usize, usize) {
    let shapes_at = |depth: usize| [3, 4, 6, 8].map(|leaf| (leaf << (2 * depth), depth));
    let mut shortest_first = (1..).flat_map(shapes_at);
    shortest_first.find(|&(height, _)| 4 * height >= limbs).unwrap_or_default()
}

/// A block's term in its twiddles. The parts 0, 1, 2 and 3 add 0, 2, 1 and 3 quarter turns, which
/// reverses their two bits, and each later level divides by 4. So the block's bits are reversed
/// behind the point: block 6 is 110, which gives 0.011, or 3/8, and a fourth root makes that 3/32.
fn block_angle(block: u32) -> f64 {
    f64::from(block.reverse_bits()) / (1u64 << 32) as f64 / 4.0
}

/// Taylor's series from the nearest quarter turn. Loading the C maths library for `sin_cos` would
/// take longer than all the rest of a small case.
fn cos_sin(turns: f64) -> (f64, f64) {
    let quarters = (4.0 * turns + 0.5) as u32;
    let angle = TAU * (turns - f64::from(quarters) / 4.0);
    // Horner's rule for e^z = 1 + z (1 + z/2 (1 + z/3 (…))), where z = i × angle.
    let mut cos = 1.0;
    let mut sin = 0.0;
    for term in (1..18).rev() {
        let step = angle / f64::from(term);
        (cos, sin) = (1.0 - sin * step, cos * step);
    }
    for _ in 0..quarters {
        (cos, sin) = (-sin, cos);
    }
    (cos, sin)
}

/// From a remainder modulo x^4k − w^4 to those modulo x^k − w, x^k + w, x^k − iw and x^k + iw.
/// They are (a + cw²) ± (bw + dw³) and (a − cw²) ± i (bw − dw³): even powers of w, and odd ones.
#[inline(always)]
fn split<const AVX: bool>(block: &mut [Row<AVX>], w: Row<AVX>) {
    let w2 = w * w;
    let w3 = w2 * w;
    for ((a, b), (c, d)) in across_quarters(block) {
        let (even_sum, even_diff) = a.sum_and_diff(*c * w2);
        let (odd_sum, odd_diff) = (*b * w).sum_and_diff(*d * w3);
        (*a, *b) = even_sum.sum_and_diff(odd_sum);
        (*c, *d) = even_diff.sum_and_diff(odd_diff.times_i());
    }
}

/// Walks the four quarters of a slice in step.
#[inline(always)]
fn across_quarters<T>(all: &mut [T]) -> impl Iterator<Item = ((&mut T, &mut T), (&mut T, &mut T))> {
    let quarter = all.len() / 4;
    let (low, high) = all.split_at_mut(2 * quarter);
    let (a, b) = low.split_at_mut(quarter);
    let (c, d) = high.split_at_mut(quarter);
    a.iter_mut().zip(b).zip(c.iter_mut().zip(d))
}

/// Squares the four parts of a block that was split with the twiddle `w`.
#[inline(always)]
fn square_leaves<const AVX: bool>(block: &mut [Row<AVX>], w: Row<AVX>) {
    let iw = w.times_i();
    let roots = [w, iw.times_i(), iw, iw.times_i().times_i()]; // w, −w, iw and −iw.
    for (leaf, &root) in block.chunks_exact_mut(block.len() / 4).zip(&roots) {
        match leaf.len() {
            3 => square_leaf::<AVX, 3>(leaf, root),
            4 => square_leaf::<AVX, 4>(leaf, root),
            6 => square_leaf::<AVX, 6>(leaf, root),
            _ => square_leaf::<AVX, 8>(leaf, root),
        }
    }
}

/// Squares a remainder modulo x^LEAF − root: a term that passes x^LEAF comes round times `root`.
#[inline(always)]
fn square_leaf<const AVX: bool, const LEAF: usize>(leaf: &mut [Row<AVX>], root: Row<AVX>) {
    // The full square, below x^LEAF and from there up. A pair j < i is taken once, and doubled.
    let mut halves = [[Row::splat(0.0, 0.0); LEAF]; 2];
    for i in 0..LEAF {
        let (twice, _) = leaf[i].sum_and_diff(leaf[i]);
        for j in 0..i + 1 {
            let sum = &mut halves[(i + j) / LEAF][(i + j) % LEAF];
            *sum = leaf[j].mul_add(if j < i { twice } else { leaf[i] }, *sum);
        }
    }
    for (i, coefficient) in leaf.iter_mut().enumerate() {
        *coefficient = halves[1][i].mul_add(root, halves[0][i]);
    }
}

/// Undoes `split`, but for a factor of 4. It recovers the sums and differences of the same names,
/// each doubled. Taking d − c for c − d turns a division by i into a multiplication.
#[inline(always)]
fn merge<const AVX: bool>(block: &mut [Row<AVX>], w: Row<AVX>) {
    // On the unit circle, the conjugate is the inverse.
    let w = Row { re: w.re, im: w.im.mul(Lanes::splat(-1.0)) };
    let w2 = w * w;
    let w3 = w2 * w;
    for ((a, b), (c, d)) in across_quarters(block) {
        let (even_sum, odd_sum) = a.sum_and_diff(*b);
        let (even_diff, odd_diff) = d.sum_and_diff(*c);
        let (first, third) = even_sum.sum_and_diff(even_diff);
        let (second, fourth) = odd_sum.sum_and_diff(odd_diff.times_i());
        (*a, *b, *c, *d) = (first, second * w, third * w2, fourth * w3);
    }
}

/// Adds `carry` to the lowest limb, and keeps the limbs balanced.
fn add_carry(limbs: &mut [i32], mut carry: i64) {
    let base = i64::from(BASE);
    for limb in limbs {
        if carry == 0 {
            break;
        }
        let total = carry + i64::from(*limb);
        carry = (total + base / 2).div_euclid(base);
        *limb = (total - carry * base) as i32;
    }
}

/// Drops the zero limbs at the top, but keeps one limb.
fn trim(limbs: &mut Vec<i32>) {
    limbs.truncate(limbs.iter().rposition(|&limb| limb != 0).map_or(1, |top| top + 1));
}

/// Subtracts 1, and turns balanced limbs into ordinary ones with the same chain of borrows:
/// −34464 + x becomes 65535 + 0x.
fn minus_one(mut limbs: Vec<i32>) -> Vec<i32> {
    let mut borrow = -1;
    for limb in &mut limbs {
        let total = *limb + borrow;
        borrow = total >> 31; // −1 if the total is negative, else 0.
        *limb = total + (borrow & BASE);
    }
    trim(&mut limbs);
    limbs
}

/// Hands the limbs back only if they equal 2^disks − 1 modulo `PRIME`.
fn checked(limbs: Vec<i32>, disks: u32) -> Result<Vec<i32>, String> {
    // Horner's rule in strides, to divide once for each. A stride's sum is below 2^127.
    const STRIDE: usize = 128;
    let mut weights = [1_u64; STRIDE + 1];
    for place in 1..=STRIDE {
        weights[place] = (u128::from(weights[place - 1]) * BASE as u128 % PRIME) as u64;
    }
    let mut found = 0;
    for chunk in limbs.chunks(STRIDE).rev() {
        let mut sum = 0;
        for (&limb, &weight) in chunk.iter().zip(&weights).rev() {
            sum += u128::from(limb as u32) * u128::from(weight);
        }
        found = (found * u128::from(weights[STRIDE]) + sum) % PRIME;
    }

    let mut power = 1;
    for bit in (0..u32::BITS).rev() {
        power = ((power * power) << (disks >> bit & 1)) % PRIME;
    }
    if (found + 1) % PRIME != power {
        return Err(format!("cannot trust the digits of 2^{disks} - 1: they fail a residue check"));
    }
    Ok(limbs)
}

fn print(limbs: &[i32], output: impl Write) -> io::Result<()> {
    const CHUNK_LIMBS: usize = (64 << 10) / LIMB_DIGITS;
    let Some((top, rest)) = limbs.split_last() else { return Ok(()) };
    let mut output = BufWriter::new(output);
    write!(output, "{top}")?;
    // The texts "000" to "999". A limb is the last two digits of one, and all of another.
    let triples: [_; 1000] =
        from_fn(|value| [value / 100, value / 10 % 10, value % 10].map(|digit| b'0' + digit as u8));
    let mut text = vec![0; rest.len().min(CHUNK_LIMBS) * LIMB_DIGITS];
    for chunk in rest.rchunks(CHUNK_LIMBS) {
        for (digits, &limb) in text.chunks_exact_mut(LIMB_DIGITS).zip(chunk.iter().rev()) {
            digits[..2].copy_from_slice(&triples[(limb as u32 / 1000) as usize][1..]);
            digits[2..].copy_from_slice(&triples[(limb as u32 % 1000) as usize]);
        }
        output.write_all(&text[..chunk.len() * LIMB_DIGITS])?;
    }
    writeln!(output)?;
    output.flush()
}

/// Four complex numbers, one in each lane.
#[derive(Clone, Copy)]
struct Row<const AVX: bool> {
    re: Lanes<AVX>,
    im: Lanes<AVX>,
}

impl<const AVX: bool> Row<AVX> {
    fn at_angles(turns: [f64; 4]) -> Self {
        let points = turns.map(cos_sin);
        Self { re: Lanes(points.map(|(cos, _)| cos)), im: Lanes(points.map(|(_, sin)| sin)) }
    }
    #[inline(always)]
    fn splat(re: f64, im: f64) -> Self {
        Self { re: Lanes::splat(re), im: Lanes::splat(im) }
    }
    #[inline(always)]
    fn times_i(self) -> Self {
        Self { re: self.im.mul(Lanes::splat(-1.0)), im: self.re }
    }
    #[inline(always)]
    fn sum_and_diff(self, other: Self) -> (Self, Self) {
        let sum = Self { re: self.re.add(other.re), im: self.im.add(other.im) };
        (sum, Self { re: self.re.sub(other.re), im: self.im.sub(other.im) })
    }
    #[inline(always)]
    fn mul_add(self, factor: Self, term: Self) -> Self {
        let re = self.re.mul_add(factor.re, self.times_i().re.mul_add(factor.im, term.re));
        Self { re, im: self.im.mul_add(factor.re, self.re.mul_add(factor.im, term.im)) }
    }
}

impl<const AVX: bool> Mul for Row<AVX> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: Self) -> Self {
        // Adding −0 changes nothing, not even a zero's sign, so the compiler may drop it.
        self.mul_add(factor, Self::splat(-0.0, -0.0))
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes<const AVX: bool>([f64; 4]);

/// One operation on `Lanes`: an instruction if `AVX` is set, else its portable twin on each lane.
macro_rules! lanewise {
    ($name:ident($($operand:ident),+), $instruction:ident, $twin:expr) => {
        #[inline(always)]
        fn $name(self, $($operand: Self),+) -> Self {
            #[cfg(target_arch = "x86_64")]
            if AVX {
                use std::{arch::x86_64::{__m256d, $instruction}, mem::transmute};
                // SAFETY: `AVX` is set only under `power_of_two_avx`, which requires AVX2 and FMA.
                // `Lanes` and `__m256d` are both four `f64`s, and any bits are valid in either.
                return unsafe {
                    let vector = transmute::<Self, __m256d>;
                    transmute::<__m256d, Self>($instruction(vector(self), $(vector($operand)),+))
                };
            }
            Self(from_fn(|lane| $twin(self.0[lane], $($operand.0[lane]),+)))
        }
    };
}

impl<const AVX: bool> Lanes<AVX> {
    #[inline(always)]
    fn splat(value: f64) -> Self {
        Self([value; 4])
    }
    lanewise!(add(other), _mm256_add_pd, |a, b| a + b);
    lanewise!(sub(other), _mm256_sub_pd, |a, b| a - b);
    lanewise!(mul(other), _mm256_mul_pd, |a, b| a * b);
    lanewise!(mul_add(factor, term), _mm256_fmadd_pd, |a, b, c| a * b + c);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Schoolbook doubling in base 10^9, up to 32 times in one pass.
    struct Doubler {
        disks: u32,
        power: Vec<u64>,
    }

    impl Doubler {
        fn new() -> Self {
            Self { disks: 0, power: vec![1] }
        }

        /// The line to print for `disks`, which must not fall from call to call.
        fn answer(&mut self, disks: u32) -> String {
            while self.disks < disks {
                let doublings = (disks - self.disks).min(32);
                let mut carry = 0;
                for word in &mut self.power {
                    carry += *word << doublings;
                    (*word, carry) = (carry % 1_000_000_000, carry / 1_000_000_000);
                }
                self.power.extend([carry % 1_000_000_000, carry / 1_000_000_000]);
                while self.power.last() == Some(&0) {
                    self.power.pop();
                }
                self.disks += doublings;
            }
            let mut words = self.power.clone();
            words[0] -= 1; // No power of two ends in 0.
            let mut digits = String::new();
            for word in words.iter().rev() {
                digits += &format!("{word:09}");
            }
            format!("{}\n", digits.trim_start_matches('0'))
        }
    }

    fn printed(limbs: &[i32]) -> String {
        let mut text = Vec::new();
        print(limbs, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    }

    fn assert_both_paths_match_doubling(rising: impl IntoIterator<Item = u32>) {
        let mut doubler = Doubler::new();
        for disks in rising {
            let answer = doubler.answer(disks);
            let portable = power_of_two::<false>(disks);
            assert!(printed(&minus_one(portable)) == answer, "portable path, {} disks", disks);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
                // SAFETY: the features were just detected.
                let vector = unsafe { power_of_two_avx(disks) };
                assert!(printed(&minus_one(vector)) == answer, "vector path, {} disks", disks);
            }
        }
    }

    /// Towers whose last squaring fills a transform or just overflows it, for each transform size
    /// in the range.
    fn around_full_transforms(limbs: std::ops::Range<usize>) -> impl Iterator<Item = u32> {
        let bits_per_limb = f64::from(BASE).log2();
        let is_full = |&limbs: &usize| shape(limbs) != shape(limbs + 1);
        limbs.filter(is_full).flat_map(move |limbs| {
            // One more balanced limb is needed from BASE^limbs / 2 on.
            let fullest = 2 * (limbs as f64 * bits_per_limb - 1.0) as u32;
            fullest..fullest + 4
        })
    }

    #[test]
    fn every_small_tower_matches_doubling() {
        assert_both_paths_match_doubling(1..=2_500);
    }

    #[test]
    fn both_sides_of_each_transform_size_match_doubling() {
        assert_both_paths_match_doubling(around_full_transforms(1..25_000));
    }

    #[test]
    fn transforms_too_long_for_doubling_pass_the_residue_check() {
        for disks in around_full_transforms(25_000..400_000).skip(1).step_by(2) {
            assert_eq!(count_moves(disks).err(), None);
        }
    }

    #[test]
    fn the_residue_check_rejects_any_damaged_limb() {
        let limbs = count_moves(10_000).unwrap();
        for index in 0..limbs.len() {
            let mut damaged = limbs.clone();
            damaged[index] ^= 1;
            assert!(checked(damaged, 10_000).is_err(), "limb {}", index);
        }
    }

    #[test]
    fn the_residue_check_rejects_limbs_that_are_swapped_lost_or_for_another_tower() {
        let limbs = count_moves(10_000).unwrap();
        let mut swapped = limbs.clone();
        swapped.swap(1, 129);
        assert!(checked(swapped, 10_000).is_err());
        assert!(checked(limbs[..limbs.len() - 1].to_vec(), 10_000).is_err());
        assert!(checked(limbs, 10_001).is_err());
    }

    #[test]
    fn a_carry_runs_through_full_limbs() {
        let mut limbs = [49_999, 49_999, 7];
        add_carry(&mut limbs, 1);
        assert_eq!(limbs, [-50_000, -50_000, 8]);
    }

    #[test]
    fn a_borrow_runs_through_zero_limbs() {
        assert_eq!(minus_one(vec![0, 0, 1]), [99_999, 99_999]);
    }

    #[test]
    fn only_the_top_limb_loses_its_leading_zeros() {
        assert_eq!(printed(&[7, 0, 420, 3]), "3004200000000007\n");
    }

    #[test]
    fn roots_agree_with_the_maths_library() {
        for step in 0..3_000 {
            let turns = f64::from(step) / 1_024.0;
            let (sin, cos) = (TAU * turns.fract()).sin_cos();
            let found = cos_sin(turns);
            assert!((found.0 - cos).hypot(found.1 - sin) < 1e-15, "{} turns", turns);
        }
    }
}

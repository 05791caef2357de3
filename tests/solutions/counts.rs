//! The two counting problems: the moves of the Tower of Hanoi, and the placements of N queens.

use crate::output_of;

#[test]
fn move_counts_agree_with_schoolbook_doubling() {
    // Each disk doubles the count and adds one. The least significant digit is first.
    let mut digits = vec![0u8];
    for disks in 1..=12_000 {
        let mut carry = 1;
        for digit in &mut digits {
            let sum = *digit * 2 + carry;
            *digit = sum % 10;
            carry = sum / 10;
        }
        if carry > 0 {
            digits.push(carry);
        }
        // Every small count is checked, and a sample of the larger counts.
        if disks <= 140 || disks % 199 == 0 {
            let expected: String = digits.iter().rev().map(|&d| char::from(b'0' + d)).collect();
            assert_eq!(output_of("hanoi_count", disks), expected + "\n", "{disks} disks");
        }
    }
}

#[test]
fn huge_move_counts_have_the_right_length_and_residues() {
    for disks in [65_537, 1_000_003, 12_345_678] {
        let output = output_of("hanoi_count", disks);
        let digits = output.trim_end();
        assert_eq!(digits.len(), (f64::from(disks) * std::f64::consts::LOG10_2) as usize + 1);
        for prime in [998_244_353u64, 1_000_000_007, 2_147_483_629] {
            let found = digits.bytes().fold(0, |sum, d| (sum * 10 + u64::from(d - b'0')) % prime);
            let expected = (0..disks).fold(0, |count, _| (count * 2 + 1) % prime);
            assert_eq!(found, expected, "{disks} disks, modulo {prime}");
        }
    }
}

#[test]
fn queen_counts_are_the_published_ones() {
    // OEIS A000170. Boards above 14 run on several threads.
    let published =
        [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512];
    for (size, count) in (1..).zip(published) {
        assert_eq!(output_of("boj9663", size), format!("{count}\n"));
    }
}

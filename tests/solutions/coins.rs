//! The fake coin searches on large inputs. Their unit test tries every position on small inputs.

use crate::output_of;

#[test]
fn large_searches_stay_within_their_worst_cases() {
    // Each row is a number of coins N, and the most weighings by halves and by thirds. Those are
    // ⌊log₂ N⌋ and ⌈log₃ N⌉. The sizes lie around 3^12 = 531,441 and 2^20 = 1,048,576.
    let sizes = [(531_441, 19, 12), (531_442, 19, 13), (1_048_575, 19, 13), (1_048_576, 20, 13)];
    for (coins, halves, thirds) in sizes {
        for fake in [0, 1, coins / 3, coins / 2, coins - 1] {
            let output = output_of("fake_coin", format!("{coins} {fake}"));
            let numbers: Vec<u32> = output.split_whitespace().flat_map(str::parse).collect();
            let [found, one_by_one, by_halves, by_thirds] = numbers[..] else { panic!("{output}") };
            assert_eq!(found, fake);
            assert_eq!(one_by_one, fake.max(1));
            assert!(by_halves <= halves && by_thirds <= thirds, "{coins} coins: {output}");
        }
    }
}

#[test]
fn a_billion_coins_need_no_memory() {
    // Coin 0 is always on the left pan, so both narrowing searches meet their worst case.
    assert_eq!(output_of("fake_coin", "1000000000 0"), "0\none-by-one 1\nhalves 29\nthirds 19\n");
}

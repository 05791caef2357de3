//! The three searches as the statement words them, on a scale that adds up real weights.

use std::cmp::Ordering;

struct Scale {
    weights: Vec<u8>,
    weighings: u32,
}

impl Scale {
    /// Coins `a..=b` against `c..=d`: -1 if the left is lighter, 1 if the right is, else 0.
    fn weigh(&mut self, a: usize, b: usize, c: usize, d: usize) -> i32 {
        self.weighings += 1;
        let total = |pan: &[u8]| pan.iter().map(|&weight| u32::from(weight)).sum::<u32>();
        match total(&self.weights[a..=b]).cmp(&total(&self.weights[c..=d])) {
            Ordering::Less => -1,
            Ordering::Equal => 0,
            Ordering::Greater => 1,
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (coins, fake) = (numbers[0], numbers[1]);
    let mut scale = Scale { weights: vec![10; coins], weighings: 0 };
    scale.weights[fake] = 9;

    println!("{}", one_by_one(&mut scale, coins));
    println!("one-by-one {}", scale.weighings);
    for (name, search) in [("halves", halves as fn(&mut Scale, _, _) -> _), ("thirds", thirds)] {
        scale.weighings = 0;
        assert_eq!(search(&mut scale, 0, coins), fake);
        println!("{name} {}", scale.weighings);
    }
}

fn one_by_one(scale: &mut Scale, coins: usize) -> usize {
    for other in 1..coins {
        match scale.weigh(0, 0, other, other) {
            -1 => return 0,
            1 => return other,
            _ => {}
        }
    }
    0
}

fn halves(scale: &mut Scale, first: usize, count: usize) -> usize {
    if count == 1 {
        return first;
    }
    let pan = count / 2;
    match scale.weigh(first, first + pan - 1, first + pan, first + 2 * pan - 1) {
        -1 => halves(scale, first, pan),
        1 => halves(scale, first + pan, pan),
        _ => first + count - 1,
    }
}

fn thirds(scale: &mut Scale, first: usize, count: usize) -> usize {
    if count == 1 {
        return first;
    }
    let pan = count.div_ceil(3);
    match scale.weigh(first, first + pan - 1, first + pan, first + 2 * pan - 1) {
        -1 => thirds(scale, first, pan),
        1 => thirds(scale, first + pan, pan),
        _ => thirds(scale, first + 2 * pan, count - 2 * pan),
    }
}

//! Counts the moves by making them. Each disk doubles the time, and 64 disks take centuries.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let disks: u32 = line.trim().parse().unwrap();

    let mut pegs = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    println!("{}", move_tower(&mut pegs, disks, 0, 2));
}

fn move_tower(pegs: &mut [Vec<u32>; 3], disks: u32, from: usize, to: usize) -> u128 {
    if disks == 0 {
        return 0;
    }
    let spare = 3 - from - to;
    let moves_aside = move_tower(pegs, disks - 1, from, spare);
    let largest = pegs[from].pop().unwrap();
    pegs[to].push(largest);
    moves_aside + 1 + move_tower(pegs, disks - 1, spare, to)
}

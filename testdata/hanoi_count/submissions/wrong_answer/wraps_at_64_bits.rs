//! Keeps the count in a `u64`, which wraps round from 65 disks on.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let disks: u32 = line.trim().parse().unwrap();

    let mut moves: u64 = 0;
    for _ in 0..disks {
        moves = moves.wrapping_mul(2).wrapping_add(1);
    }
    println!("{moves}");
}

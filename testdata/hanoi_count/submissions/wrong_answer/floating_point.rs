//! An `f64` holds 2^N exactly, but has only 53 bits: from 54 disks on, the − 1 is rounded away.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let disks: i32 = line.trim().parse().unwrap();

    println!("{:.0}", 2f64.powi(disks) - 1.0);
}

//! Accepts exactly one line that holds N, from 1 to 20.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    if !(1..=20).any(|disks| input == format!("{disks}\n")) {
        eprintln!("expected one line with a number of disks from 1 to 20");
        std::process::exit(1);
    }
}

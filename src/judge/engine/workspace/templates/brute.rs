//! The reference: slow, and plainly right. As it stands, it reads a count and that many numbers,
//! and prints their sum.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let n = numbers.next().unwrap() as usize;
    println!("{}", numbers.take(n).sum::<i64>());
}

fn main() {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    println!("{}", 1000 * numbers[1] + numbers[0] % 10);
}

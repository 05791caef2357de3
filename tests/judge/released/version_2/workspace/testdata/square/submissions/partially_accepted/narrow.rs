fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: i64 = input.trim().parse().unwrap();
    println!("{}", (n * n) as i32);
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: f64 = input.trim().parse().unwrap();
    println!("{}", n / 3.0);
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let n: i64 = std::fs::read_to_string(&arguments[1]).unwrap().trim().parse().unwrap();
    let output = std::io::read_to_string(std::io::stdin()).unwrap();
    let parts: Vec<i64> = output.split_whitespace().flat_map(str::parse).collect();
    let is_right = parts.len() == 2 && parts[0] > 0 && parts[1] > 0 && parts[0] + parts[1] == n;
    std::process::exit(if is_right { 42 } else { 43 });
}

//! The weighings split the coins so unevenly, among three outcomes, that they run out.

fn read() -> i64 {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

fn main() {
    let (mut first, mut count) = (0, read());
    while count > 1 {
        let pan = count / 2;
        println!("? {} {} {} {}", first, first + pan - 1, first + pan, first + 2 * pan - 1);
        (first, count) = match read() {
            -1 => (first, pan),
            1 => (first + pan, pan),
            _ => (first + 2 * pan, count - 2 * pan),
        };
    }
    println!("! {first}");
}

pub fn twice(n: i64) -> i64 {
    2 * n
}

pub fn thrice(n: i64) -> i64 {
    3 * n
}

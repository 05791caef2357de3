mod generating;
mod random_shapes;
mod reading;
mod shrinking;

use super::{Sample, Shape};

/// Shapes that problems really have. Between them, they use every part of the syntax.
const REAL_SHAPES: [&str; 24] = [
    "n:1..2e5; a[n]:1..1e9",
    "t:1..1e4; repeat t { n:1..2e5; p[n]:1..n distinct } sum(n)<=2e5",
    "n:2..2e5; repeat n-1 { u,v:1..n w:1..1e9 } tree",
    "n:2..1e5 m:n-1..min(2e5,n*(n-1)/2); repeat m { u,v:1..n } simple connected",
    "n,q:1..5e5; a[n]:0..1e9; repeat q { 0 p:0..n-1 x:0..1e9 | 1 l,r:0..n l<r }",
    "r,c:1..50; repeat r { row:[.#]{c} }",
    "n:2..5e5; p[n-1]:0..i-1",
    "s:[a-z]{1..5e5}",
    "n,m:1..1e5; repeat m { u,v:1..n } tree",
    "n:2..1e3 m:0..1e4; repeat m { u,v:1..n } directed acyclic simple",
    "n:2..1e3 m:0..1e4; repeat m { u,v:1..n u<v } directed simple",
    "n:1..1e9 m:0..1e3; repeat m { u,v:1..n } acyclic",
    "n:2..1e4; p[n]:1..n distinct p!=i",
    "n:1..1e4; x[n]:-1e9..1e9 sorted distinct",
    "n:0..52; repeat n { rank:1..13 suit:[CDHS] } distinct",
    "n:1..1e4; repeat n { x,y:0..1e5 w:0.00..1.00 } distinct(x,y) sorted(x)",
    "t:1..1e4; repeat t { n,m:1..1e3; repeat n { a[m]:0..9 } } sum(n*m)<=1e5",
    "n:1..1e4; repeat n { s:[a-z]{1..1e5} } distinct sum(s)<=1e5",
    "n:1..100 total:n..1e9; a[n]:1..1e9 sum(a)=total",
    "r,c:1..100 r*c>=2; repeat r { row:[.#ST]{c} } count(\"S\")=1 count(\"T\")=1",
    "n:2..1e4 n%2=0; s:[()]{n} count(\"(\")=n/2",
    "n:1..99; repeat n { op:\"add\"|\"del\" x:[1-9][0-9]{0..99}|\"0\"; name:[a-z ]{1..20} }",
    "n:1..100; repeat n { a[i]:0..99 }",
    "s:[ab]{0..9}; k:0..len(s); a[k]:0..2^64-1; \"the end\"",
];

fn shape(text: &str) -> Shape {
    Shape::parse(text).unwrap_or_else(|mistake| panic!("{text}: {mistake}"))
}

fn generate(text: &str, sample: Sample) -> String {
    match shape(text).generate(sample) {
        Ok(input) => String::from_utf8(input.text).unwrap(),
        Err(reason) => panic!("{text} at {sample:?}: {reason:?}"),
    }
}

fn numbers(line: &str) -> Vec<i64> {
    line.split_whitespace().map(|token| token.parse().unwrap()).collect()
}

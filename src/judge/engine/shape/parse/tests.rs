use crate::engine::shape::expression::Expression;
use crate::engine::shape::syntax::{all_fields, Role};
use crate::engine::shape::Shape;

#[test]
fn a_bound_is_worked_out_by_the_usual_rules() {
    for (bound, value) in [
        ("2e5", 200_000),
        ("2.5e5", 250_000),
        ("1e9+7", 1_000_000_007),
        ("-2^31", -2_147_483_648),
        ("2^64-1", 18_446_744_073_709_551_615),
        ("2^3^2", 512),
        ("2+3*4", 14),
        ("10-3-2", 5),
        ("7/2", 3),
        ("-7/2", -4),
        ("7/-2", -4),
        ("-7%2", 1),
        ("min(4,max(1,2),3)", 2),
        ("(1+2)*3", 9),
    ] {
        let shape = Shape::parse(&format!("x:{bound}..1e30")).unwrap();
        let low = &all_fields(&shape.parts)[0].range().unwrap().low;
        assert_eq!(*low, Expression::Number(value), "{bound}");
    }
}

#[test]
fn a_mistake_has_its_column_and_a_fix() {
    for (text, column, words) in [
        ("", 1, "n:1..100"),
        ("n:1..", 6, "found the end"),
        ("n: 1..5", 3, "no spaces"),
        ("n:1.. 5", 6, "no spaces"),
        ("n:1-5", 6, "expected .."),
        ("n:5..1", 3, "lower end first"),
        ("n:1..9; a[m]:1..9", 11, "m:1..100"),
        ("n:1..9; a[n]", 13, "after a colon"),
        ("n:1..9; a[2n]:1..9", 12, "a[n-1]"),
        ("n:1..9 m:1..2n", 14, "2*n"),
        ("n:1..9, m:1..9", 7, "with spaces"),
        ("n:1..9 n:1..9", 8, "another name"),
        ("i:1..9", 1, "position"),
        ("x:1..i", 6, "position"),
        ("a[3]:1..9 x:1..a", 16, "is an array"),
        ("a[3]:1..9 x:1..9 a<x", 18, "only that one"),
        ("s:[a-z]{3} x:1..s", 17, "len(s)"),
        ("l,r:1..9 l < r", 10, "no spaces"),
        ("a[3]:1..9 distnct", 11, "did you mean distinct?"),
        ("n:1..9 distinct", 8, "x!=y"),
        ("repeat 3 { x:1..9", 1, "add a }"),
        ("repeat 3 x:1..9", 10, "expected {"),
        ("repeat 3 { }", 12, "nothing is described"),
        ("x:1..9 }", 8, "closes no block"),
        ("1 | 2", 3, "repeat 1"),
        ("repeat 3 { x:1..9 } tree", 21, "two vertices"),
        ("repeat 3 { u:1..9 v:1..8 } tree", 28, "one range"),
        ("repeat 3 { x:1..9 } distinct(y)", 30, "\"y\""),
        ("repeat 3 { x:1..9 }; y:1..x", 27, "not known here"),
        ("n:1..9; a[n]:1..9 sum(n)<=9", 19, "just before it"),
        ("a[3]:1..9 sum(a)", 17, "sum(n)<=2e5"),
        ("s:[z-a]{3}", 4, "\\-"),
        ("s:[a-z", 3, "add a ]"),
        ("s:[é]", 4, "ASCII"),
        ("\"é\" s:[]", 7, "no letters"),
        ("s:[a-z ]{1..9} x:1..9", 16, "rest of its line"),
        ("\"end", 1, "never closed"),
        ("x:1..10^100", 6, "as a word"),
        ("x:1..1e999999999999", 6, "37 digits"),
        ("x:1..9/0", 6, "divides by zero"),
        ("s:[^a]{3}", 4, "negated"),
        ("s:[a-z]+", 8, "{1..100}"),
        ("n:1..200,000", 9, "2e5"),
        ("n:1..10**9", 9, "10^9"),
        ("n:1..1<<30", 7, "2^30"),
        ("N:1..9; a[n]:1..9", 11, "did you mean N?"),
        ("a[3][3]:1..9", 5, "matrix"),
        ("p[3]:1..3 permutation", 11, "did you mean distinct?"),
        ("a[1.5]:1..9", 3, "whole number"),
    ] {
        let mistake = Shape::parse(text).unwrap_err();
        assert_eq!(mistake.column, column, "{text}: {mistake}");
        assert!(mistake.to_string().contains(words), "{text}: {mistake}");
    }
}

#[test]
fn a_shape_past_a_limit_is_refused() {
    for (text, limit) in [
        ("1 ".repeat(3000), "4096 bytes"),
        ("repeat 1 { ".repeat(9), "8 deep"),
        (format!("x:{}1", "(".repeat(2000)), "32 deep"),
        (format!("x:{}1", "-".repeat(2000)), "32 deep"),
        (format!("a[2]:1..9{}", " sum(a)<99".repeat(9)), "8 sums"),
    ] {
        let mistake = Shape::parse(&text).unwrap_err();
        assert!(mistake.cause.contains(limit), "{mistake}");
    }
}

#[test]
fn a_first_line_counts_tests_only_if_the_rows_are_separate() {
    for (text, counts_tests) in [
        ("t:1..9; repeat t { a,b:1..9 }", true),
        ("q:1..9; repeat q { n:1..9; a[n]:1..9 }", true),
        ("n:1..9; repeat n { x,y:1..9 }", false),
        ("n:1..9; repeat n { k:1..9 a[k]:1..9 }", false),
        ("t:1..9; repeat t { a[t]:1..9 }", false),
        ("t:1..9; repeat t { x:1..9 } distinct", false),
    ] {
        let shape = Shape::parse(text).unwrap();
        assert_eq!(all_fields(&shape.parts)[0].role == Role::Tests, counts_tests, "{text}");
    }
}

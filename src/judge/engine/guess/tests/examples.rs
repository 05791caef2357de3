//! Inputs, and the shapes that a person would write for them.

use super::{guess_from, NoGuess};

fn assert_guesses(table: &[(&[&str], &str)]) {
    for &(inputs, shape) in table {
        assert_eq!(guess_from(inputs).as_deref(), Ok(shape), "for {inputs:?}");
    }
}

#[test]
fn counts_are_tied_to_earlier_values() {
    assert_guesses(&[
        (&["4/70 15 70 9/"], "n:1..10; a[n]:1..100"),
        (&["3/70 15 70 9 44 15/"], "n:1..10; a[2*n]:1..100"),
        (&["5/70 15 70 9/", "4/80 80 33/"], "n:1..10; a[n-1]:1..100"),
        (&["3 4/70 15 70/9 44 15 60/"], "n,m:1..10; a[n]:1..100; b[m]:1..100"),
        (&["2 4/70 15 70 1/9 44 15 60/"], "n,m:1..10; repeat n { a[m]:1..100 }"),
        (&["3/70/15 70/9 44 15/"], "n:1..10; repeat n { a[i]:1..100 }"),
        (&["3/2 70 15/4 9 44 15 9/1 60/"], "n:1..10; repeat n { k:1..10 a[k]:1..100 }"),
        (&["2 5/..#../#...#/"], "n,m:1..10; repeat n { s:[#.]{m} }"),
        (&["x.o/.x./o../", ".../.o./xx./"], "repeat 3 { s:[.ox]{3} }"),
    ]);
}

#[test]
fn several_tests_are_a_block() {
    assert_guesses(&[
        (&["2/3/2 3 1/5/4 1 5 3 2/"], "t:1..10; repeat t { n:1..10; p[n]:1..n distinct }"),
        (&["1/4/70 15 70 9/"], "t:1..10; repeat t { n:1..10; a[n]:1..100 }"),
        (&["1/3 7/70 15 70/"], "t:1..10; repeat t { n,k:1..10; a[n]:1..100 }"),
        (&["3/1/1/4/1011/5/11010/"], "t:1..10; repeat t { n:1..10; s:[01]{n} }"),
        (&["3/0//2/70 15/3/9 44 9/"], "t:1..10; repeat t { n:0..10; a[n]:1..100 }"),
        (
            &["3/1/2/1 2/5/1 2/3 1/3 4/5 3/"],
            "t:1..10; repeat t { n:1..10; repeat n-1 { u,v:1..n } tree }",
        ),
    ]);
}

#[test]
fn queries_are_told_apart_by_their_first_token() {
    assert_guesses(&[
        (&["9 4/2 70/1 60 90/2 80/1 99 55/"], "n,q:1..10; repeat q { 1 x,y:1..100 | 2 x:1..100 }"),
        (&["4/push 70/pop/push 55/pop/"], "n:1..10; repeat n { \"pop\" | \"push\" x:1..100 }"),
        (&["4/del 70/add 55/add 90/del 55/"], "n:1..10; repeat n { op:\"add\"|\"del\" x:1..100 }"),
    ]);
}

#[test]
fn ranges_are_round_and_hold_every_value() {
    assert_guesses(&[
        (&["150000/"], "n:1..2e5"),
        (&["0/", "2000/"], "n:0..2000"),
        (&["3/-40 7 12/"], "n:1..10; a[n]:-50..50"),
        (&["6/0 1 1 0 1 0/"], "n:1..10; a[n]:0..1"),
        (&["3/0.25 1 0.5/"], "n:1..10; a[n]:0.00..1.00"),
        (&["-0.0/"], "s:[\\-.0-9]{1..10}"),
        (&["007/"], "s:[0-9]{1..10}"),
        (&["]-\\]/"], "s:[\\-\\\\\\]]{1..10}"),
        (&["^vv^^v/"], "s:[\\^v]{1..10}"),
        (&["contest/"], "s:[a-z]{1..10}"),
    ]);
}

#[test]
fn a_rule_is_kept_only_if_chance_would_seldom_give_it() {
    assert_guesses(&[
        (&["3/20 50 90/"], "n:1..10; a[n]:1..100"),
        (&["8/20 31 31 45 50 66 72 90/"], "n:1..10; a[n]:1..100 sorted"),
        (&["6/1 1 2 2 4/"], "n:1..10; p[n-1]:1..i"),
        (&["9 5/1 9/4 4/2 7/3 8/2 7/"], "n,q:1..10; repeat q { l,r:1..n l<=r }"),
        (&["5/0 1 70/2 0 90/2 3 15/4 2 8/"], "n:2..10; repeat n-1 { u,v:0..n-1 w:1..100 } tree"),
        (
            &["5 6/1 2/3 2/3 1/4 3/4 5/5 2/"],
            "n:2..10 m:n-1..min(10,n*(n-1)/2); repeat m { u,v:1..n } simple connected",
        ),
    ]);
}

#[test]
fn spare_spaces_and_blank_lines_change_nothing() {
    assert_eq!(guess_from(&["4 /70 15  70 9 ///"]), guess_from(&["4/70 15 70 9"]));
}

#[test]
fn a_large_input_corrects_what_the_small_ones_left_open() {
    // In the small input n and m are equal, and the array is sorted.
    let small = "7 7/11 12 13 14 15 16 17/";
    let large = format!("5 400000/{}/", "900000 800000 ".repeat(200_000));
    assert_guesses(&[(&[small, &large], "n:1..10 m:1..5e5; a[m]:1..1e6")]);
}

#[test]
fn a_size_that_is_large_only_in_few_tests_gets_a_sum() {
    let many = format!("1000/{}", "2/70000 70000/".repeat(1000));
    let one = format!("1/20000/{}/", "90000 80000 ".repeat(10_000));
    let shape = "t:1..1000; repeat t { n:1..2e4; a[n]:1..1e5 } sum(n)<=2e4";
    assert_guesses(&[(&[&many, &one], shape)]);
}

#[test]
fn what_a_shape_cannot_say_gets_no_guess() {
    let table: [(&[&str], NoGuess); 8] = [
        (&[], NoGuess::NoCases),
        (&["", " /"], NoGuess::NoCases),
        (&["the cat sat on the warm mat/"], NoGuess::FreeText),
        (&["3/red fox/owl/big brown bear/"], NoGuess::FreeText),
        (&["smörgås/"], NoGuess::FreeText),
        (&["12 30/7 45/19 22/0 0/"], NoGuess::Sentinel),
        (&["12 30/17 45/", "19 22/40 41/33 90/"], NoGuess::Sentinel),
        (&["70 15 90/", "44 80/"], NoGuess::NoLayout),
    ];
    for (inputs, reason) in table {
        assert_eq!(guess_from(inputs), Err(reason), "for {inputs:?}");
    }
}

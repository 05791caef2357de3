//! Short samples that some layout fits by chance, and others much like them that have a true one.
//! Each is its problem's only sample, unless a test says otherwise.

use super::{guess_from, NoGuess};

fn assert_refuses(samples: &[&str], reason: NoGuess) {
    for &sample in samples {
        assert_eq!(guess_from(&[sample]), Err(reason), "for {sample:?}");
    }
}

#[test]
fn a_sample_that_ends_with_a_sentinel_gets_no_guess() {
    let samples = [
        "1 2/3 4/7 1/5 5/0 0",
        "1 2/3 4/0 0",
        "3/1 2 3/2/4 5/0",
        "2/7/9/0",
        "abc/hello/#",
        "abc/def/END",
        "121/1231/12421/0",
        "6/12/28/-1",
        "3/10/13/100/0",
        "8 16/32 4/17 5/0 0",
        "7 7 7/6 5 4/3 2 5/6 2 6/0 0 0",
        "2 3/1 4/5 9/-1 -1",
        "1.00/3.71/0.04/5.19/0.00",
        "abcd/aaaa/ababab/.",
        "Hajj/Umrah/Hajj/Umrah/*",
        "Joe 16 34/Bill 18 65/Billy 17 65/# 0 0",
        "2/10 20/3/5 6 7/0",
        "12:00/9:00/8:10/0:00",
        "north/east/STOP",
        "2 2/*./../0 0",
    ];
    assert_refuses(&samples, NoGuess::Sentinel);
}

#[test]
fn a_sample_that_ends_with_the_file_gets_no_guess() {
    let samples = [
        "1 1/2 3/3 4/9 8/5 2",
        "1 10/100 200/201 210/900 1000",
        "1 2/30 40/17 5/8 8/61 2",
        "2 3/10 12/71 14/55 1",
        "3/7/9901/12/45/101",
        "10 3 5/2 2 9/14 70 1/6 6 6/8 1 20",
    ];
    assert_refuses(&samples, NoGuess::Sentinel);
}

#[test]
fn short_free_text_gets_no_guess() {
    let samples = [
        "Hello, World!",
        "the quick brown fox jumps",
        "How are you",
        "Nice day, right?",
        "2/I am happy today/We want to win the first prize",
        "3/this is a test/foobar/all your base",
        "2/farewell/good morning everyone",
        "3/Simon says jump/Sit down/Clap",
        "2/Stop it./Go away!",
    ];
    assert_refuses(&samples, NoGuess::FreeText);
}

#[test]
fn a_plain_count_or_a_fixed_form_is_still_guessed() {
    let table = [
        ("3/1 2/3 4/0 0", "n; repeat n { x,y }"),
        ("3/7/9/0", "n; repeat n { x }"),
        ("4/12/28/5/-1", "n; repeat n { x }"),
        ("3/abc/def/END", "n; repeat n { s }"),
        ("4/0 0 0 0", "n; a[n]"),
        ("2/3/1 2 4/1/0", "t; repeat t { n; a[n] }"),
        ("3 4/4 5 6 1/7 2 9 9/0 0 0 0", "n,m; repeat n { a[m] }"),
        ("3 1/././#", "n,m; repeat n { s }"),
        ("3 50/10 60/20 100/30 120", "n,k; repeat n { x,y }"),
        ("5 3/1 2/2 3/4 5", "n,m; repeat m { x,y }"),
        ("4/70 15 70 9/3/41 5/8 30/0 0", "n; a[n]; m; repeat m { x,y }"),
        ("4/1 50/2 70/1 20/0", "n; repeat n { 0 | 1 x | 2 x }"),
        ("472/385", "x; y"),
        ("010/011/000", "repeat 3 { s }"),
        ("x..o/.x../..xo/o..x", "repeat 4 { s }"),
        ("5 2/3 2/3 1/1 4/1 5", "n,k; repeat n-1 { u,v }"),
        ("banana/2/ban/nan", "s; n; repeat n { t }"),
        ("listen silent", "s,t"),
        ("5/the quick brown fox jumps", "n; w[n]"),
        ("3/push 5/pop/size", "n; repeat n { \"pop\" | \"push\" x | \"size\" }"),
        ("3/Ann Lee/Bob Stone/Cy Young", "n; repeat n { s,t }"),
    ];
    for (sample, layout) in table {
        let shape = guess_from(&[sample]).unwrap_or_else(|why| panic!("{why:?} for {sample:?}"));
        assert_eq!(outline(&shape), outline(layout), "{shape} for {sample:?}");
    }
}

#[test]
fn a_second_sample_can_confirm_a_weak_count() {
    let shape = guess_from(&["1 2/30 40/0 0", "1 3/50 60/70 15/0 0"]).unwrap();
    assert!(shape.contains("repeat m {"), "{shape}");
}

#[test]
fn a_sentinel_must_end_every_sample() {
    assert_eq!(guess_from(&["70/15/0", "44/90/0"]), Err(NoGuess::Sentinel));
    assert!(guess_from(&["70/15/0", "44/90/25"]).is_ok());
}

/// The shape's lines, blocks and counts, with `_` for each scalar: `n:1..9; a[n]:1..n sorted`
/// becomes `_ ; [n]`.
fn outline(shape: &str) -> String {
    let mut parts = Vec::new();
    let mut follows_repeat = false;
    let spaced = shape.replace(';', " ;");
    for item in spaced.split(' ') {
        let names = item.split(':').next().unwrap_or(item);
        if follows_repeat || ["repeat", "{", "}", ";", "|"].contains(&item) {
            parts.push(item);
        } else if let Some(bracket) = names.find('[') {
            parts.push(&names[bracket..]);
        } else if !item.contains(['<', '=']) && !["distinct", "sorted", "tree"].contains(&item) {
            parts.extend(names.split(',').map(|_| "_"));
        }
        follows_repeat = item == "repeat";
    }
    parts.join(" ")
}

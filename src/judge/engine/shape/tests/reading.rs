use super::shape;

#[test]
fn an_input_that_fits_is_accepted() {
    for (text, input) in [
        ("n:1..5; a[n]:-9..9", "3\n-9 0 9\n"),
        ("n:1..5; a[n]:1..9", "\n2 \r\n\r\n1\t 2"),
        ("n:0..5; a[n]:1..9; x:1..9", "0\n\n7\n"),
        ("n:0..5; a[n]:1..9; x:1..9", "0\n7\n"),
        ("n:1..5\na[n]:1..9\n", "1\n1\n"),
        ("k:0..3 a[k]:1..9 0", "0 0\n"),
        ("x[3]:0.00..1.00", "0 0.5 1.00\n"),
        ("x:0..2^64-1", "18446744073709551615\n"),
        ("n:2..9; p[n-1]:0..i-1", "4\n0 1 2\n"),
        ("repeat 2 { a[i]:1..9 }", "1\n2 3\n"),
        ("a[3]:1..9 sorted", "2 2 3\n"),
        ("repeat 3 { x,y:1..99 } sorted distinct", "2 5\n2 10\n10 1\n"),
        ("repeat 2 { x:1..9 | x:1..9 y:1..9 }", "1 2\n3\n"),
        ("repeat 2 { s:[ab]{1..9} } sum(s)<=3", "ab\nb\n"),
        ("repeat 2 { u,v:1..2 } directed simple", "1 2\n2 1\n"),
        ("repeat 3 { u,v:1..3 } directed acyclic", "1 2\n2 3\n1 3\n"),
        ("repeat 2 { u,v:1..3 } directed tree", "1 2\n3 2\n"),
        ("repeat 0 { u,v:1..1 } tree", ""),
        ("s:[a-c]{1..9}[c-d]{2}", "accc\n"),
        ("s:[a-z ]{1..9}", "pea soup \n"),
        ("s:[a-z]{0..9}; t:[a-z]{0..9}", "\nab\n"),
        ("l,m,r:1..9 l<m<=r", "1 2 2\n"),
    ] {
        assert_eq!(shape(text).check(input.as_bytes()), Ok(()), "{text}");
    }
}

#[test]
fn a_misfit_has_its_line_and_its_cause() {
    for (text, input, message) in [
        ("n:1..5", "6\n", "line 1: expected n in 1..5, found \"6\""),
        ("n:1..5", "03\n", "found \"03\""),
        ("n:-5..5", "-0\n", "found \"-0\""),
        ("n:1..5", "1.0\n", "found \"1.0\""),
        ("n:1..5", "", "found the end of the input"),
        ("n:1..5", "1 2\n", "line 1: expected the end of the line"),
        ("n:1..5", "1\n\n2\n", "line 3: expected the end of the input"),
        (
            "n:1..5; a[n]:1..9",
            "3\n1 2\n3\n",
            "line 2: expected a[3] in 1..9, found the end of the line",
        ),
        ("n:1..1e18; a[n]:1..9", "1000000000000000000\n1\n", "a[2]"),
        ("n:0..5; a[n-1]:1..9", "0\n", "a count comes to -1"),
        ("n:0..5 x:0..9/n", "0 0\n", "cannot be worked out"),
        ("x:0.00..1.00", "0.125\n", "with at most 2 decimals"),
        ("x:0.00..1.00", "1.\n", "found \"1.\""),
        ("l,r:1..9 l<r", "4 4\n", "l<r does not hold"),
        ("a[3]:1..3 a!=i", "2 2 1\n", "a!=i does not hold at a[2]"),
        ("repeat 2 { u,v:1..9 } u!=v", "1 2\n3 3\n", "line 2: u!=v"),
        ("a[3]:1..9 distinct", "1 2 1\n", "a[3] repeats"),
        ("a[3]:1..9 sorted", "1 3 2\n", "not sorted at a[3]"),
        ("repeat 3 { x,y:1..9 } distinct(x)", "1 1\n1 2\n2 2\n", "line 2: this repeats"),
        ("repeat 2 { x:1..99 } sorted", "10\n9\n", "line 2: the lines are not sorted"),
        ("repeat 2 { n:1..9; a[n]:1..9 } sum(n)<=2", "1\n1\n2\n1 1\n", "sum(n)<=2 does not hold"),
        ("repeat 2 { 1 x:1..9 | 2 x:1..9 } sum(x)<=9", "1 5\n2 5\n", "sum(x)<=9"),
        ("repeat 2 { s:[.S]{2} } count(\"S\")=1", ".S\nS.\n", "count(\"S\")=1 does not hold"),
        ("repeat 1 { 1 x:1..9 | 2 }", "3\n", "no choice of the block begins with \"3\""),
        ("repeat 1 { x:1..9 | y:1..99 z:1..9 }", "10 10\n", "expected z in 1..9"),
        ("repeat 2 { u,v:1..3 } tree", "1 2\n2 1\n", "line 2: this edge closes a cycle"),
        ("repeat 1 { u,v:1..3 } tree", "1 2\n", "it has 2 parts"),
        ("repeat 1 { u,v:1..1e18 } connected", "1 2\n", "not connected"),
        ("repeat 2 { u,v:1..3 } simple", "1 2\n2 1\n", "line 2: this edge is repeated"),
        ("repeat 1 { u,v:1..3 } directed simple", "2 2\n", "is a loop"),
        ("repeat 3 { u,v:1..3 } acyclic", "1 2\n2 3\n1 3\n", "line 3: this edge closes a cycle"),
        ("repeat 3 { u,v:1..3 } directed acyclic", "1 2\n2 3\n3 1\n", "has a cycle"),
        ("n:1..9; s:[a-z]{n}", "3\nab\n", "expected s as [a-z]{n}"),
        ("s:[a-z]{1..9}", "aB\n", "found \"aB\""),
        ("s:\"add\"|\"del\"", "ad\n", "found \"ad\""),
        ("\"end\"", "End\n", "expected \"end\""),
    ] {
        let misfit = shape(text).check(input.as_bytes()).expect_err(text).to_string();
        assert!(misfit.contains(message), "{text}: {misfit}");
    }
}

//! The ways to cut an input that starts with a count into that many tests.
//!
//! A test's length in lines is nearly always a constant, plus one or two of the numbers on its
//! first line, perhaps doubled: `n m` and then m edges is 1 + m.

const LARGEST_CONSTANT: usize = 12;
const NUMBERS_TRIED: usize = 5;

/// An input in tests.
pub struct Cut<'a> {
    lines: &'a [&'a str],
    /// The line where each starts, and then the end.
    starts: Vec<usize>,
}

impl Cut<'_> {
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// An input of only these tests.
    pub fn input_of(&self, tests: std::ops::Range<usize>) -> String {
        format!(
            "{}\n{}\n",
            tests.len(),
            self.lines[self.starts[tests.start]..self.starts[tests.end]].join("\n")
        )
    }
}

/// `lines` has no blank ones. The likeliest cut comes first.
pub fn of<'a>(lines: &'a [&'a str]) -> Vec<Cut<'a>> {
    let count = lines.first().and_then(|line| line.trim().parse::<usize>().ok());
    let Some(count) = count.filter(|count| (1..lines.len()).contains(count)) else {
        return Vec::new();
    };
    let number = |line: usize, at: usize| {
        Some(lines.get(line)?.split_whitespace().nth(at)?.parse::<u32>().ok()? as usize)
    };
    let mut sums: Vec<Vec<usize>> = vec![Vec::new()];
    for a in 0..NUMBERS_TRIED {
        sums.extend([vec![a], vec![a, a]]);
        sums.extend(
            (0..a).flat_map(|b| [vec![a, b], vec![a, a, b], vec![a, b, b], vec![a, a, b, b]]),
        );
    }
    sums.sort_by_key(Vec::len);
    let mut cuts: Vec<Vec<usize>> = Vec::new();
    for (sum, constant) in
        sums.iter().flat_map(|sum| (0..=LARGEST_CONSTANT).map(move |constant| (sum, constant)))
    {
        let next = |&start: &usize| {
            let length =
                constant + sum.iter().map(|&at| number(start, at)).sum::<Option<usize>>()?;
            (length > 0 && start < lines.len()).then_some(start + length)
        };
        let starts: Vec<usize> = std::iter::successors(Some(1), next).take(count + 1).collect();
        if starts.len() == count + 1 && starts[count] == lines.len() && !cuts.contains(&starts) {
            cuts.push(starts);
        }
    }
    // The first lines of all tests have the same form, unless the cut is wrong.
    let shape = |start: usize| {
        Vec::from_iter(lines[start].split_whitespace().take(20).map(|it| it.parse::<f64>().is_ok()))
    };
    let is_regular =
        |starts: &Vec<usize>| starts[..count].iter().all(|&start| shape(start) == shape(1));
    if cuts.iter().any(is_regular) {
        cuts.retain(is_regular);
    }
    cuts.into_iter().map(|starts| Cut { lines, starts }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_shapes_get_one_cut_and_others_none() {
        for (input, starts) in [
            ("3/1 2/3 4/5 6", &[1, 2, 3, 4][..]),
            ("2/3/1 2 3/1/9", &[1, 3, 5]),
            ("2/5 1/1 2/9 2/6 7/7 8", &[1, 3, 6]),
            ("2/1/7/3/7 7 7/1 2/1 3", &[1, 3, 7]),
            ("3/1 2 3", &[]),
            ("2 2/a/b", &[]),
        ] {
            let lines: Vec<&str> = input.split('/').collect();
            assert_eq!(
                of(&lines).into_iter().flat_map(|cut| cut.starts).collect::<Vec<_>>(),
                starts,
                "{input}"
            );
        }
    }

    /// `DOJANG_SAMPLES=FOLDER cargo test --bin dojang count_cuts -- --ignored --nocapture`
    #[test]
    #[ignore = "it needs a folder of real multi-test inputs"]
    fn count_cuts() {
        let mut counts = [0; 3];
        for path in crate::support::disk::files::all_under(
            std::env::var("DOJANG_SAMPLES").unwrap().as_ref(),
        ) {
            let text = std::fs::read_to_string(path).unwrap();
            let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
            counts[of(&lines).len().min(2)] += 1;
        }
        println!("no cut, one, several: {counts:?}");
        assert!(100 * counts[1] >= 84 * counts.iter().sum::<i32>());
    }
}

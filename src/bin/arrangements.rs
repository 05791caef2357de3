//! Lists the different orders of a word's letters: choose a letter that has a copy left, recurse,
//! and put it back. O(N!).

use std::io;
use std::str::{FromStr, SplitAsciiWhitespace};

fn main() {
    let mut input = Input::read();
    let mut unused = [0; 256];
    let given: String = input.value();
    given.bytes().for_each(|letter| unused[usize::from(letter)] += 1);
    let mut words = Vec::new();
    extend(&mut String::new(), given.len(), &mut unused, &mut words);
    println!("{}\n{}", words.len(), words.join("\n"));
}

fn extend(word: &mut String, length: usize, unused: &mut [u32; 256], words: &mut Vec<String>) {
    if word.len() == length {
        return words.push(word.clone());
    }
    for letter in 'a'..='z' {
        if unused[letter as usize] > 0 {
            unused[letter as usize] -= 1;
            word.push(letter);
            extend(word, length, unused, words);
            word.pop();
            unused[letter as usize] += 1;
        }
    }
}

/// The words of stdin.
struct Input(SplitAsciiWhitespace<'static>);

impl Input {
    fn read() -> Input {
        let text = io::read_to_string(io::stdin()).unwrap_or_default();
        Input(text.leak().split_ascii_whitespace())
    }

    fn value<T: FromStr>(&mut self) -> T {
        self.0.next().and_then(|word| word.parse().ok()).unwrap_or_else(|| {
            eprintln!("a value is missing from the input, or is malformed");
            std::process::exit(1)
        })
    }
}

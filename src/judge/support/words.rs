//! Wording that the messages of every layer need.

/// `1 case`, `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `2 s`, `0.125 s`.
pub fn seconds(time: std::time::Duration) -> String {
    format!("{} s", (time.as_secs_f64() * 1000.0).round() / 1000.0)
}

/// `30`, `12.5`, `33.3333`.
pub fn points(score: f64) -> String {
    ((score * 1e4).round() / 1e4 + 0.0).to_string()
}

/// Looks a name up in any letter case. The error lists the choices, or suggests the nearest.
pub fn choose<T: Copy>(typed: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed)) {
        Some((_, value)) => Ok(*value),
        None => Err(format!("cannot be \"{typed}\"; {}", suggest(typed, &names))),
    }
}

/// What to say after an unknown name: the nearest known one, or else what there is.
pub fn suggest(typed: &str, known: &[impl AsRef<str>]) -> String {
    const MOST_LISTED: usize = 16;
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    match nearest(typed, &known) {
        Some(name) => format!("did you mean \"{name}\"?"),
        None if known.is_empty() => "there are none yet".to_string(),
        None if known.len() > MOST_LISTED => {
            format!("choose from {}, …", known[..MOST_LISTED].join(", "))
        }
        None => format!("choose from {}", known.join(", ")),
    }
}

/// The known name that is a few slips away from the typed one, or that holds it.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let letters = typed.trim_start_matches('-').chars().count();
    let scored = known.iter().map(|&name| (edit_distance(&typed, &name.to_lowercase()), name));
    scored
        .filter(|(slips, name)| {
            *slips <= letters.div_ceil(3) || (letters >= 3 && name.contains(&typed))
        })
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, name)| name)
}

/// Counts insertions, deletions, replacements and swaps of neighbours.
fn edit_distance(a: &str, b: &str) -> usize {
    let (a, b): (Vec<char>, Vec<char>) = (a.chars().collect(), b.chars().collect());
    let mut rows: Vec<Vec<usize>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let replaced = rows[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            rows[i][j] = replaced.min(rows[i - 1][j] + 1).min(rows[i][j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                rows[i][j] = rows[i][j].min(rows[i - 2][j - 2] + 1);
            }
        }
    }
    rows[a.len()][b.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_find_their_word_and_strangers_find_none() {
        let known = ["test", "stress", "time_limit", "boj9663"];
        for (typed, meant) in [
            ("tset", Some("test")),
            ("stres", Some("stress")),
            ("TimeLimit", Some("time_limit")),
            ("9663", Some("boj9663")),
            ("banana", None),
        ] {
            assert_eq!(nearest(typed, &known), meant, "{typed}");
        }
    }
}

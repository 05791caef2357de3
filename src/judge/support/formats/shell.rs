//! Command lines as text. No shell ever runs them.

/// Splits at spaces, and honours both kinds of quote. A backslash is an ordinary character, as in
/// a Windows path, except before a quote or an unquoted space.
pub fn split(line: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        let literal = match (c, open_quote) {
            (_, None) if c.is_whitespace() => {
                words.extend(word.take());
                continue;
            }
            ('"' | '\'', None) => open_quote.replace(c),
            _ if open_quote == Some(c) => open_quote.take().and(None),
            ('\\', None) => chars.next_if(|next| "\"' ".contains(*next)).or(Some(c)),
            ('\\', Some('"')) => chars.next_if_eq(&'"').or(Some(c)),
            _ => Some(c),
        };
        word.get_or_insert_with(String::new).extend(literal);
    }
    match open_quote {
        Some(quote) => Err(format!("has a {quote} that is never closed")),
        None => Ok(words.into_iter().chain(word).collect()),
    }
}

/// A word that can be pasted into a shell. Double quotes are preferred, since Windows knows them too.
pub fn quote(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-./:=+,".contains(c)) {
        word.to_string()
    } else if word.contains(['"', '$', '`', '!']) || word.contains("\\\\") || word.ends_with('\\') {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_nothing_else_is_special() {
        for (line, words) in [
            ("  python3  sol.py ", &["python3", "sol.py"][..]),
            (r#"a "b c" 'd "e' """#, &["a", "b c", "d \"e", ""]),
            (r#"C:\bin\a.exe my\ file "say \"hi\"""#, &[r"C:\bin\a.exe", "my file", "say \"hi\""]),
            ("a $HOME;b >c", &["a", "$HOME;b", ">c"]),
        ] {
            assert_eq!(split(line).unwrap(), words);
        }
        assert!(split("a 'b").is_err());
    }

    #[test]
    fn a_quoted_word_expands_to_nothing_else() {
        for (word, quoted) in
            [("a/별.c", "a/별.c"), ("a b", "\"a b\""), ("$(it's)", r"'$(it'\''s)'"), ("", "\"\"")]
        {
            assert_eq!(quote(word), quoted);
        }
    }
}

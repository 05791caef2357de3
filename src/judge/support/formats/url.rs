//! Takes a web address apart, far enough to tell which site it is on, and reads and writes the
//! percent-encoding of its parts.

/// Splits `https://a.example/b/c` into `a.example` and `b/c`.
pub fn split(url: &str) -> Option<(&str, &str)> {
    let (_scheme, rest) = url.split_once("://")?;
    Some(rest.split_once('/').unwrap_or((rest, "")))
}

/// The host's name, in lower case and with no user or port.
pub fn host(url: &str) -> Option<String> {
    let (before_path, _) = split(url)?;
    // A browser also ends the host at a query, a fragment or a backslash.
    let authority = before_path.split(['?', '#', '\\']).next()?;
    let after_user = authority.rsplit('@').next()?;
    Some(without_port(after_user).to_lowercase())
}

/// Whether an address is on a site, or on a host below it, as `open.kattis.com` is below
/// `kattis.com`. Ports are not compared.
pub fn is_on(url: &str, site: &str) -> bool {
    let host = host(url).unwrap_or_default();
    let site = without_port(site);
    host == site || host.ends_with(&format!(".{site}"))
}

fn without_port(host: &str) -> &str {
    match host.split_once(':') {
        Some((name, _port)) => name,
        None => host,
    }
}

/// Whether a browser would open this address as a page, and not run it or read a file.
pub fn is_web_address(url: &str) -> bool {
    url.starts_with("https://") || url.starts_with("http://")
}

/// Makes any text one segment of a path, or one value of a query.
pub fn encode(text: &str) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b"-_.".contains(&byte) {
            encoded.push(char::from(byte));
        } else {
            encoded += &format!("%{byte:02X}");
        }
    }
    encoded
}

/// `None` if an escape is broken, or the bytes are not UTF-8.
pub fn decode(encoded: &str) -> Option<String> {
    let mut bytes = Vec::new();
    let mut rest = encoded.bytes();
    while let Some(byte) = rest.next() {
        if byte == b'%' {
            let high = char::from(rest.next()?).to_digit(16)?;
            let low = char::from(rest.next()?).to_digit(16)?;
            bytes.push((16 * high + low) as u8);
        } else {
            bytes.push(byte);
        }
    }
    String::from_utf8(bytes).ok()
}

/// The names and values of a query or a form, such as `a=1&b=x+y`.
pub fn fields(encoded: &str) -> Option<Vec<(String, String)>> {
    let mut fields = Vec::new();
    for field in encoded.replace('+', " ").split_terminator('&') {
        let (name, value) = field.split_once('=').unwrap_or((field, ""));
        fields.push((decode(name)?, decode(value)?));
    }
    Some(fields)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_segment_keeps_no_character_that_an_address_gives_a_meaning() {
        assert_eq!(encode("a_1/?#% 별"), "a_1%2F%3F%23%25%20%EB%B3%84");
        assert_eq!(decode("a_1%2f%EB%B3%84+").unwrap(), "a_1/별+");
    }

    #[test]
    fn a_broken_escape_is_refused() {
        for broken in ["%", "%4", "%+4", "%zz", "%FF"] {
            assert_eq!(decode(broken), None, "{broken}");
        }
    }

    #[test]
    fn a_plus_in_a_form_is_a_space() {
        let expected = [("a".into(), "1 + 2=3".into()), ("b".into(), String::new())];
        assert_eq!(fields("a=1+%2B+2=3&b").unwrap(), expected);
    }
}

//! Takes a web address apart, far enough to tell which site it is on.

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

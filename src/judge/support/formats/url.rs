//! Web addresses.

/// The host, and the rest after its slash.
pub fn split(url: &str) -> Option<(&str, &str)> {
    let rest = url.split_once("://")?.1;
    Some(rest.split_once('/').unwrap_or((rest, "")))
}

/// In lower case, and with no user or port.
pub fn host(url: &str) -> Option<String> {
    let authority = split(url)?.0.split(['?', '#', '\\']).next()?;
    Some(authority.rsplit('@').next()?.split(':').next()?.to_lowercase())
}

/// Whether an address is on a site, or on a host below it.
pub fn is_on(url: &str, site: &str) -> bool {
    let (host, site) = (host(url).unwrap_or_default(), site.split(':').next().unwrap_or(site));
    host.strip_suffix(site).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'))
}

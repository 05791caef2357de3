//! Web addresses.

/// The host, and the rest after its slash.
pub fn split(url: &str) -> Option<(&str, &str)> {
    let rest = url.split_once("://")?.1;
    Some(rest.split_once('/').unwrap_or((rest, "")))
}

/// Whether an address is on a site, or on a host below it.
pub fn is_on(url: &str, site: &str) -> bool {
    let url = url.to_lowercase();
    let prefix = split(&url).and_then(|(host, _)| host.strip_suffix(site));
    prefix.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'))
}

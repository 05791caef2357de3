//! Lets only the user in. The page can run code, so each check stops one way to reach it:
//!
//! | check | stops |
//! |---|---|
//! | the key, or its cookie | Another user of this machine. |
//! | `Host` | A site whose name has been pointed at this machine (DNS rebinding). |
//! | `Origin`, `Sec-Fetch-Site` | A page on another local port. A browser sends it our cookie, since a cookie has no port. |

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::Addresses;
use crate::support::browser::loopback;
use crate::support::formats::http::{Head, Refusal, FORBIDDEN};
use crate::support::process::unique_word;

const DEFAULT_PORT: u16 = 80;

pub struct Guard {
    port: u16,
    key: String,
    /// A second key, which is good for one request.
    ticket: String,
    is_ticket_used: AtomicBool,
}

impl Guard {
    pub fn new(port: u16) -> Guard {
        Guard { port, key: secret(), ticket: secret(), is_ticket_used: AtomicBool::new(false) }
    }

    pub fn addresses(&self) -> Addresses {
        let with_key = |key| format!("http://127.0.0.1:{}/?key={key}", self.port);
        Addresses { for_user: with_key(&self.key), for_browser: with_key(&self.ticket) }
    }

    /// Gives the cookie to set, if the request has come with a key.
    pub fn admit(&self, head: &Head) -> Result<Option<String>, Refusal> {
        let hosts: Vec<&str> = head.values("host").collect();
        let host = match hosts[..] {
            [host] if self.is_our_host(host) => host,
            _ => return Err(Refusal::new(FORBIDDEN, "this is not the address that was printed")),
        };
        if !head.values("origin").all(|origin| origin.strip_prefix("http://") == Some(host)) {
            return Err(from_another_site());
        }
        if self.takes_key(head) {
            let name = self.cookie_name();
            return Ok(Some(format!("{name}={}; Path=/; HttpOnly; SameSite=Strict", self.key)));
        }
        if !self.has_cookie(head) {
            return Err(Refusal::new(
                FORBIDDEN,
                "Open the whole address that `dojang web` printed. It has a new key at each start.",
            ));
        }
        // `none` means that the user has typed the address, or chosen a bookmark.
        if !head.values("sec-fetch-site").all(|site| site == "same-origin" || site == "none") {
            return Err(from_another_site());
        }
        Ok(None)
    }

    fn is_our_host(&self, host: &str) -> bool {
        let port = format!(":{}", self.port);
        match host.strip_suffix(&port) {
            Some(name) => loopback::NAMES.contains(&name),
            None => self.port == DEFAULT_PORT && loopback::NAMES.contains(&host),
        }
    }

    /// Whether the address has a good key. That uses up the ticket.
    fn takes_key(&self, head: &Head) -> bool {
        let Some((_, query)) = head.path.split_once('?') else { return false };
        let Some(key) = query.split('&').find_map(|field| field.strip_prefix("key=")) else {
            return false;
        };
        if is_same_secret(key, &self.ticket) {
            return !self.is_ticket_used.swap(true, SeqCst);
        }
        is_same_secret(key, &self.key)
    }

    fn has_cookie(&self, head: &Head) -> bool {
        let start = format!("{}=", self.cookie_name());
        let cookies = head.values("cookie").flat_map(|header| header.split(';'));
        let mut ours = cookies.filter_map(|cookie| cookie.trim().strip_prefix(&start));
        ours.any(|value| is_same_secret(value, &self.key))
    }

    /// With the port in the name, the pages of two workspaces can be open at once.
    fn cookie_name(&self) -> String {
        format!("dojang-{}", self.port)
    }
}

fn from_another_site() -> Refusal {
    Refusal::new(FORBIDDEN, "this request came from another site")
}

/// Each word is a hash under a 128-bit key that std draws from the system's secure source.
fn secret() -> String {
    unique_word() + &unique_word()
}

/// Takes the same time wherever the two differ, so the time tells nothing of the secret.
fn is_same_secret(given: &str, secret: &str) -> bool {
    let mut differences = 0;
    for (given_byte, secret_byte) in given.bytes().zip(secret.bytes()) {
        differences |= given_byte ^ secret_byte;
    }
    given.len() == secret.len() && differences == 0
}

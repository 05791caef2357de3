//! What is known of an online judge: from us, and from `[judges."HOST"]` in `dojang.toml`.

use std::path::Path;

use crate::support::disk::{config, files};
use crate::support::error::Result;
use crate::support::formats::url;
use crate::support::limits::Size;

/// The libraries that AtCoder has installed, of those that a user may also have a copy of.
const AT_CODER: &str = "atcoder boost Eigen absl ac_library proconio proconio_derive alga amplify \
    ascii bitset_fixed bitvec counter easy_ext either fixedbitset glidesort hashbag im_rc indexing \
    indexmap itertools itertools_num lazy_static libm maplit memoise multimap multiversion nalgebra \
    ndarray num num_bigint num_complex num_derive num_integer num_iter num_rational num_traits \
    omniswap once_cell ordered_float pathfinding permutohedron petgraph rand rand_chacha rand_core \
    rand_distr rand_hc rand_pcg rand_xorshift recur_fn regex rustc_hash smallvec static_assertions \
    superslice tap text_io thiserror varisat numpy scipy networkx sympy sortedcontainers \
    more_itertools numba bitarray mpmath gmpy2";

#[derive(Default)]
pub struct Site {
    pub host: String,
    /// The command that submits a file.
    pub send: Vec<String>,
    pub provides: Vec<String>,
    source_limit: Option<Size>,
}

impl Site {
    /// The judge at an address. `folder` holds `dojang.toml`.
    pub fn at(url: &str, folder: &Path) -> Result<Site> {
        let host = url::host(url).unwrap_or_default();
        let mut site = Site { host, ..Site::default() };
        if url::is_on(url, "atcoder.jp") {
            site.provides = AT_CODER.split_whitespace().map(String::from).collect();
        }
        let paths = files::list(folder).unwrap_or_default();
        let Some(path) = files::named(&paths, "dojang.toml") else { return Ok(site) };
        let mut entries = Vec::new();
        config::read(path, |entry| match &entry.path[..] {
            [table, host, key] if table == "judges" => {
                entries.extend(
                    url::is_on(url, host).then(|| (host.len(), key.clone(), entry.value.clone())),
                );
                Site::default().set(key, &entry.value)
            }
            [table, ..] if table == "judges" => {
                Err("put this under a line such as [judges.\"open.kattis.com\"], with the quotes"
                    .into())
            }
            _ => Ok(()),
        })?;
        // `open.kattis.com` wins over `kattis.com`.
        entries.sort_by_key(|(length, ..)| *length);
        entries.iter().for_each(|(_, key, value)| drop(site.set(key, value)));
        Ok(site)
    }

    fn set(
        &mut self,
        key: &str,
        value: &crate::support::formats::toml::Value,
    ) -> std::result::Result<(), String> {
        let taken = match key {
            "send" => config::command(value, &["{file}", "{id}", "{url}"]).map(|it| self.send = it),
            "provides" => config::list(value).map(|names| self.provides.extend(names)),
            "source_limit" => config::within(value, 1.0, 16_384.0, " KiB")
                .map(|kib| self.source_limit = Some(Size((kib * 1024.0) as u64))),
            _ => return Err(config::unknown_key(key, &["send", "provides", "source_limit"])),
        };
        taken.map_err(|mistake| format!("{key} {mistake}"))
    }

    /// What it is sure to take. With no limit set, that is Codeforces's.
    pub fn safe_size(&self) -> Size {
        self.source_limit.unwrap_or(Size(64 << 10))
    }

    /// With no limit set, that is Baekjoon's. Few judges take more.
    pub fn largest_size(&self) -> Size {
        self.source_limit.unwrap_or(Size(512 << 10))
    }
}

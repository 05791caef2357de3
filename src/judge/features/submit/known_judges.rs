//! The online judges whose rules Dojang knows without any setting.

use crate::support::formats::url;
use crate::support::limits::Size;

#[derive(PartialEq)]
pub struct KnownJudge {
    pub name: &'static str,
    /// The hosts below this one count too.
    host: &'static str,
    /// The largest file that the judge takes.
    pub source_limit: Size,
    /// Whether the judge builds with the macro `ONLINE_JUDGE` defined.
    pub defines_online_judge: bool,
    /// Whether the judge is sure to have only each language's standard library.
    pub has_no_extra_libraries: bool,
    /// Whether the judge runs whichever class has `main`, and not a class of a fixed name.
    pub finds_main_class: bool,
}

pub const CODEFORCES: KnownJudge =
    KnownJudge { has_no_extra_libraries: true, ..judge("Codeforces", "codeforces.com", 64) };

pub const ATCODER: KnownJudge = judge("AtCoder", "atcoder.jp", 512);

pub const BAEKJOON: KnownJudge = judge("Baekjoon", "acmicpc.net", 512);

pub const CSES: KnownJudge =
    KnownJudge { defines_online_judge: false, ..judge("CSES", "cses.fi", 128) };

pub const KATTIS: KnownJudge = KnownJudge {
    defines_online_judge: false,
    finds_main_class: true,
    ..judge("Kattis", "kattis.com", 128)
};

const ALL: &[KnownJudge] = &[CODEFORCES, ATCODER, BAEKJOON, CSES, KATTIS];

/// A judge with the usual rules.
const fn judge(name: &'static str, host: &'static str, source_limit_kib: u64) -> KnownJudge {
    KnownJudge {
        name,
        host,
        source_limit: Size(source_limit_kib * 1024),
        defines_online_judge: true,
        has_no_extra_libraries: false,
        finds_main_class: false,
    }
}

impl KnownJudge {
    pub fn at(url: &str) -> Option<&'static KnownJudge> {
        ALL.iter().find(|judge| judge.serves(url))
    }

    pub fn serves(&self, url: &str) -> bool {
        url::is_on(url, self.host)
    }
}

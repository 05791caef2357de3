//! Cases that are stored as `.gz` files.

use crate::support::*;

/// A gzip file that holds a short text in one stored block (RFC 1951 and 1952).
fn gzip(text: impl AsRef<[u8]>) -> Vec<u8> {
    let text = text.as_ref();
    let length = u16::try_from(text.len()).unwrap();
    let mut checksum = u32::MAX;
    for &byte in text {
        checksum ^= u32::from(byte);
        for _ in 0..8 {
            checksum = (checksum >> 1) ^ (0xedb8_8320 * (checksum & 1));
        }
    }
    let mut file = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x01".to_vec();
    file.extend(length.to_le_bytes());
    file.extend((!length).to_le_bytes());
    file.extend(text);
    file.extend((!checksum).to_le_bytes());
    file.extend(u32::from(length).to_le_bytes());
    file
}

/// The problem `twice`, with a compressed sample and a case whose answer alone is compressed.
fn problem() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/twice.rs", rust(DOUBLER));
    sandbox.write("testdata/twice/sample_1.in.gz", gzip("\u{feff}2100\r\n"));
    sandbox.write("testdata/twice/sample_1.out.gz", gzip("4200\r\n"));
    sandbox.write("testdata/twice/small.in", "3\n");
    sandbox.write("testdata/twice/small.out.gz", gzip("6\n"));
    sandbox
}

#[test]
fn a_compressed_file_is_decompressed_once_and_again_when_it_changes() {
    let sandbox = problem();
    assert_eq!(sandbox.dojang("test twice").cases(), ["AC sample_1", "AC small"]);
    let cached = sandbox.names("../cache/cases");
    assert!(!cached.is_empty());
    sandbox.dojang("test twice").is("AC");
    assert_eq!(sandbox.names("../cache/cases"), cached);

    sandbox.write("testdata/twice/sample_1.in.gz", gzip("\u{feff}2101\r\n"));
    sandbox.dojang("test twice").is("WA").says("2101").says("4200").says("4202");
}

#[test]
fn every_command_reads_the_text_of_a_compressed_case() {
    let sandbox = problem();
    sandbox.dojang("show twice").exits(0).says("2100").says("4200");
    assert_eq!(sandbox.dojang("run twice --case sample_1").exits(0).stdout, "4200\n");
    sandbox.dojang("bench twice --runs 1").exits(0);
    sandbox.dojang("shape twice").exits(0).says("..");

    sandbox.write("testdata/twice/problem.toml", "shape = 'n:1..2000'\n");
    sandbox.dojang("shape twice").exits(1).says("found \"2100\"");
    sandbox.dojang("verify twice").exits(2).says("found \"2100\"");
    sandbox.dojang("probe twice").exits(0);
}

#[test]
fn stress_tries_the_reference_on_a_compressed_sample_and_shrinks_a_compressed_case() {
    let sandbox = problem();
    sandbox.write("testdata/twice/problem.toml", "shape = 'n:1..3000'\n");
    sandbox.write("mine.rs", rust("println!(\"{}\", 2 * n.min(9))"));
    sandbox.dojang("stress twice --solution mine.rs --case sample_1").exits(1).says("│ 10\n");

    sandbox.write("src/bin/twice.rs", rust("println!(\"0\")"));
    sandbox.dojang("stress twice --solution mine.rs").exits(2).says("itself wrong on sample_1");
}

#[test]
fn a_damaged_file_is_named_and_leaves_nothing_in_the_cache() {
    let whole = gzip("2100\n");
    let mut altered = whole.clone();
    altered[15] = b'3';
    for (file, cause) in [
        (whole[..whole.len() - 3].to_vec(), "damaged"),
        (altered, "its checksum is wrong"),
        (b"2100\n".to_vec(), "something other than gzip"),
        (gzip(b"\xf3\xe4"), "is not UTF-8"),
    ] {
        let sandbox = problem();
        sandbox.write("testdata/twice/sample_1.in.gz", file);
        for line in ["test twice --case sample_1", "shape twice"] {
            sandbox.dojang(line).exits(2).says("sample_1.in.gz").says(cause);
        }
        assert_eq!(sandbox.names("../cache/cases"), [""; 0]);
    }
}

#[test]
fn a_new_case_cannot_take_the_name_of_a_compressed_one() {
    let sandbox = problem();
    sandbox.write("new", "5\n");
    sandbox.dojang("add twice sample_1 --input new").exits(2).says("already has a case");
}

#[test]
fn compressed_cases_pair_with_each_other_and_with_plain_ones() {
    if !has("gzip") {
        return;
    }
    for (folder, answer, description) in
        [("", "out", ""), ("", "ans", "problem.toml"), ("data/secret/", "ans", "problem.yaml")]
    {
        let sandbox = Sandbox::new();
        let path = |name: &str| format!("p/{folder}{}", name.replace("ANSWER", answer));
        for number in 1..=5 {
            sandbox.case(&path(&number.to_string()), answer, number, number.min(4));
        }
        if !description.is_empty() {
            sandbox.write(&format!("p/{description}"), "");
        }
        let mut gzip = std::process::Command::new("gzip");
        gzip.current_dir(sandbox.path("")).arg("-k");
        let compressed = ["1.in", "1.ANSWER", "2.in", "3.ANSWER", "5.ANSWER"].map(path);
        succeed(gzip.args(&compressed).args(["4.in", "4.ANSWER"].map(path)));
        for name in compressed {
            sandbox.remove(&name);
        }

        let said = sandbox.dojang_on_actor("test --data p --time-limit 2", "echo");
        let expected = ["AC #1", "AC #2", "AC #3", "AC #4", "WA #5"];
        assert_eq!(said.is("WA").cases(), expected.map(|line| line.replace('#', folder)));
    }
}

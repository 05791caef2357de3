//! Replays the Hanoi moves on three simulated pegs.

use std::fs::File;

use crate::{binary, output_of};

/// Odd and even heights, on both sides of where the solutions start to print ready blocks.
const HEIGHTS: std::ops::RangeInclusive<u32> = 1..=18;

#[test]
fn the_listed_moves_carry_the_tower_from_a_to_c() {
    for disks in HEIGHTS.chain([21]) {
        let output = output_of("hanoi_path", disks);
        let list = output.strip_prefix("[[").unwrap().strip_suffix("]]\n").unwrap();
        replay(disks, list.split("], [").map(parse_listed_move));
    }
}

/// Past 20 disks, a pipe and a file are written in different ways.
#[test]
fn a_tall_tower_gives_the_same_list_in_a_file_as_in_a_pipe() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let input = folder.join("tall.in");
    let output = folder.join("tall.out");
    std::fs::write(&input, "21\n").unwrap();
    let mut command = std::process::Command::new(binary("hanoi_path"));
    command.stdin(File::open(input).unwrap()).stdout(File::create(&output).unwrap());
    assert!(command.status().unwrap().success());
    assert!(std::fs::read_to_string(output).unwrap() == output_of("hanoi_path", 21));
}

#[test]
fn the_numbered_moves_carry_the_tower_from_1_to_3() {
    for disks in HEIGHTS {
        let output = output_of("boj11729", disks);
        let (count, moves) = output.split_once('\n').unwrap();
        assert_eq!(count, moves.lines().count().to_string());
        replay(disks, moves.split_inclusive('\n').map(parse_numbered_move));
    }
}

/// The pegs are numbered from 0.
struct Move {
    from: u8,
    to: u8,
}

/// Reads `'A', 'C'`.
fn parse_listed_move(text: &str) -> Move {
    match *text.as_bytes() {
        [b'\'', from, b'\'', b',', b' ', b'\'', to, b'\''] => {
            Move { from: from - b'A', to: to - b'A' }
        }
        _ => panic!("not a move: {text:?}"),
    }
}

/// Reads the line `1 3`.
fn parse_numbered_move(line: &str) -> Move {
    match *line.as_bytes() {
        [from, b' ', to, b'\n'] => Move { from: from - b'1', to: to - b'1' },
        _ => panic!("not a move: {line:?}"),
    }
}

/// Checks that the moves are legal, are as few as possible, and carry the tower to the last peg.
fn replay(disks: u32, moves: impl Iterator<Item = Move>) {
    let tower: Vec<u32> = (1..=disks).rev().collect();
    let mut pegs = [tower.clone(), vec![], vec![]];
    let mut count = 0;
    for Move { from, to } in moves {
        let disk = pegs[usize::from(from)].pop().expect("a move from an empty peg");
        let target = &mut pegs[usize::from(to)];
        if let Some(&top) = target.last() {
            assert!(top > disk, "a larger disk on a smaller");
        }
        target.push(disk);
        count += 1;
    }
    assert_eq!(pegs, [vec![], vec![], tower]);
    assert_eq!(count, (1 << disks) - 1, "{disks} disks took more moves than they need");
}

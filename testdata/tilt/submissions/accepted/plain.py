# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    rows, _ = ints()
    board = [input() for _ in range(rows)]
    for tilt in input():
        if tilt in "UD":
            board = ["".join(column) for column in zip(*board)]
        board = [
            "#".join("".join(sorted(part, reverse=tilt in "LU")) for part in line.split("#"))
            for line in board
        ]
        if tilt in "UD":
            board = ["".join(row) for row in zip(*board)]
    print("\n".join(board))


main()

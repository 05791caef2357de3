# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    sums = []
    for _ in range(int(input())):
        a, b = ints()
        sums.append(a + b)
    print(*sums, sep="\n")


main()

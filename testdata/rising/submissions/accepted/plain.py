# The method of the editorial, in plain Python.

import sys
from bisect import bisect_left


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    input()
    ends: list[int] = []
    for number in ints():
        place = bisect_left(ends, number)
        ends[place : place + 1] = [number]
    print(len(ends))


main()

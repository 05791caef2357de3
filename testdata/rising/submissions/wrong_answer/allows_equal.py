# Equal numbers are allowed to follow each other.

import sys
from bisect import bisect_right


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    input()
    ends: list[int] = []
    for number in ints():
        place = bisect_right(ends, number)
        ends[place : place + 1] = [number]
    print(len(ends))


main()

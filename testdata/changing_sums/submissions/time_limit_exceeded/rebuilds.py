# All the prefix sums are worked out again after each change.

import sys
from itertools import accumulate


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, events = ints()
    numbers = ints()
    sums = [0, *accumulate(numbers)]
    for _ in range(events):
        kind, a, b = ints()
        if kind == 0:
            numbers[a] += b
            sums = [0, *accumulate(numbers)]
        else:
            print(sums[b] - sums[a])


main()

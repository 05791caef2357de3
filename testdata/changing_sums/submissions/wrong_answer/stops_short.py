# A change never reaches the last entry of the tree.

import sys
from itertools import accumulate


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, events = ints()
    sums = [0, *accumulate(ints())]
    tree = [sums[index] - sums[index & (index - 1)] for index in range(count + 1)]

    def prefix(length: int) -> int:
        total = 0
        while length > 0:
            total += tree[length]
            length &= length - 1
        return total

    for _ in range(events):
        kind, a, b = ints()
        if kind == 0:
            index = a + 1
            while index < count:
                tree[index] += b
                index += index & -index
        else:
            sys.stdout.write(f"{prefix(b) - prefix(a)}\n")


main()

# Each question looks at its whole range.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, events = ints()
    numbers = ints()
    for _ in range(events):
        kind, a, b = ints()
        if kind == 1:
            numbers[a - 1] = b
        else:
            print(min(numbers[a - 1 : b]))


main()

# Every number is tried after every earlier one.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    input()
    numbers = ints()
    lengths: list[int] = []
    for number in numbers:
        before = (length for length, other in zip(lengths, numbers) if other < number)
        lengths.append(1 + max(before, default=0))
    print(max(lengths))


main()

# Putting each stone on the lighter pile, the heaviest first, can miss the best split.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    input()
    difference = 0
    for weight in sorted(ints(), reverse=True):
        difference = abs(difference - weight)
    print(difference)


main()

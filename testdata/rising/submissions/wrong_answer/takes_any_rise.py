# It keeps every number that is above the last one kept, which can block a longer rise.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    input()
    length = last = 0
    for number in ints():
        if number > last:
            length, last = length + 1, number
    print(length)


main()

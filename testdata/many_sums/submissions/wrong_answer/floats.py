# The numbers pass through floating point, which loses their last digits.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    sums = []
    for _ in range(int(input())):
        a, b = ints()
        sums.append(int(float(a) + float(b)))
    print(*sums, sep="\n")


main()

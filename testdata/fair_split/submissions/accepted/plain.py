# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    input()
    weights = ints()
    sums = [0]
    for weight in weights:
        sums += [total + weight for total in sums]
    whole = sum(weights)
    print(min(abs(whole - 2 * total) for total in sums))


main()

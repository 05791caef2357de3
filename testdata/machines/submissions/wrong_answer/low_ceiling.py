# The search starts from an upper bound that can be below the answer.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, wanted = ints()
    periods = ints()
    too_short, enough = 0, 10**9
    while enough - too_short > 1:
        middle = (too_short + enough) // 2
        if sum([middle // period for period in periods]) >= wanted:
            enough = middle
        else:
            too_short = middle
    print(enough)


main()

# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, wanted = ints()
    periods = ints()
    too_short, enough = 0, wanted * min(periods)
    while enough - too_short > 1:
        middle = (too_short + enough) // 2
        if sum([middle // period for period in periods]) >= wanted:
            enough = middle
        else:
            too_short = middle
    print(enough)


main()

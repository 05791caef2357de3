# Always taking the largest coin that fits can use too many, or get stuck.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, left = ints()
    used = 0
    for coin in sorted(ints(), reverse=True):
        used += left // coin
        left %= coin
    print(-1 if left else used)


main()

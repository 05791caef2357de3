# When the amount cannot be paid, it prints its stand-in for infinity.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, target = ints()
    coins = ints()
    never = 10**9
    best = [0] + [never] * target
    for amount in range(1, target + 1):
        options = [best[amount - coin] for coin in coins if coin <= amount]
        if options:
            best[amount] = min(never, min(options) + 1)
    print(best[target])


main()

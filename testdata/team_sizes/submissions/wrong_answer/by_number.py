# It assumes that a boss always has a lower number than those below.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count = int(input())
    boss = [0, 0] + ints()
    team = [0] * (count + 1)
    for person in range(count, 1, -1):
        team[boss[person]] += team[person] + 1
    print(*team[1:])


main()

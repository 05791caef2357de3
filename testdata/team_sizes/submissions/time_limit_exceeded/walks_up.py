# Every person walks all the way up to the top.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count = int(input())
    boss = [0, 0] + ints()
    team = [0] * (count + 1)
    for person in range(2, count + 1):
        while person > 1:
            person = boss[person]
            team[person] += 1
    print(*team[1:])


main()

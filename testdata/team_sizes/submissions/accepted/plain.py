# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count = int(input())
    boss = [0, 0] + ints()
    reports: list[list[int]] = [[] for _ in range(count + 1)]
    for person in range(2, count + 1):
        reports[boss[person]].append(person)
    order = [1]
    for person in order:
        order += reports[person]
    team = [0] * (count + 1)
    for person in reversed(order):
        team[boss[person]] += team[person] + 1
    print(*team[1:])


main()

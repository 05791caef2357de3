# It gives up only when no task can come first, and misses a circle of rules further on.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, rules = ints()
    after: list[list[int]] = [[] for _ in range(count + 1)]
    waiting = [0] * (count + 1)
    for _ in range(rules):
        first, second = ints()
        after[first].append(second)
        waiting[second] += 1
    order = [task for task in range(1, count + 1) if waiting[task] == 0]
    for task in order:
        for follower in after[task]:
            waiting[follower] -= 1
            if waiting[follower] == 0:
                order.append(follower)
    if not order:
        print("IMPOSSIBLE")
    else:
        print(*order)


main()

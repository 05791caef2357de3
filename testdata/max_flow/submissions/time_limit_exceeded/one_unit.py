# Each path carries only one unit, and the flow can be billions.

import sys
from collections import Counter


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    sink, count = ints()
    room: list[Counter[int]] = [Counter() for _ in range(sink + 1)]
    for _ in range(count):
        a, b, capacity = ints()
        room[a][b] += capacity
    total = 0
    while True:
        came_from = {1: 1}
        queue = [1]
        for junction in queue:
            for other, left in room[junction].items():
                if left > 0 and other not in came_from:
                    came_from[other] = junction
                    queue.append(other)
        if sink not in came_from:
            break
        path, junction = [], sink
        while junction != 1:
            path.append((came_from[junction], junction))
            junction = came_from[junction]
        amount = 1
        for a, b in path:
            room[a][b] -= amount
            room[b][a] += amount
        total += amount
    print(total)


main()

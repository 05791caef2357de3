# It counts the cells of the way, where the steps are asked for.

import sys
from collections import deque


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    rows, columns = ints()
    width = columns + 1
    cells = " " * width + " ".join(input() for _ in range(rows)) + " " * (width + 1)
    goal = rows * width + columns - 1
    seen = [[False] * len(cells) for _ in range(2)]
    seen[0][width] = True
    queue = deque([(width, 0, 1)])
    while queue:
        cell, broken, steps = queue.popleft()
        if cell == goal:
            print(steps)
            return
        for other in (cell - 1, cell + 1, cell - width, cell + width):
            walls = broken + (cells[other] == "#")
            if walls < 2 and cells[other] != " " and not seen[walls][other]:
                seen[walls][other] = True
                queue.append((other, walls, steps + 1))
    print(-1)


main()

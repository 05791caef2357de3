# There is a whole search for each wall that might be broken.

import sys
from collections import deque


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    rows, columns = ints()
    width = columns + 1
    cells = " " * width + " ".join(input() for _ in range(rows)) + " " * (width + 1)
    goal = rows * width + columns - 1
    lengths = []
    for wall in [0] + [cell for cell, kind in enumerate(cells) if kind == "#"]:
        steps = {width: 0}
        queue = deque([width])
        while queue:
            cell = queue.popleft()
            for other in (cell - 1, cell + 1, cell - width, cell + width):
                if (cells[other] == "." or other == wall > 0) and other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        if goal in steps:
            lengths.append(steps[goal])
    print(min(lengths, default=-1))


main()

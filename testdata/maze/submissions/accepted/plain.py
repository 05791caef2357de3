# The method of the editorial, in plain Python.

import sys
from collections import deque


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    rows, columns = ints()
    width = columns + 1
    cells = "#" * width + "#".join(input() for _ in range(rows)) + "#" * (width + 1)
    start, goal = cells.index("A"), cells.index("B")
    steps = {"L": -1, "R": 1, "U": -width, "D": width}
    entered_by = [""] * len(cells)
    entered_by[start] = "A"
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for letter, step in steps.items():
            if cells[cell + step] != "#" and not entered_by[cell + step]:
                entered_by[cell + step] = letter
                queue.append(cell + step)
    if not entered_by[goal]:
        print("NO")
        return
    path = []
    while goal != start:
        path.append(entered_by[goal])
        goal -= steps[entered_by[goal]]
    print("YES", len(path), "".join(reversed(path)), sep="\n")


main()

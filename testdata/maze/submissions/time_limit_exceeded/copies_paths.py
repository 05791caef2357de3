# Every cell gets its own copy of the whole path so far.
# Sign: path + 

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
    seen = {start}
    queue: deque[tuple[int, list[str]]] = deque([(start, [])])
    while queue:
        cell, path = queue.popleft()
        if cell == goal:
            print("YES", len(path), "".join(path), sep="\n")
            return
        for letter, step in steps.items():
            if cells[cell + step] != "#" and cell + step not in seen:
                seen.add(cell + step)
                queue.append((cell + step, path + [letter]))
    print("NO")


main()

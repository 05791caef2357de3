# The flood goes only right and down, so an island that bends back is counted more than once.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    rows, columns = ints()
    width = columns + 1
    cells = list("#" * (width + 1) + "#".join(input() for _ in range(rows)) + "#" * (width + 2))
    steps = (1, width)

    def flood(start: int) -> None:
        stack = [start]
        cells[start] = "#"
        while stack:
            cell = stack.pop()
            for step in steps:
                if cells[cell + step] == ".":
                    cells[cell + step] = "#"
                    stack.append(cell + step)

    islands = 0
    for start in range(len(cells)):
        if cells[start] == ".":
            islands += 1
            flood(start)
    print(islands)


main()

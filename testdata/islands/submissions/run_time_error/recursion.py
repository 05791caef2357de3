# The flood calls itself once for each cell of a long island, which is too deep.
# Sign: RecursionError

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    rows, columns = ints()
    width = columns + 1
    cells = list("#" * (width + 1) + "#".join(input() for _ in range(rows)) + "#" * (width + 2))
    steps = (-1, 1, -width, width)

    def flood(start: int) -> None:
        cells[start] = "#"
        for step in steps:
            if cells[start + step] == ".":
                flood(start + step)

    islands = 0
    for start in range(len(cells)):
        if cells[start] == ".":
            islands += 1
            flood(start)
    print(islands)


main()

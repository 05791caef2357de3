# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, capacity = ints()
    items = list(zip(ints(), ints()))
    best = [0] * (capacity + 1)
    for weight, value in items:
        for room in range(capacity, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + value)
    print(best[capacity])


main()

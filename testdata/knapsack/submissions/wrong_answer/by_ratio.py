# Taking the items with the best value for their weight can leave room unused.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, room = ints()
    total = 0
    for weight, value in sorted(zip(ints(), ints()), key=lambda item: item[0] / item[1]):
        if weight <= room:
            room -= weight
            total += value
    print(total)


main()

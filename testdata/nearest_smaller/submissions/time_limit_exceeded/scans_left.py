# Each number scans the list to its left.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count = int(input())
    numbers = [0] + ints()
    for position in range(1, count + 1):
        left = position - 1
        while numbers[left] >= numbers[position]:
            left -= 1
        print(left, end=" ")


main()

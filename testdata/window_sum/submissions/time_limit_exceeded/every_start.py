# The sum is built up anew from every start.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, target = ints()
    numbers = ints()
    found = 0
    for left in range(count):
        total, right = 0, left
        while right < count and total < target:
            total += numbers[right]
            right += 1
        found += total == target
    print(found)


main()

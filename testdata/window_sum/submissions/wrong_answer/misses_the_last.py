# A stretch that ends with the last number is never counted.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, target = ints()
    numbers = ints()
    left = total = found = 0
    for right in range(count - 1):
        total += numbers[right]
        while total > target:
            total -= numbers[left]
            left += 1
        found += total == target
    print(found)


main()

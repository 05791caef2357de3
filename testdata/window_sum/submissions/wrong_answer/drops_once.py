# Only one number leaves the window for each that enters, even when the sum is still too large.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, target = ints()
    numbers = ints()
    left = total = found = 0
    for right in range(count):
        total += numbers[right]
        if total > target:
            total -= numbers[left]
            left += 1
        found += total == target
    print(found)


main()

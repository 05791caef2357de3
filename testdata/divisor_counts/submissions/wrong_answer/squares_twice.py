# The root of a square is counted twice.

import sys
from math import isqrt


def main() -> None:
    numbers = [int(sys.stdin.readline()) for _ in range(int(input()))]
    counts = [0] * (max(numbers) + 1)
    for d in range(1, isqrt(len(counts)) + 1):
        counts[d * d :: d] = [count + 2 for count in counts[d * d :: d]]
    print(*(counts[number] for number in numbers), sep="\n")


main()

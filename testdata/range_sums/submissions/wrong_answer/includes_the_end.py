# The number at position r is added too.

import sys
from itertools import accumulate


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, questions = ints()
    numbers = ints()
    prefix = [0, *accumulate(numbers)]
    answers = []
    for _ in range(questions):
        start, end = ints()
        answers.append(prefix[min(end + 1, len(numbers))] - prefix[start])
    print(*answers, sep="\n")


main()

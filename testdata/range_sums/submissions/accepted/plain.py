# The method of the editorial, in plain Python.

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
        answers.append(prefix[end] - prefix[start])
    print(*answers, sep="\n")


main()

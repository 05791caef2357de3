# Each question adds up its whole stretch.
# Sign: sum(

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    _, questions = ints()
    numbers = ints()
    answers = []
    for _ in range(questions):
        start, end = ints()
        answers.append(sum(numbers[start:end]))
    print(*answers, sep="\n")


main()

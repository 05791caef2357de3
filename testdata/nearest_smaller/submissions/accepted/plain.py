# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count = int(input())
    numbers = [0] + ints()
    stack = [0]
    answers = []
    for position in range(1, count + 1):
        while numbers[stack[-1]] >= numbers[position]:
            stack.pop()
        answers.append(stack[-1])
        stack.append(position)
    print(*answers)


main()

# Only one larger number is set aside, where there may be several.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count = int(input())
    numbers = [0] + ints()
    stack = [0]
    answers = []
    for position in range(1, count + 1):
        if numbers[stack[-1]] >= numbers[position]:
            stack.pop()
        answers.append(stack[-1])
        stack.append(position)
    print(*answers)


main()

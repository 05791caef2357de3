# Each closing bracket is given the oldest open one.

from collections import deque


def main() -> None:
    waiting: deque[int] = deque()
    lines = []
    for position, bracket in enumerate(input(), 1):
        if bracket == "(":
            waiting.append(position)
        else:
            lines.append(f"{waiting.popleft()} {position}")
    print("\n".join(lines))


main()

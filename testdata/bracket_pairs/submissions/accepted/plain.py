# The method of the editorial, in plain Python.

from collections import deque


def main() -> None:
    waiting: deque[int] = deque()
    lines = []
    for position, bracket in enumerate(input(), 1):
        if bracket == "(":
            waiting.append(position)
        else:
            lines.append(f"{waiting.pop()} {position}")
    print("\n".join(lines))


main()

# The positions are counted from 0.

from collections import deque


def main() -> None:
    waiting: deque[int] = deque()
    lines = []
    for position, bracket in enumerate(input()):
        if bracket == "(":
            waiting.append(position)
        else:
            lines.append(f"{waiting.pop()} {position}")
    print("\n".join(lines))


main()

# The method of the editorial, in plain Python.

from collections import deque


def main() -> None:
    players = deque(range(1, int(input()) + 1))
    order = []
    while players:
        players.append(players.popleft())
        order.append(players.popleft())
    print(*order)


main()

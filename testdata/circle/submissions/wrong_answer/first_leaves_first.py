# The first player leaves at once, without being passed over.

from collections import deque


def main() -> None:
    players = deque(range(1, int(input()) + 1))
    order = []
    while players:
        order.append(players.popleft())
        players.rotate(-1)
    print(*order)


main()

# Every lap begins with a player who stays, however the last lap ended.


def main() -> None:
    players = list(range(1, int(input()) + 1))
    order = []
    while len(players) > 1:
        order += players[1::2]
        players = players[::2]
    print(*order, *players)


main()

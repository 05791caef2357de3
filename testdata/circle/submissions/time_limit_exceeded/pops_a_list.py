# Taking the first item of a list moves all the others, every time.
# Sign: .pop(0)


def main() -> None:
    players = list(range(1, int(input()) + 1))
    order = []
    while players:
        players.append(players.pop(0))
        order.append(players.pop(0))
    print(*order)


main()

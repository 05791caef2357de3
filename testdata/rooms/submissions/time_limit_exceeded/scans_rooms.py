# Every room is looked at for every guest.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    stays = [ints() for _ in range(int(input()))]
    room_of = [0] * len(stays)
    vacated: list[int] = []
    for guest in sorted(range(len(stays)), key=lambda guest: stays[guest]):
        arrival, departure = stays[guest]
        room = next((room for room, day in enumerate(vacated) if day < arrival), len(vacated))
        vacated[room : room + 1] = [departure]
        room_of[guest] = room + 1
    print(len(vacated))
    print(*room_of)


main()

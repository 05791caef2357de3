# The method of the editorial, in plain Python.

import heapq
import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    stays = [ints() for _ in range(int(input()))]
    room_of = [0] * len(stays)
    occupied: list[tuple[int, int]] = []
    for guest in sorted(range(len(stays)), key=lambda guest: stays[guest]):
        arrival, departure = stays[guest]
        room = len(occupied) + 1
        if occupied and occupied[0][0] < arrival:
            room = heapq.heappop(occupied)[1]
        heapq.heappush(occupied, (departure, room))
        room_of[guest] = room
    print(len(occupied))
    print(*room_of)


main()

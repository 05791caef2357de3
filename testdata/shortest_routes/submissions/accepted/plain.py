# The method of the editorial, in plain Python.

import heapq
import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    towns, count = ints()
    roads: list[list[tuple[int, int]]] = [[] for _ in range(towns + 1)]
    for _ in range(count):
        start, end, length = ints()
        roads[start].append((end, length))
    best = [10**18] * (towns + 1)
    best[1] = 0
    heap = [(0, 1)]
    while heap:
        distance, town = heapq.heappop(heap)
        if distance > best[town]:
            continue
        for end, length in roads[town]:
            if distance + length < best[end]:
                best[end] = distance + length
                heapq.heappush(heap, (best[end], end))
    print(*best[1:])


main()

# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    towns, count = ints()
    offers = [ints() for _ in range(count)]
    parent = list(range(towns + 1))

    def find(item: int) -> int:
        while parent[item] != item:
            parent[item] = parent[parent[item]]
            item = parent[item]
        return item

    offers.sort(key=lambda offer: offer[2])
    total = accepted = 0
    for a, b, price in offers:
        a, b = find(a), find(b)
        if a != b:
            parent[a] = b
            total += price
            accepted += 1
    print(total if accepted == towns - 1 else "IMPOSSIBLE")


main()

# It prints a price even when some towns stay cut off.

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
    total = 0
    for a, b, price in offers:
        a, b = find(a), find(b)
        if a != b:
            parent[a] = b
            total += price
    print(total)


main()

# A cable moves one computer to the other group, and leaves the rest of its old group behind.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, events = ints()
    parent = list(range(count))

    def find(item: int) -> int:
        while parent[item] != item:
            parent[item] = parent[parent[item]]
            item = parent[item]
        return item

    for _ in range(events):
        kind, u, v = ints()
        if kind == 0:
            parent[u] = find(v)
        else:
            sys.stdout.write("1\n" if find(u) == find(v) else "0\n")


main()

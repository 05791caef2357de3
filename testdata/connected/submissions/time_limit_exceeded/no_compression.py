# The chains of pointers grow long, and each is followed in full every time.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, events = ints()
    parent = list(range(count))

    def find(item: int) -> int:
        while parent[item] != item:
            item = parent[item]
        return item

    for _ in range(events):
        kind, u, v = ints()
        if kind == 0:
            parent[find(u)] = find(v)
        else:
            sys.stdout.write("1\n" if find(u) == find(v) else "0\n")


main()

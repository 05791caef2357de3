# The method of the editorial, in plain Python.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    count, events = ints()
    tree = [0] * count + ints()
    for place in range(count - 1, 0, -1):
        tree[place] = min(tree[2 * place], tree[2 * place + 1])
    for _ in range(events):
        kind, a, b = ints()
        place = count + a - 1
        if kind == 1:
            tree[place] = b
            while place > 1:
                place //= 2
                tree[place] = min(tree[2 * place], tree[2 * place + 1])
            continue
        least, end = 10**9, count + b
        while place < end:
            if place % 2 == 1 and tree[place] < least:
                least = tree[place]
            if end % 2 == 1 and tree[end - 1] < least:
                least = tree[end - 1]
            place, end = (place + 1) // 2, end // 2
        sys.stdout.write(f"{least}\n")


main()

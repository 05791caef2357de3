# The method of the editorial, in plain Python.

import sys


def main() -> None:
    coins, fake = map(int, sys.stdin.read().split())

    def weighings(parts: int) -> int:
        count, left, place = 0, coins, fake
        while left > 1:
            pan = left // 2 if parts == 2 else (left + 2) // 3
            count += 1
            if place < 2 * pan:
                left, place = pan, place % pan
            else:
                left, place = left - 2 * pan, place - 2 * pan
        return count

    print(fake)
    print("one-by-one", max(fake, 1) if coins > 1 else 0)
    print("halves", weighings(2))
    print("thirds", weighings(3))


main()

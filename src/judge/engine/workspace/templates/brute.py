# The reference: slow, and plainly right. As it stands, it reads a count and that many numbers,
# and prints their sum.

import sys


def main() -> None:
    n, *numbers = map(int, sys.stdin.read().split())
    print(sum(numbers[:n]))


main()

# Each question multiplies all of its factors anew.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    prime = 10**9 + 7
    for _ in range(int(input())):
        a, b = ints()
        above = below = 1
        for k in range(min(b, a - b)):
            above = above * (a - k) % prime
            below = below * (k + 1) % prime
        print(above * pow(below, -1, prime) % prime)


main()

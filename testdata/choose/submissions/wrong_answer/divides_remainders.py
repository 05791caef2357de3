# One remainder is divided by another, which is not the remainder of the quotient.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    prime = 10**9 + 7
    questions = [ints() for _ in range(int(input()))]
    largest = max(a for a, _ in questions)
    factorial = [1] * (largest + 1)
    for k in range(1, largest + 1):
        factorial[k] = factorial[k - 1] * k % prime
    for a, b in questions:
        below = factorial[b] * factorial[a - b] % prime
        sys.stdout.write(f"{factorial[a] // below}\n")


main()

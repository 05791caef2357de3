# The number 1 is given two divisors, 1 and itself, which are the same.

import sys
from math import isqrt


def main() -> None:
    numbers = [int(sys.stdin.readline()) for _ in range(int(input()))]
    largest = max(numbers)
    factor = list(range(largest + 1))
    for d in range(isqrt(largest), 1, -1):
        factor[d * d :: d] = [d] * (largest // d - d + 1)
    answers = []
    for number in numbers:
        divisors = 1
        while number > 1:
            prime, power = factor[number], 0
            while number % prime == 0:
                number //= prime
                power += 1
            divisors *= power + 1
        answers.append(max(divisors, 2))
    print(*answers, sep="\n")


main()

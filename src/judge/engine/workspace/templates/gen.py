# Called as `gen SEED SIZE`, it prints one input. SIZE runs from 1 (tiny) to 100. As it stands,
# it prints a count and that many numbers.

import random
import sys


def main() -> None:
    seed, size = map(int, sys.argv[1:3])
    random.seed(seed)
    n = random.randint(1, size)
    print(n)
    print(*(random.randint(1, 10 * size) for _ in range(n)))


main()

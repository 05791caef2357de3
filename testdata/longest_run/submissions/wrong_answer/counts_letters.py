# It counts all the copies of a letter, whether or not they are neighbours.

from collections import Counter


def main() -> None:
    print(max(Counter(input()).values()))


main()

# Words with equal counts stay in the order in which they first came.

import sys
from collections import Counter


def main() -> None:
    words = sys.stdin.read().split()[1:]
    counts = Counter(words)
    ranking = sorted(counts, key=lambda word: -counts[word])
    print("\n".join(f"{word} {counts[word]}" for word in ranking))


main()

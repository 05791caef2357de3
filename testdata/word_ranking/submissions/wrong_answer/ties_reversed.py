# Words with equal counts come out in reverse dictionary order.

import sys
from collections import Counter


def main() -> None:
    words = sys.stdin.read().split()[1:]
    counts = Counter(words)
    ranking = sorted(counts, key=lambda word: (counts[word], word), reverse=True)
    print("\n".join(f"{word} {counts[word]}" for word in ranking))


main()

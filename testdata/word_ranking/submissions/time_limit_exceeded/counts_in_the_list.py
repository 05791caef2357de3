# Each word is counted by going through the whole list.
# Sign: .count(

import sys


def main() -> None:
    words = sys.stdin.read().split()[1:]
    counts = {word: words.count(word) for word in set(words)}
    ranking = sorted(counts, key=lambda word: (-counts[word], word))
    print("\n".join(f"{word} {counts[word]}" for word in ranking))


main()

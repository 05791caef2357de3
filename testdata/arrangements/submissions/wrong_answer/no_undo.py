# A letter stays marked as used after the search has come back from it.


def main() -> None:
    letters = sorted(input())
    used = [False] * len(letters)
    words = []

    def extend(word: str) -> None:
        if len(word) == len(letters):
            words.append(word)
        for index, letter in enumerate(letters):
            if not used[index]:
                used[index] = True
                extend(word + letter)

    extend("")
    words = sorted(set(words))
    print(len(words), *words, sep="\n")


main()

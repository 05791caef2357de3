# The method of the editorial, in plain Python.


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
                used[index] = False

    extend("")
    words = sorted(set(words))
    print(len(words), *words, sep="\n")


main()

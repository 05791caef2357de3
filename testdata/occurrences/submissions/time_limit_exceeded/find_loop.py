# Each search compares the whole pattern again, and there can be half a million of them.
# Sign: .find(


def main() -> None:
    text, pattern = input(), input()
    found, start = 0, text.find(pattern)
    while start >= 0:
        found, start = found + 1, text.find(pattern, start + 1)
    print(found)


main()

# An occurrence that overlaps the one before it is missed.


def main() -> None:
    text, pattern = input(), input()
    print(text.count(pattern))


main()

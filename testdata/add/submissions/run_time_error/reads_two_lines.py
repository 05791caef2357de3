# It expects each number on a line of its own.
# Sign: invalid literal for int()


def main() -> None:
    a = int(input())
    b = int(input())
    print(a + b)


main()

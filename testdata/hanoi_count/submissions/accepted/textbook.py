# The method of the editorial, in plain Python.


def main() -> None:
    print(2 ** int(input()) - 1)


main()

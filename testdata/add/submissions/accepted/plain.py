# The method of the editorial, in plain Python.


def main() -> None:
    a, b = input().split()
    print(int(a) + int(b))


main()

# The two numbers are joined as text.


def main() -> None:
    a, b = input().split()
    print(a + b)


main()

# Every number is divided by every smaller one.


def main() -> None:
    for _ in range(int(input())):
        number = int(input())
        print(sum(number % d == 0 for d in range(1, number + 1)))


main()

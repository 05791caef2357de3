# It prints a prompt, which counts as part of the output.


def main() -> None:
    a, b = input("Enter two numbers: ").split()
    print(int(a) + int(b))


main()

import sys


def main() -> None:
    # n = int(read_line())
    # In an interactive problem, print each query with flush=True.
    pass


def read_line() -> str:
    return sys.stdin.readline().rstrip("\n")


if __name__ == "__main__":
    main()

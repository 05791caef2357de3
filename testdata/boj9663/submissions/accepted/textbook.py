# The method of the editorial, in plain Python.


def main() -> None:
    size = int(input())
    board = (1 << size) - 1

    def count(columns: int, left: int, right: int, allowed: int) -> int:
        free = allowed & ~(columns | left | right)
        ways = 0
        while free:
            queen = free & -free
            free ^= queen
            if columns | queen == board:
                return 1
            ways += count(columns | queen, (left | queen) << 1, (right | queen) >> 1, board)
        return ways

    half = 1 << size // 2
    print(2 * count(0, 0, 0, half - 1) + count(0, 0, 0, half * (size % 2)))


main()

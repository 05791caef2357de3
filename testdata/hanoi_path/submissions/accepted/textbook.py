# The method of the editorial, in plain Python.


def main() -> None:
    height = int(input())
    moves: list[str] = []

    def move(disks: int, start: str, spare: str, goal: str) -> None:
        if disks > 0:
            move(disks - 1, start, goal, spare)
            moves.append(f"['{start}', '{goal}']")
            move(disks - 1, spare, start, goal)

    move(height, "A", "B", "C")
    print("[" + ", ".join(moves) + "]")


main()

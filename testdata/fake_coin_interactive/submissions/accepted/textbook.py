# The method of the editorial, in plain Python.


def main() -> None:
    first, left = 0, int(input())
    while left > 1:
        pan = (left + 2) // 3
        print("?", first, first + pan - 1, first + pan, first + 2 * pan - 1, flush=True)
        reply = int(input())
        if reply == 0:
            first, left = first + 2 * pan, left - 2 * pan
        else:
            first, left = first + pan * (reply == 1), pan
    print("!", first, flush=True)


main()

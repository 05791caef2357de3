# The method of the editorial, in plain Python.


def main() -> None:
    first, second = input(), input()
    above = list(range(len(second) + 1))
    for length, old in enumerate(first, 1):
        best = length
        row = [best]
        for new, diagonal, up in zip(second, above, above[1:]):
            if old == new:
                best = diagonal
            else:
                best = 1 + min(best, up, diagonal)
            row.append(best)
        above = row
    print(above[-1])


main()

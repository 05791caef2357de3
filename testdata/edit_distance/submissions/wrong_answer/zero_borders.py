# Turning some letters into an empty word, or the other way, is counted as free.


def main() -> None:
    first, second = input(), input()
    above = [0] * (len(second) + 1)
    for old in first:
        best = 0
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

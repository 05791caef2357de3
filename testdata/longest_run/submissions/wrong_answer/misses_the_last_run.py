# A run is counted only when another letter ends it, so the last one is missed.


def main() -> None:
    text = input()
    longest = run = 0
    previous = ""
    for letter in text:
        if letter != previous:
            longest, run = max(longest, run), 0
        run += 1
        previous = letter
    print(longest)


main()

# The method of the editorial, in plain Python.


def main() -> None:
    text = input()
    longest = run = 0
    previous = ""
    for letter in text:
        run = run + 1 if letter == previous else 1
        longest = max(longest, run)
        previous = letter
    print(longest)


main()

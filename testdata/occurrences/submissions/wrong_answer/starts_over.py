# After a mismatch it starts from nothing, although the end of what matched may begin an occurrence.


def main() -> None:
    text, pattern = input(), input()
    joined = pattern + "#" + text
    borders = [0]
    length = 0
    for letter in joined[1:]:
        while length > 0 and joined[length] != letter:
            length = borders[length - 1] if length == len(pattern) else 0
        if joined[length] == letter:
            length += 1
        borders.append(length)
    print(borders.count(len(pattern)))


main()

# It prefers the meeting that starts first, which may block many others.

import sys


def ints() -> list[int]:
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    meetings = [ints() for _ in range(int(input()))]
    meetings.sort(key=lambda meeting: meeting)
    attended = free_from = 0
    for start, end in meetings:
        if start >= free_from:
            attended += 1
            free_from = end
    print(attended)


main()

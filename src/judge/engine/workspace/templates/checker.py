# Called as `checker INPUT OUTPUT ANSWER`. Fill in `check_test`, and see `main` if an input holds
# many tests. As it stands, it accepts the answer's tokens in any layout.

import math
import re
import sys
from pathlib import Path
from typing import NoReturn

WRONG_ANSWER = 1
CHECKER_FAILED = 3
current_test = 0


def stop(status: int, why: str) -> NoReturn:
    print(f"test {current_test}: {why}" if current_test else why, file=sys.stderr)
    sys.exit(status)


def wrong(why: str) -> NoReturn:
    stop(WRONG_ANSWER, why)


class Reader:
    """A missing or malformed token ends the checker, with the status of the file that it is in."""

    def __init__(self, name: str, status: int, path: str) -> None:
        self.name = name
        self.status = status
        self.tokens = Path(path).read_bytes().split()[::-1]

    def fail(self, why: str) -> NoReturn:
        stop(self.status, f"the {self.name} {why}")

    def at_end(self) -> bool:
        return not self.tokens

    def word(self) -> str:
        if self.at_end():
            self.fail("ends too soon")
        return self.tokens.pop().decode(errors="surrogateescape")

    def integer(self) -> int:
        token = self.word()
        # `int` alone takes 1_000, and raises an error on a very long number.
        if not re.fullmatch(r"[-+]?[0-9]{1,4000}", token):
            self.fail(f"has {token}, which is not an integer")
        return int(token)

    def between(self, low: int, high: int) -> int:
        value = self.integer()
        if not low <= value <= high:
            self.fail(f"has {value}, which is out of range")
        return value

    def real(self) -> float:
        token = self.word()
        try:
            value = float(token)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            self.fail(f"has {token}, which is not a number")
        return value


def check_test(input: Reader, output: Reader, answer: Reader) -> None:
    # Read one test from each file, and call `wrong` if the output is not right. For example:
    #     n = input.integer()
    #     if n % output.between(2, n - 1) != 0:
    #         wrong("not a divisor")
    while not answer.at_end():
        expected = answer.word()
        got = output.word()
        if got != expected:
            wrong(f"expected {expected}, got {got}")


def main() -> None:
    global current_test
    input = Reader("input", CHECKER_FAILED, sys.argv[1])
    output = Reader("output", WRONG_ANSWER, sys.argv[2])
    answer = Reader("answer", CHECKER_FAILED, sys.argv[3])
    tests = 1
    # tests = input.integer()
    for test in range(1, tests + 1):
        if tests > 1:
            current_test = test
        check_test(input, output, answer)
    if not output.at_end():
        wrong("the output is too long")


main()

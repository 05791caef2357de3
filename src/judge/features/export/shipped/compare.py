"""An output validator that compares the output with the answer as Dojang does.

The default validator could do some of this, but only through flags. Judges look for those in
different files, and a judge that misses them gives wrong verdicts with no warning.
"""

from __future__ import annotations

import decimal
import math
import re
import sys
from decimal import Decimal
from pathlib import Path

# One of lines, exact, tokens, tokens_by_line and unordered.
MODE: str = "@@mode@@"
IGNORES_CASE: str = "@@ignores_case@@"
# The absolute and the relative error that a number may have. Empty if numbers are compared as text.
TOLERANCE: str = "@@tolerance@@"

ACCEPTED = 42
REJECTED = 43
NUMBER = re.compile(rb"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
WHITE_SPACE = re.compile(rb"(\s+)")
# Numbers are compared as the decimals that they were written as, to this many digits.
PRECISION = 20_000


def normalised(text: bytes) -> bytes:
    """The text without what the comparison ignores."""
    if IGNORES_CASE == "yes":
        text = text.lower()
    if MODE == "exact":
        return text.replace(b"\r\n", b"\n")
    if MODE == "tokens":
        return b" ".join(text.split())
    if MODE == "tokens_by_line":
        return b"\n".join(b" ".join(line.split()) for line in text.rstrip().split(b"\n"))
    lines = [line.rstrip(b" \t") for line in text.replace(b"\r", b"").rstrip().split(b"\n")]
    if MODE == "unordered":
        lines.sort()
    return b"\n".join(lines)


def are_close(expected_text: bytes, got_text: bytes) -> bool:
    if not TOLERANCE:
        return False
    for text in (expected_text, got_text):
        if not NUMBER.fullmatch(text) or not math.isfinite(float(text)):
            return False
    absolute, relative = (Decimal(word) for word in TOLERANCE.split())
    expected = number(expected_text)
    gap = abs(expected - number(got_text))
    return gap <= absolute or gap <= relative * abs(expected)


def number(text: bytes) -> Decimal:
    try:
        return Decimal(text.decode())
    except decimal.InvalidOperation:
        # Its exponent is too long for a decimal.
        return Decimal(float(text))


def first_difference(answer: bytes, output: bytes) -> str | None:
    if answer == output:
        return None
    expected_pieces = WHITE_SPACE.split(answer)
    got_pieces = WHITE_SPACE.split(output)
    for expected, got in zip(expected_pieces, got_pieces):
        if expected != got and not are_close(expected, got):
            return f"expected {expected[:60]!r}, got {got[:60]!r}"
    if len(got_pieces) < len(expected_pieces):
        return "the output ends too soon"
    if len(got_pieces) > len(expected_pieces):
        return "the output goes on too long"
    return None


def main() -> int:
    decimal.getcontext().prec = PRECISION
    answer = Path(sys.argv[2]).read_bytes()
    output = sys.stdin.buffer.read()
    if answer == output:
        return ACCEPTED
    difference = first_difference(normalised(answer), normalised(output))
    if difference is None:
        return ACCEPTED
    Path(sys.argv[3], "judgemessage.txt").write_text(difference + "\n")
    return REJECTED


if __name__ == "__main__":
    sys.exit(main())

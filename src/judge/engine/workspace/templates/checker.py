# Called as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or say why on stderr and exit
# with 1. As it stands, it accepts the answer's tokens in any layout.

import sys
from pathlib import Path


def main() -> None:
    _input, output, answer = (Path(path).read_bytes().split() for path in sys.argv[1:4])
    if output != answer:
        sys.exit("the output differs from the answer")


main()

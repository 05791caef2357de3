# Called as `interactor INPUT OUTPUT ANSWER`, with the solution on stdin and stdout. Exit with 0
# to accept, or say why on stderr and exit with 1. As it stands, the input is a secret number,
# and each guess gets `<`, `>` or `=`.

import sys
from pathlib import Path


def main() -> None:
    secret = int(Path(sys.argv[1]).read_text())
    for _ in range(64):
        try:
            guess = int(sys.stdin.readline())
        except ValueError:
            break
        print("<" if secret < guess else ">" if secret > guess else "=", flush=True)
        if secret == guess:
            return
    sys.exit("the number was not found")


main()

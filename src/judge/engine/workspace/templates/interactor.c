// Called as `interactor INPUT OUTPUT ANSWER`, with the solution on stdin and stdout. Exit with 0
// to accept, or say why on stderr and exit with 1. As it stands, the input is a secret number,
// and each guess gets `<`, `>` or `=`.

#include <stdio.h>

int main(int argc, char **argv) {
    long long secret, guess;
    if (fscanf(fopen(argv[1], "r"), "%lld", &secret) != 1) return 3;
    for (int turn = 0; turn < 64 && scanf("%lld", &guess) == 1; turn++) {
        puts(secret < guess ? "<" : secret > guess ? ">" : "=");
        fflush(stdout);
        if (secret == guess) return 0;
    }
    fputs("the number was not found\n", stderr);
    return 1;
}

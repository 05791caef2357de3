// Called as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or say why on stderr and exit
// with 1. As it stands, it accepts the answer's tokens in any layout.

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    FILE *output = fopen(argv[2], "r"), *answer = fopen(argv[3], "r");
    static char got[1 << 16], expected[1 << 16];
    while (fscanf(answer, "%65535s", expected) == 1) {
        if (fscanf(output, "%65535s", got) != 1 || strcmp(got, expected) != 0) {
            fprintf(stderr, "expected %s\n", expected);
            return 1;
        }
    }
    if (fscanf(output, "%65535s", got) == 1) {
        fputs("the output is too long\n", stderr);
        return 1;
    }
    return 0;
}

#include <stdio.h>

int main(void) {
    /* In an interactive problem, call fflush(stdout) after each query. */

    return 0;
}

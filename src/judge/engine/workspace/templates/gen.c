// Called as `gen SEED SIZE`, it prints one input. SIZE runs from 1 (tiny) to 100. As it stands,
// it prints a count and that many numbers.

#include <stdio.h>
#include <stdlib.h>

int between(int least, int most) { return least + rand() % (most - least + 1); }

int main(int argc, char **argv) {
    srand(strtoull(argv[1], NULL, 10));
    int size = atoi(argv[2]), n = between(1, size);
    printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", between(1, 10 * size), i < n ? ' ' : '\n');
    return 0;
}

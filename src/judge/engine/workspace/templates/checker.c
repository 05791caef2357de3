// Called as `checker INPUT OUTPUT ANSWER`. Fill in `check_test`, and see `main` if an input holds
// many tests. As it stands, it accepts the answer's tokens in any layout.

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WRONG_ANSWER = 1, CHECKER_FAILED = 3 };
long long current_test = 0;

_Noreturn void quit(int status, const char *format, ...) {
    if (current_test > 0) fprintf(stderr, "test %lld: ", current_test);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    exit(status);
}

#define wrong(...) quit(WRONG_ANSWER, __VA_ARGS__)

// A missing or malformed token ends the checker, with the status of the file that it is in.
typedef struct {
    const char *name;
    int status;
    char *rest;
} Reader;

Reader load(const char *name, int status, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) quit(CHECKER_FAILED, "cannot open the %s", name);
    fseek(file, 0, SEEK_END);
    size_t size = ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    if (!text || fread(text, 1, size, file) != size)
        quit(CHECKER_FAILED, "cannot read the %s", name);
    fclose(file);
    if (strlen(text) != size) quit(status, "the %s has a zero byte", name);
    return (Reader){name, status, text};
}

int at_end(Reader *from) {
    while (isspace((unsigned char)*from->rest)) from->rest++;
    return *from->rest == '\0';
}

char *word(Reader *from) {
    if (at_end(from)) quit(from->status, "the %s ends too soon", from->name);
    char *token = from->rest;
    from->rest += strcspn(token, " \t\n\v\f\r");
    if (*from->rest) *from->rest++ = '\0';
    return token;
}

long long integer(Reader *from) {
    char *token = word(from), *end;
    errno = 0;
    long long value = strtoll(token, &end, 10);
    if (*end || errno)
        quit(from->status, "the %s has %s, which is not an integer", from->name, token);
    return value;
}

long long between(Reader *from, long long low, long long high) {
    long long value = integer(from);
    if (value < low || value > high)
        quit(from->status, "the %s has %lld, which is out of range", from->name, value);
    return value;
}

double real(Reader *from) {
    char *token = word(from), *end;
    double value = strtod(token, &end);
    if (*end || !isfinite(value))
        quit(from->status, "the %s has %s, which is not a number", from->name, token);
    return value;
}

Reader input, output, answer;

// Reads one test from each file, and calls `wrong` if the output is not right. For example:
//     long long n = integer(&input), divisor = between(&output, 2, n - 1);
//     if (n % divisor != 0) wrong("%lld is not a divisor", divisor);
void check_test(void) {
    while (!at_end(&answer)) {
        char *expected = word(&answer), *got = word(&output);
        if (strcmp(got, expected) != 0) wrong("expected %s, got %s", expected, got);
    }
}

int main(int argc, char **argv) {
    if (argc < 4) quit(CHECKER_FAILED, "usage: checker INPUT OUTPUT ANSWER");
    input = load("input", CHECKER_FAILED, argv[1]);
    output = load("output", WRONG_ANSWER, argv[2]);
    answer = load("answer", CHECKER_FAILED, argv[3]);
    long long tests = 1;
    // tests = integer(&input);
    for (long long test = 1; test <= tests; test++) {
        if (tests > 1) current_test = test;
        check_test();
    }
    if (!at_end(&output)) wrong("the output is too long");
    return 0;
}

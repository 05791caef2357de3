// Called as `checker INPUT OUTPUT ANSWER`. Fill in `check_test`, and see `main` if an input holds
// many tests. As it stands, it accepts the answer's tokens in any layout.

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

const int WRONG_ANSWER = 1, CHECKER_FAILED = 3;
long long current_test = 0;

[[noreturn]] void quit(int status, const string &why) {
    if (current_test > 0) cerr << "test " << current_test << ": ";
    cerr << why << '\n';
    exit(status);
}

[[noreturn]] void wrong(const string &why) { quit(WRONG_ANSWER, why); }

// A missing or malformed token ends the checker, with the status of the file that it is in.
struct Reader {
    string name;
    int status;
    ifstream file;

    [[noreturn]] void fail(const string &why) { quit(status, "the " + name + " " + why); }
    bool at_end() { return (file >> ws).eof(); }
    string word() {
        string token;
        if (!(file >> token)) fail("ends too soon");
        return token;
    }
    template <class Number> Number parse(const string &kind) {
        string token = word();
        istringstream text(token);
        Number value;
        if (!(text >> value) || !text.eof()) fail("has " + token + ", which is not " + kind);
        return value;
    }
    long long integer() { return parse<long long>("an integer"); }
    long long between(long long low, long long high) {
        long long value = integer();
        if (value < low || value > high)
            fail("has " + to_string(value) + ", which is out of range");
        return value;
    }
    double real() {
        double value = parse<double>("a number");
        if (!isfinite(value)) fail("has a number that is not finite");
        return value;
    }
};

Reader input{"input", CHECKER_FAILED, {}};
Reader output{"output", WRONG_ANSWER, {}};
Reader answer{"answer", CHECKER_FAILED, {}};

// Reads one test from each file, and calls `wrong` if the output is not right. For example:
//     long long n = input.integer(), divisor = output.between(2, n - 1);
//     if (n % divisor != 0) wrong("not a divisor");
void check_test() {
    while (!answer.at_end()) {
        string expected = answer.word(), got = output.word();
        if (got != expected) wrong("expected " + expected + ", got " + got);
    }
}

int main(int, char **argv) {
    input.file.open(argv[1], ios::binary);
    output.file.open(argv[2], ios::binary);
    answer.file.open(argv[3], ios::binary);
    long long tests = 1;
    // tests = input.integer();
    for (long long test = 1; test <= tests; test++) {
        if (tests > 1) current_test = test;
        check_test();
    }
    if (!output.at_end()) wrong("the output is too long");
}

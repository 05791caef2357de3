// Called as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or say why on stderr and exit
// with 1. As it stands, it accepts the answer's tokens in any layout.

#include <fstream>
#include <iostream>
#include <string>
using namespace std;

int main(int, char **argv) {
    ifstream input(argv[1]), output(argv[2]), answer(argv[3]);
    string got, expected;
    while (answer >> expected) {
        if (!(output >> got) || got != expected) {
            cerr << "expected " << expected << '\n';
            return 1;
        }
    }
    if (output >> got) {
        cerr << "the output is too long\n";
        return 1;
    }
}

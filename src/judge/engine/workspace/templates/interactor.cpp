// Called as `interactor INPUT OUTPUT ANSWER`, with the solution on stdin and stdout. Exit with 0
// to accept, or say why on stderr and exit with 1. As it stands, the input is a secret number,
// and each guess gets `<`, `>` or `=`.

#include <fstream>
#include <iostream>
using namespace std;

int main(int, char **argv) {
    long long secret, guess;
    ifstream(argv[1]) >> secret;
    for (int turn = 0; turn < 64 && cin >> guess; turn++) {
        cout << (secret < guess ? "<" : secret > guess ? ">" : "=") << endl;
        if (secret == guess) return 0;
    }
    cerr << "the number was not found\n";
    return 1;
}

// Called as `gen SEED SIZE`, it prints one input. SIZE runs from 1 (tiny) to 100. As it stands,
// it prints a count and that many numbers.

#include <iostream>
#include <random>
#include <string>
using namespace std;

int main(int, char **argv) {
    mt19937_64 random(stoull(argv[1]));
    int size = stoi(argv[2]);
    auto between = [&](long long least, long long most) -> long long {
        return least + random() % (most - least + 1);
    };
    int n = between(1, size);
    cout << n << '\n';
    for (int i = 1; i <= n; i++) cout << between(1, 10 * size) << (i < n ? ' ' : '\n');
}

// The reference: slow, and plainly right. As it stands, it reads a count and that many numbers,
// and prints their sum.

#include <iostream>
using namespace std;

int main() {
    long long n, number, sum = 0;
    cin >> n;
    while (n-- > 0 && cin >> number) sum += number;
    cout << sum << '\n';
}

// Called as `interactor INPUT OUTPUT ANSWER`, with the solution on stdin and stdout. Exit with 0
// to accept, or say why on stderr and exit with 1. As it stands, the input is a secret number,
// and each guess gets `<`, `>` or `=`.

import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws IOException {
        long secret = new Scanner(new File(args[0])).nextLong();
        Scanner solution = new Scanner(System.in);
        for (int turn = 0; turn < 64 && solution.hasNextLong(); turn++) {
            long guess = solution.nextLong();
            System.out.println(secret < guess ? "<" : secret > guess ? ">" : "=");
            if (secret == guess) return;
        }
        System.err.println("the number was not found");
        System.exit(1);
    }
}

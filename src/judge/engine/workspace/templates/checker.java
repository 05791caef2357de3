// Called as `checker INPUT OUTPUT ANSWER`. Fill in `checkTest`, and see `main` if an input holds
// many tests. As it stands, it accepts the answer's tokens in any layout.

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.StringTokenizer;

public class Main {
    static final int WRONG_ANSWER = 1, CHECKER_FAILED = 3;
    static long currentTest = 0;

    static void quit(int status, String why) {
        System.err.println(currentTest > 0 ? "test " + currentTest + ": " + why : why);
        System.exit(status);
    }

    static void wrong(String why) { quit(WRONG_ANSWER, why); }

    // A missing or malformed token ends the checker, with the status of the file that it is in.
    static class Reader {
        final String name;
        final int status;
        final StringTokenizer tokens;

        Reader(String name, int status, String path) throws IOException {
            this.name = name;
            this.status = status;
            tokens = new StringTokenizer(new String(Files.readAllBytes(Paths.get(path)), "UTF-8"));
        }

        void fail(String why) { quit(status, "the " + name + " " + why); }

        boolean atEnd() { return !tokens.hasMoreTokens(); }

        String word() {
            if (atEnd()) fail("ends too soon");
            return tokens.nextToken();
        }

        long integer() {
            String token = word();
            try {
                return Long.parseLong(token);
            } catch (NumberFormatException error) {
                fail("has " + token + ", which is not an integer");
                throw error;
            }
        }

        long between(long low, long high) {
            long value = integer();
            if (value < low || value > high) fail("has " + value + ", which is out of range");
            return value;
        }

        double real() {
            String token = word();
            double value;
            try {
                value = Double.parseDouble(token);
            } catch (NumberFormatException error) {
                value = Double.NaN;
            }
            if (!Double.isFinite(value)) fail("has " + token + ", which is not a number");
            return value;
        }
    }

    // Reads one test from each file, and calls `wrong` if the output is not right. For example:
    //     long n = input.integer(), divisor = output.between(2, n - 1);
    //     if (n % divisor != 0) wrong("not a divisor");
    static void checkTest(Reader input, Reader output, Reader answer) {
        while (!answer.atEnd()) {
            String expected = answer.word(), got = output.word();
            if (!got.equals(expected)) wrong("expected " + expected + ", got " + got);
        }
    }

    public static void main(String[] args) throws IOException {
        Reader input = new Reader("input", CHECKER_FAILED, args[0]);
        Reader output = new Reader("output", WRONG_ANSWER, args[1]);
        Reader answer = new Reader("answer", CHECKER_FAILED, args[2]);
        long tests = 1;
        // tests = input.integer();
        for (long test = 1; test <= tests; test++) {
            if (tests > 1) currentTest = test;
            checkTest(input, output, answer);
        }
        if (!output.atEnd()) wrong("the output is too long");
    }
}

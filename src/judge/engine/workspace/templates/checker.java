// Called as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or say why on stderr and exit
// with 1. As it stands, it accepts the answer's tokens in any layout.

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

public class Main {
    static String[] tokens(String path) throws IOException {
        return new String(Files.readAllBytes(Paths.get(path))).trim().split("\\s+");
    }

    public static void main(String[] args) throws IOException {
        if (!Arrays.equals(tokens(args[1]), tokens(args[2]))) {
            System.err.println("the output differs from the answer");
            System.exit(1);
        }
    }
}

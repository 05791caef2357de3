// Called as `gen SEED SIZE`, it prints one input. SIZE runs from 1 (tiny) to 100. As it stands,
// it prints a count and that many numbers.

import java.util.SplittableRandom;

public class Main {
    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(Long.parseUnsignedLong(args[0]));
        int size = Integer.parseInt(args[1]), n = random.nextInt(1, size + 1);
        StringBuilder text = new StringBuilder(n + "\n");
        for (int i = 1; i <= n; i++) text.append(random.nextInt(1, 10 * size + 1)).append(i < n ? ' ' : '\n');
        System.out.print(text);
    }
}

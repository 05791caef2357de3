// The reference: slow, and plainly right. As it stands, it reads a count and that many numbers,
// and prints their sum.

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        long sum = 0;
        for (int n = input.nextInt(); n > 0; n--) sum += input.nextLong();
        System.out.println(sum);
    }
}

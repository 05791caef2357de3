// Called as `gen SEED SIZE`, it prints one input. SIZE runs from 1 (tiny) to 100. As it stands,
// it prints a count and that many numbers.

import kotlin.random.Random

fun main(args: Array<String>) {
    val random = Random(java.lang.Long.parseUnsignedLong(args[0]))
    val size = args[1].toInt()
    val n = random.nextInt(1, size + 1)
    println(n)
    println(List(n) { random.nextInt(1, 10 * size + 1) }.joinToString(" "))
}

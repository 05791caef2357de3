// The reference: slow, and plainly right. As it stands, it reads a count and that many numbers,
// and prints their sum.

fun main() {
    val numbers = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+")).map { it.toLong() }
    println(numbers.drop(1).take(numbers[0].toInt()).sum())
}

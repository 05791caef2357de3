import java.util.StringTokenizer

val input = System.`in`.bufferedReader()
var tokens = StringTokenizer("")

fun next(): String {
    while (!tokens.hasMoreTokens()) {
        tokens = StringTokenizer(input.readLine())
    }
    return tokens.nextToken()
}

fun main() {
    val out = java.io.PrintWriter(System.out.bufferedWriter())

    // val n = next().toInt()
    // In an interactive problem, call out.flush() after each query.

    out.flush()
}

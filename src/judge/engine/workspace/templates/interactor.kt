// Called as `interactor INPUT OUTPUT ANSWER`, with the solution on stdin and stdout. Exit with 0
// to accept, or say why on stderr and exit with 1. As it stands, the input is a secret number,
// and each guess gets `<`, `>` or `=`.

import java.io.File
import kotlin.system.exitProcess

fun main(args: Array<String>) {
    val secret = File(args[0]).readText().trim().toLong()
    for (turn in 1..64) {
        val guess = readLine()?.trim()?.toLongOrNull() ?: break
        println(if (secret < guess) "<" else if (secret > guess) ">" else "=")
        if (secret == guess) return
    }
    System.err.println("the number was not found")
    exitProcess(1)
}

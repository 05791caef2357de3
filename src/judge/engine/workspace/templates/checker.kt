// Called as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or say why on stderr and exit
// with 1. As it stands, it accepts the answer's tokens in any layout.

import java.io.File
import kotlin.system.exitProcess

fun tokens(path: String): List<String> = File(path).readText().trim().split(Regex("\\s+"))

fun main(args: Array<String>) {
    if (tokens(args[1]) != tokens(args[2])) {
        System.err.println("the output differs from the answer")
        exitProcess(1)
    }
}

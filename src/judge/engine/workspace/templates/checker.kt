// Called as `checker INPUT OUTPUT ANSWER`. Fill in `checkTest`, and see `main` if an input holds
// many tests. As it stands, it accepts the answer's tokens in any layout.

import java.io.File
import java.util.StringTokenizer
import kotlin.system.exitProcess

const val WRONG_ANSWER = 1
const val CHECKER_FAILED = 3
var currentTest = 0L

fun quit(status: Int, why: String): Nothing {
    System.err.println(if (currentTest > 0) "test $currentTest: $why" else why)
    exitProcess(status)
}

fun wrong(why: String): Nothing = quit(WRONG_ANSWER, why)

// A missing or malformed token ends the checker, with the status of the file that it is in.
class Reader(private val name: String, private val status: Int, path: String) {
    private val tokens = StringTokenizer(File(path).readText())

    fun fail(why: String): Nothing = quit(status, "the $name $why")

    fun atEnd(): Boolean = !tokens.hasMoreTokens()

    fun word(): String = if (atEnd()) fail("ends too soon") else tokens.nextToken()

    fun integer(): Long {
        val token = word()
        return token.toLongOrNull() ?: fail("has $token, which is not an integer")
    }

    fun between(low: Long, high: Long): Long {
        val value = integer()
        return if (value in low..high) value else fail("has $value, which is out of range")
    }

    fun real(): Double {
        val token = word()
        val value = token.toDoubleOrNull() ?: Double.NaN
        return if (value.isFinite()) value else fail("has $token, which is not a number")
    }
}

// Reads one test from each file, and calls `wrong` if the output is not right. For example:
//     val n = input.integer()
//     if (n % output.between(2, n - 1) != 0L) wrong("not a divisor")
@Suppress("UNUSED_PARAMETER")
fun checkTest(input: Reader, output: Reader, answer: Reader) {
    while (!answer.atEnd()) {
        val expected = answer.word()
        val got = output.word()
        if (got != expected) wrong("expected $expected, got $got")
    }
}

fun main(args: Array<String>) {
    val input = Reader("input", CHECKER_FAILED, args[0])
    val output = Reader("output", WRONG_ANSWER, args[1])
    val answer = Reader("answer", CHECKER_FAILED, args[2])
    var tests = 1L
    // tests = input.integer()
    for (test in 1..tests) {
        if (tests > 1) currentTest = test
        checkTest(input, output, answer)
    }
    if (!output.atEnd()) wrong("the output is too long")
}

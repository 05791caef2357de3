// Called as `checker INPUT OUTPUT ANSWER`. Fill in `checkTest`, and see `main` if an input holds
// many tests. As it stands, it accepts the answer's tokens in any layout.

package main

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
)

const wrongAnswer, checkerFailed = 1, 3

var currentTest int64

func quit(status int, why string) {
	if currentTest > 0 {
		fmt.Fprintf(os.Stderr, "test %d: ", currentTest)
	}
	fmt.Fprintln(os.Stderr, why)
	os.Exit(status)
}

func wrong(why string) { quit(wrongAnswer, why) }

// A missing or malformed token ends the checker, with the status of the file that it is in.
type reader struct {
	name   string
	status int
	tokens []string
}

func load(name string, status int, path string) *reader {
	text, err := os.ReadFile(path)
	if err != nil {
		quit(checkerFailed, err.Error())
	}
	isSpace := func(c rune) bool { return c == ' ' || '\t' <= c && c <= '\r' }
	return &reader{name, status, strings.FieldsFunc(string(text), isSpace)}
}

func (r *reader) fail(why string) { quit(r.status, "the "+r.name+" "+why) }

func (r *reader) atEnd() bool { return len(r.tokens) == 0 }

func (r *reader) word() string {
	if r.atEnd() {
		r.fail("ends too soon")
	}
	token := r.tokens[0]
	r.tokens = r.tokens[1:]
	return token
}

func (r *reader) integer() int64 {
	token := r.word()
	value, err := strconv.ParseInt(token, 10, 64)
	if err != nil {
		r.fail("has " + token + ", which is not an integer")
	}
	return value
}

func (r *reader) between(low, high int64) int64 {
	value := r.integer()
	if value < low || value > high {
		r.fail(fmt.Sprintf("has %d, which is out of range", value))
	}
	return value
}

func (r *reader) real() float64 {
	token := r.word()
	value, err := strconv.ParseFloat(token, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		r.fail("has " + token + ", which is not a number")
	}
	return value
}

// Reads one test from each file, and calls `wrong` if the output is not right. For example:
//
//	n := input.integer()
//	if n%output.between(2, n-1) != 0 { wrong("not a divisor") }
func checkTest(input, output, answer *reader) {
	for !answer.atEnd() {
		expected, got := answer.word(), output.word()
		if got != expected {
			wrong("expected " + expected + ", got " + got)
		}
	}
}

func main() {
	input := load("input", checkerFailed, os.Args[1])
	output := load("output", wrongAnswer, os.Args[2])
	answer := load("answer", checkerFailed, os.Args[3])
	tests := int64(1)
	// tests = input.integer()
	for test := int64(1); test <= tests; test++ {
		if tests > 1 {
			currentTest = test
		}
		checkTest(input, output, answer)
	}
	if !output.atEnd() {
		wrong("the output is too long")
	}
}

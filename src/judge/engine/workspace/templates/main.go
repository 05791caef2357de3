package main

import (
	"bufio"
	"fmt"
	"os"
)

var in = bufio.NewReader(os.Stdin)
var out = bufio.NewWriter(os.Stdout)

func main() {
	defer out.Flush()

	// n := nextInt()
	// In an interactive problem, call out.Flush() after each query.
}

func nextInt() (n int) {
	fmt.Fscan(in, &n)
	return
}

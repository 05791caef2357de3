// Called as `checker INPUT OUTPUT ANSWER`. Exit with 0 to accept, or say why on stderr and exit
// with 1. As it stands, it accepts the answer's tokens in any layout.

package main

import (
	"fmt"
	"os"
	"strings"
)

func tokens(path string) string {
	text, _ := os.ReadFile(path)
	return strings.Join(strings.Fields(string(text)), " ")
}

func main() {
	if tokens(os.Args[2]) != tokens(os.Args[3]) {
		fmt.Fprintln(os.Stderr, "the output differs from the answer")
		os.Exit(1)
	}
}

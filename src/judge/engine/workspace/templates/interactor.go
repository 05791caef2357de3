// Called as `interactor INPUT OUTPUT ANSWER`, with the solution on stdin and stdout. Exit with 0
// to accept, or say why on stderr and exit with 1. As it stands, the input is a secret number,
// and each guess gets `<`, `>` or `=`.

package main

import (
	"fmt"
	"os"
)

func main() {
	var secret, guess int64
	input, _ := os.Open(os.Args[1])
	fmt.Fscan(input, &secret)
	for turn := 0; turn < 64; turn++ {
		if _, err := fmt.Scan(&guess); err != nil {
			break
		} else if secret < guess {
			fmt.Println("<")
		} else if secret > guess {
			fmt.Println(">")
		} else {
			fmt.Println("=")
			return
		}
	}
	fmt.Fprintln(os.Stderr, "the number was not found")
	os.Exit(1)
}

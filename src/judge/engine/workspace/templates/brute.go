// The reference: slow, and plainly right. As it stands, it reads a count and that many numbers,
// and prints their sum.

package main

import (
	"fmt"
)

func main() {
	var n, number, sum int64
	for fmt.Scan(&n); n > 0; n-- {
		fmt.Scan(&number)
		sum += number
	}
	fmt.Println(sum)
}

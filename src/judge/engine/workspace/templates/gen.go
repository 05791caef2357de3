// Called as `gen SEED SIZE`, it prints one input. SIZE runs from 1 (tiny) to 100. As it stands,
// it prints a count and that many numbers.

package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

func main() {
	seed, _ := strconv.ParseUint(os.Args[1], 10, 64)
	size, _ := strconv.Atoi(os.Args[2])
	random := rand.New(rand.NewSource(int64(seed)))
	numbers := make([]string, 1+random.Intn(size))
	for i := range numbers {
		numbers[i] = strconv.Itoa(1 + random.Intn(10*size))
	}
	fmt.Printf("%d\n%s\n", len(numbers), strings.Join(numbers, " "))
}

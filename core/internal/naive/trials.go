package naive

import "testing"

// Trials returns how many of n seeded trials to run: a fifth under -short, as in WebAssembly.
func Trials(n int) int {
	if testing.Short() {
		return (n + 4) / 5
	}
	return n
}

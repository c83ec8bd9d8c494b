package formats

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"pinaka-go/testdata/cpython"
)

// The formats are held against CPython in explore/testdata/semantics. Halves are few enough to try each.
func TestEveryHalfFloat(t *testing.T) {
	const program = "import struct\nfor n in range(65536): print(struct.unpack('<e', n.to_bytes(2, 'little'))[0])"
	for n, text := range strings.Fields(cpython.Run(t, program, "-")) {
		want, err := strconv.ParseFloat(text, 64)
		got := halfValue(uint16(n))
		if math.IsNaN(want) && math.IsNaN(got) {
			continue
		}
		if err != nil || math.Float64bits(got) != math.Float64bits(want) || halfBits(got) != uint16(n) {
			t.Fatalf("%#04x is %v, and back %#04x; want %s", n, got, halfBits(got), text)
		}
	}
}

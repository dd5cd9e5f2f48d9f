package card

import (
	"encoding/binary"
	"math"
)

// A Column is a long list of numbers, packed to cross quickly and to be drawn. Number i is
// Origin + Unit × nᵢ for a whole nᵢ. Whole numbers are kept exactly, and have a Unit of at least 1.
type Column struct {
	Len    int     `json:"len"`
	Origin float64 `json:"origin"`
	Unit   float64 `json:"unit"`
	// Steps holds each nᵢ − nᵢ₋₁ as a signed varint. It is empty if nᵢ is i.
	Steps []byte `json:"steps,omitempty"`
}

// MaxPacked bounds the numbers of a column, so that a float64 holds their differences exactly.
const MaxPacked = 1 << 50

// PackColumn packs at least one number. Unless all are whole, it keeps them to a billionth of their spread.
func PackColumn(values []float64) Column {
	c := Column{Len: len(values), Origin: values[0], Unit: 1}
	whole, counting, spread := true, true, 0.0
	for i, x := range values {
		whole = whole && x == math.Floor(x)
		counting = counting && x == c.Origin+float64(i)
		if distance := math.Abs(x - c.Origin); distance > spread {
			spread = distance
		}
	}
	if counting && whole {
		return c
	}
	if !whole {
		_, exponent := math.Frexp(spread)
		c.Unit = math.Ldexp(1, min(-1, exponent-30))
	}
	c.Steps = make([]byte, 0, len(values))
	var last int64
	for _, x := range values {
		n := int64(math.Floor((x-c.Origin)/c.Unit + 0.5))
		c.Steps = binary.AppendVarint(c.Steps, n-last)
		last = n
	}
	return c
}

// Values unpacks the numbers.
func (c Column) Values() []float64 {
	values := make([]float64, c.Len)
	var n int64
	for i, rest := 0, c.Steps; i < len(values); i++ {
		if c.Steps == nil {
			n = int64(i)
		} else {
			step, size := binary.Varint(rest)
			n, rest = n+step, rest[size:]
		}
		values[i] = c.Origin + c.Unit*float64(n)
	}
	return values
}

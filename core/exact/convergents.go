package exact

import (
	"math/big"

	"github.com/upstar-cgt/upstar/core/work"
)

// A matrix {u, u′, v, v′} is the map z ↦ (u·z + u′)/(v·z + v′). For the first terms of
// a continued fraction, u/v and u′/v′ are the last two convergents and z is the tail.
type matrix [4]*big.Int

// simple returns z ↦ term + 1/z.
func simple(term *big.Int) matrix { return matrix{term, big.NewInt(1), big.NewInt(1), new(big.Int)} }

func (a matrix) times(m *work.Meter, b matrix) (product matrix) {
	for i := range product {
		spend(m, a[0].BitLen()+b[0].BitLen())
		product[i] = add(mul(a[i&2], b[i&1]), mul(a[i&2+1], b[i&1+2]))
	}
	return product
}

// compose multiplies the matrices numbered from..to−1, by halves so that the factors are of like size.
func compose(m *work.Meter, from, to int, term func(int) matrix) matrix {
	switch to - from {
	case 0:
		return matrix{big.NewInt(1), new(big.Int), new(big.Int), big.NewInt(1)}
	case 1:
		return term(from)
	}
	middle := (from + to) / 2
	return compose(m, from, middle, term).times(m, compose(m, middle, to, term))
}

func convergents(m *work.Meter, terms []*big.Int) matrix {
	return compose(m, 0, len(terms), func(i int) matrix { return simple(terms[i]) })
}

// converge encloses an endless continued fraction with positive tails between two convergents.
func converge(m *work.Meter, bits uint, term func(int) matrix) interval {
	c := compose(m, 0, 2, term)
	for n := 2; ; n += n/2 + 1 {
		gap := sub(mul(c[0], c[3]), mul(c[1], c[2]))
		if c[2].BitLen()+c[3].BitLen()-gap.BitLen() > int(bits)+2 {
			return hull(fraction(c[0], c[2], bits), fraction(c[1], c[3], bits))
		}
		c = c.times(m, compose(m, n, n+n/2+1, term))
	}
}

// termOfE follows e = [2;1,2,1,1,4,1,1,6,…].
func termOfE(i int) matrix {
	switch {
	case i == 0:
		return simple(big.NewInt(2))
	case i%3 == 2:
		return simple(big.NewInt(int64(i+1) / 3 * 2))
	}
	return simple(big.NewInt(1))
}

// termOfFourOverPi follows 4/π = 1 + 1²/(3 + 2²/(5 + 3²/(7 + …))).
func termOfFourOverPi(i int) matrix {
	n := int64(i + 1)
	return matrix{big.NewInt(2*n - 1), big.NewInt(n * n), big.NewInt(1), new(big.Int)}
}

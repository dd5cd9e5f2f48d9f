package thermo

import "github.com/upstar-cgt/upstar/core/dyadic"

// A line is a continuous piecewise-linear function of temperature. Each piece runs
// up to the next, and the last for ever; neighbours differ in slope.
type line []piece

type piece struct {
	t, x  dyadic.Number // where it starts
	slope int64
}

func (p piece) at(t dyadic.Number) dyadic.Number {
	return p.x.Add(t.Sub(p.t).Mul(dyadic.Int(p.slope)))
}

func (l line) pieceAt(t dyadic.Number) piece {
	i := len(l) - 1
	for i > 0 && l[i].t.Cmp(t) > 0 {
		i--
	}
	return piece{t, l[i].at(t), l[i].slope}
}

// then continues l with p, in place of whatever l does from p's start on.
func (l line) then(p piece) line {
	for len(l) > 0 && l[len(l)-1].t.Cmp(p.t) >= 0 {
		l = l[:len(l)-1]
	}
	if len(l) > 0 && l[len(l)-1].slope == p.slope {
		return l
	}
	return append(l, p)
}

// affine returns sign·l(t) + tilt·t + shift.
func (l line) affine(sign, tilt int64, shift dyadic.Number) line {
	out := make(line, len(l))
	for i, p := range l {
		x := p.x.Mul(dyadic.Int(sign)).Add(p.t.Mul(dyadic.Int(tilt))).Add(shift)
		out[i] = piece{p.t, x, sign*p.slope + tilt}
	}
	return out
}

// stretches calls visit for each range of temperature on which both lines are straight,
// with their pieces at its start and its end, which is nil for the last.
func stretches(a, b line, visit func(p, q piece, end *dyadic.Number) bool) {
	for t := a[0].t; ; {
		var end *dyadic.Number
		if len(a) > 1 {
			end = &a[1].t
		}
		if len(b) > 1 && (end == nil || b[1].t.Cmp(*end) < 0) {
			end = &b[1].t
		}
		if !visit(a[:1].pieceAt(t), b[:1].pieceAt(t), end) || end == nil {
			return
		}
		t = *end
		if len(a) > 1 && a[1].t.Cmp(t) == 0 {
			a = a[1:]
		}
		if len(b) > 1 && b[1].t.Cmp(t) == 0 {
			b = b[1:]
		}
	}
}

// meeting returns where high comes down to low, if it does so before end.
// Their slopes differ by at most 2, so the answer is dyadic.
func meeting(high, low piece, end *dyadic.Number) (dyadic.Number, bool) {
	gap := high.x.Sub(low.x)
	if low.slope-high.slope == 2 {
		gap = gap.Half()
	}
	t := high.t.Add(gap)
	return t, low.slope > high.slope && (end == nil || t.Cmp(*end) < 0)
}

// upper returns the greater of two lines at every temperature.
func upper(a, b line) (out line) {
	stretches(a, b, func(high, low piece, end *dyadic.Number) bool {
		if high.x.Cmp(low.x) < 0 {
			high, low = low, high
		}
		out = out.then(high)
		if t, ok := meeting(high, low, end); ok {
			out = out.then(piece{t, low.at(t), low.slope})
		}
		return true
	})
	return out
}

// crossing returns the least temperature at which left is no longer above right.
func crossing(left, right line) (t dyadic.Number) {
	stretches(left, right, func(high, low piece, end *dyadic.Number) bool {
		met := high.x.Cmp(low.x) <= 0
		t = high.t
		if !met {
			t, met = meeting(high, low, end)
		}
		return !met
	})
	return t
}

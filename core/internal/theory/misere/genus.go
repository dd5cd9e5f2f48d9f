package misere

import (
	"slices"
	"strconv"
	"strings"
)

// A Genus is Conway's summary of how a game behaves beside Nim heaps.
type Genus struct {
	// Nim is the nim value under normal play.
	Nim int
	// Misere holds the misère nim values of the game plus 0, 1, … copies of ∗2. Its last two alternate for ever, and it is no longer than it need be.
	Misere []int
}

func (g *Genus) at(copies int) int {
	if last := len(g.Misere) - 1; copies > last {
		return g.Misere[last-(copies-last)%2]
	}
	return g.Misere[copies]
}

func (g *Genus) String() string {
	digits := make([]string, len(g.Misere))
	for i, v := range g.Misere {
		digits[i] = strconv.Itoa(v)
	}
	if slices.Max(g.Misere) > 9 {
		return strconv.Itoa(g.Nim) + "^(" + strings.Join(digits, ",") + ")"
	}
	return strconv.Itoa(g.Nim) + "^" + strings.Join(digits, "")
}

// isFickle reports whether the genus is that of Nim heaps of one counter: 0^120 or 1^031.
func (g *Genus) isFickle() bool {
	return g.Nim < 2 && slices.Equal(g.Misere, []int{g.Nim ^ 1, g.Nim ^ 2, g.Nim})
}

// isFirm reports whether the genus is that of any other Nim position.
func (g *Genus) isFirm() bool { return slices.Equal(g.Misere, []int{g.Nim, g.Nim ^ 2}) }

// Genus returns the genus of g, which the caller must not change.
func (f *Forms) Genus(g Form) *Genus {
	if known := f.entries[g].genus; known != nil {
		return known
	}
	f.meter.Enter()
	options := make([]*Genus, len(f.Options(g)))
	longest := 2
	for i, option := range f.Options(g) {
		options[i] = f.Genus(option)
		longest = max(longest, len(options[i].Misere))
	}
	f.meter.Leave()
	f.meter.Spend(len(options) * longest / 16)
	f.meter.Charge(96)

	// Each value follows from the one before and from the options' values. So once those alternate,
	// a value that comes again two places later starts a repetition.
	var values []int
	seen := make([]bool, len(options)+3)
	for n := 0; n <= longest || values[n-1] != values[n-3]; n++ {
		values = append(values, nextMisereValue(options, values, seen))
	}
	for n := len(values); n > 2 && values[n-1] == values[n-3]; n-- {
		values = values[:n-1]
	}
	genus := &Genus{int(f.entries[g].nimValue), values}
	f.entries[g].genus = genus
	return genus
}

// nextMisereValue returns the misère nim value with one more ∗2 than those so far. A move in a ∗2 leaves
// one fewer, with or without a ∗, and a ∗ changes the last bit of the value.
func nextMisereValue(options []*Genus, soFar []int, seen []bool) int {
	copies := len(soFar)
	if copies == 0 && len(options) == 0 {
		return 1
	}
	clear(seen)
	see := func(v int) {
		if v < len(seen) {
			seen[v] = true
		}
	}
	for _, option := range options {
		see(option.at(copies))
	}
	if copies > 0 {
		see(soFar[copies-1])
		see(soFar[copies-1] ^ 1)
	}
	return slices.Index(seen, false)
}

const (
	tame uint8 = iota + 1
	wild
)

// IsTame reports whether g and all its followers have the genus of some Nim position.
// In a sum of tame games, each may be played as that position.
func (f *Forms) IsTame(g Form) bool {
	if f.entries[g].tame == 0 {
		f.meter.Enter()
		verdict := wild
		if !slices.ContainsFunc(f.Options(g), func(option Form) bool { return !f.IsTame(option) }) {
			if genus := f.Genus(g); genus.isFickle() || genus.isFirm() {
				verdict = tame
			}
		}
		f.meter.Leave()
		f.entries[g].tame = verdict
	}
	return f.entries[g].tame == tame
}

package rewriting

import (
	"math/bits"

	"github.com/upstar-cgt/upstar/core/internal/search/solver"
)

// split hands the regions of a bitboard to the solver. It finds them as regions.go explains.
func (e *engine) split(s *solver.Solver, id solver.RulesID, b *bitboard) {
	l := e.layout(b.columns)
	e.meter.Spend(len(l.rules) / 4)
	var sets squareSets
	e.decode(b, &sets)
	l.findPossibleMatches(&sets)
	changeable := l.findLinks()
	// With no constant square there is nothing to copy into a region. A witness may be another region's square.
	copies := sets[0] != changeable && l.readsConstants || e.overhangs
	for rest := changeable; rest != 0; {
		region := l.region(rest)
		rest &^= region
		read, witnesses := region, uint64(0)
		if copies {
			read, witnesses = l.squaresRead(region)
		}
		part := bitboard{columns: b.columns}
		for p := range part.planes {
			part.planes[p] = b.planes[p] & read
		}
		if witnesses != 0 {
			part.put(witnesses&^read, uint8(e.live+1))
		}
		e.add(s, &part, solver.Kind{Rules: id, Method: e.method(bits.OnesCount64(region))})
	}
}

// findPossibleMatches fills l.matches, and adds to the sets every mark that a square might get.
func (l *layout) findPossibleMatches(sets *squareSets) {
	for grew := true; grew; {
		grew = false
		for r := range l.rules {
			rule := &l.rules[r]
			matches := rule.matchesIn(sets)
			l.matches[r] = matches
			for _, write := range rule.writes {
				set := &sets[write.code%maxCodes]
				if added := matches << (write.shift % 64) &^ *set; added != 0 {
					*set |= added
					grew = true
				}
			}
		}
	}
}

// findLinks returns the squares that a possible match changes. For each distance, it sets
// l.links to those of them that share a possible match with another that far on.
func (l *layout) findLinks() (changeable uint64) {
	clear(l.links)
	for r, matches := range l.matches {
		if matches == 0 {
			continue
		}
		rule := &l.rules[r]
		for _, shift := range rule.changes {
			changeable |= matches << (shift % 64)
		}
		for _, p := range rule.pairs {
			l.links[p.distance] |= matches << (p.shift % 64)
		}
	}
	for d, distance := range l.distances {
		l.links[d] &= changeable & (changeable >> (distance % 64))
	}
	return changeable
}

// region returns the squares that are linked, directly or not, to the first of all.
func (l *layout) region(all uint64) uint64 {
	region := all & -all
	for last := uint64(0); region != last && region != all; {
		last = region
		for d, distance := range l.distances {
			region |= region&l.links[d]<<(distance%64) | region>>(distance%64)&l.links[d]
		}
	}
	return region
}

// squaresRead returns the squares whose marks the possible matches of a region read, and their witnesses.
func (l *layout) squaresRead(region uint64) (read, witnesses uint64) {
	for r, matches := range l.matches {
		rule := &l.rules[r]
		matches &= region >> (rule.changes[0] % 64)
		for _, square := range rule.reads {
			if square.code == 0 {
				witnesses |= matches << (square.shift % 64)
			} else {
				read |= matches << (square.shift % 64)
			}
		}
	}
	return read, witnesses
}

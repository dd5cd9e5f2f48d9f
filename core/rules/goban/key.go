package goban

import (
	"strconv"

	"github.com/upstar-cgt/upstar/core/game"
)

// Key returns a text that two positions share only if they allow the same play.
// Unlike String, it tells whether a ko may be retaken.
func (p Position) Key(*game.Store) string {
	return "go " + strconv.Itoa(p.width) + " " + strconv.Itoa(p.prisoners) + " " + p.cells + " " + p.earlier
}

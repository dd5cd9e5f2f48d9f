package eval

import (
	"encoding/binary"

	"github.com/upstar-cgt/upstar/core/internal/lang/value"
	"github.com/upstar-cgt/upstar/core/internal/search/intern"
)

// A memo holds the answers to the calls of one routine. Its keys and its small integers
// are in flat tables, in which the collector has nothing to look at.
type memo struct {
	calls   intern.Table
	answers []answer   // by the number of the call
	values  value.List // the answers that are not small integers
	// passedOver counts the answers that were not kept, and missed those of them that were asked for again.
	passedOver, missed int
}

type answer struct {
	state answerState
	// number is the answer itself, or its place among the values.
	number value.Int
}

type answerState uint8

const (
	unknown answerState = iota
	running
	passedOver
	isSmall
	isValue
)

// An argument is a small integer if its value is nil, as in an [intCode].
type argument struct {
	small value.Int
	value value.Value
}

// answerBytes is what an answer takes apart from its key and its value, with the room that appending keeps.
const answerBytes = 48

// find returns the number of a call, which it adds if it is new.
func (m *memo) find(ev *Evaluator, args []argument) int {
	const wordBytes = 8
	key := ev.key[:0]
	for _, arg := range args {
		if arg.value == nil {
			key = arg.small.AppendKey(ev.Env, key)
			continue
		}
		ev.key = nil // making a key may call a function
		key = arg.value.AppendKey(ev.Env, key)
	}
	length := len(key)
	key = binary.LittleEndian.AppendUint64(key, 0) // fills the last word
	var room [8]uint64
	words := room[:0]
	for at := 0; at < length; at += wordBytes {
		words = append(words, binary.LittleEndian.Uint64(key[at:]))
	}
	ev.key = key
	call, added := m.calls.Add(ev.Meter, words)
	if added {
		m.answers = append(m.answers, answer{})
		ev.Meter.Charge(answerBytes)
	}
	return call
}

func (m *memo) keep(call int, v value.Value) {
	if small, ok := v.(value.Int); ok {
		m.answers[call] = answer{isSmall, small}
		return
	}
	m.answers[call] = answer{isValue, value.Int(len(m.values))}
	m.values = append(m.values, v)
}

// passOver reports whether an answer that took so many steps is better not kept, and records that.
//
// A function that lists the moves from a state is usually called once for each, and its lists would fill the memory.
// So a list that was quick to make is kept only when it is asked for again, unless that turns out to be common.
func (m *memo) passOver(call int, before answerState, v value.Value, steps int64) bool {
	const mostSteps, trial, oneIn = 2000, 16, 8
	if before == passedOver {
		m.missed++
		return false
	}
	list, ok := v.(value.List)
	recursed := call < len(m.answers)-1
	if !ok || recursed || steps > mostSteps || m.missed > trial+m.passedOver/oneIn {
		return false
	}
	if room := mostSteps; !isData(list, &room, 0) {
		return false
	}
	m.passedOver++
	m.answers[call].state = passedOver
	return true
}

// isData reports whether a list is soon seen to hold only what comes out the same each time, as a figure does not.
// It looks at no more items than there is room for.
func isData(list value.List, room *int, depth int) bool {
	const deepest = 4
	*room -= len(list)
	if *room < 0 || depth > deepest {
		return false
	}
	for _, item := range list {
		switch item := item.(type) {
		case value.Int, value.String, value.Bool:
		case value.List:
			if !isData(item, room, depth+1) {
				return false
			}
		default:
			return false
		}
	}
	return true
}

package value

// Distinct numbers values from 0 in order of first appearance, with one number for all that are
// equal by the language's ==. The zero Distinct has none.
type Distinct struct {
	// Firsts holds the first value that was given each number.
	Firsts List
	// hashes holds the hash of each one's bucket, and index is open-addressed by it, with each number plus 1.
	hashes []uint64
	index  []int32
	key    []byte
}

// Number returns the number of v, and whether v is the first to have it.
func (d *Distinct) Number(e *Env, v Value) (number int, isNew bool) {
	d.key = e.appendBucket(d.key[:0], v)
	hash := hashOf(d.key)
	if 2*len(d.Firsts) >= len(d.index) {
		d.grow()
	}
	mask := uint64(len(d.index) - 1)
	slot := hash & mask
	for ; d.index[slot] != 0; slot = (slot + 1) & mask {
		e.Meter.Tick()
		if i := d.index[slot] - 1; d.hashes[i] == hash && e.Same(d.Firsts[i], v) {
			return int(i), false
		}
	}
	e.Hold(ItemBytes)
	d.Firsts = e.Append(d.Firsts, v)
	d.hashes = append(d.hashes, hash)
	d.index[slot] = int32(len(d.Firsts))
	return len(d.Firsts) - 1, true
}

func (d *Distinct) grow() {
	d.index = make([]int32, max(16, 2*len(d.index)))
	mask := uint64(len(d.index) - 1)
	for i, hash := range d.hashes {
		slot := hash & mask
		for d.index[slot] != 0 {
			slot = (slot + 1) & mask
		}
		d.index[slot] = int32(i + 1)
	}
}

// hashOf is FNV-1a, with its better half folded onto the bits that choose a slot.
func hashOf(key []byte) uint64 {
	hash := uint64(14695981039346656037)
	for _, b := range key {
		hash = (hash ^ uint64(b)) * 1099511628211
	}
	return hash ^ hash>>32
}

// A Bucketed value may equal one with another key, and so gives a key that all its equals share.
type Bucketed interface {
	AppendBucket(e *Env, key []byte) []byte
}

// appendBucket adds a key that equal values share. Irrationals, which can be written in many ways, all share one.
func (e *Env) appendBucket(key []byte, v Value) []byte {
	switch v := e.Solve(v).(type) {
	case Int, String, Game, Number: // under WebAssembly it is slow to ask for an interface
		return v.AppendKey(e, key)
	case List:
		e.Meter.Enter()
		for _, item := range v {
			key = e.appendBucket(key, item)
		}
		e.Meter.Leave()
		return append(key, ']')
	case Bucketed:
		return v.AppendBucket(e, key)
	case Real:
		if _, rational := v.Exact.Rat(); !rational {
			return append(key, 'r')
		}
		return v.AppendKey(e, key)
	default:
		return v.AppendKey(e, key)
	}
}

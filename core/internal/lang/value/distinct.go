package value

// Distinct numbers values from 0 in order of first appearance, with one number for all that are
// equal by the language's ==. The zero Distinct has none.
type Distinct struct {
	// Firsts holds the first value that was given each number.
	Firsts  List
	buckets map[string][]int
	key     []byte
}

// Number returns the number of v, and whether v is the first to have it.
func (d *Distinct) Number(e *Env, v Value) (number int, isNew bool) {
	key := e.appendBucket(d.key[:0], v)
	d.key = key
	bucket := d.buckets[string(key)]
	for _, i := range bucket {
		if e.Meter.Tick(); e.Same(d.Firsts[i], v) {
			return i, false
		}
	}
	if d.buckets == nil {
		d.buckets = map[string][]int{}
	}
	e.Hold(int64(len(key)) + 2*ItemBytes)
	number = len(d.Firsts)
	d.Firsts = e.Append(d.Firsts, v)
	d.buckets[string(key)] = append(bucket, number)
	return number, true
}

// A Bucketed value may equal one with another key, and so gives a key that all its equals share.
type Bucketed interface {
	AppendBucket(e *Env, key []byte) []byte
}

// appendBucket adds a key that equal values share. Irrationals, which can be written in many ways, all share one.
func (e *Env) appendBucket(key []byte, v Value) []byte {
	switch v := e.Solve(v).(type) {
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

package sheet

// A recent table forgets what has not been asked for in a while: when the young generation
// is full it becomes the old one. The zero table is empty.
type recent[K comparable, V any] struct{ young, old map[K]V }

// generation is more lines than a sheet that is edited by hand has.
const generation = 2000

func (r *recent[K, V]) lookup(key K) (V, bool) {
	value, ok := r.young[key]
	if !ok {
		if value, ok = r.old[key]; ok {
			r.put(key, value)
		}
	}
	return value, ok
}

func (r *recent[K, V]) put(key K, value V) {
	if r.young == nil || len(r.young) >= generation {
		r.young, r.old = map[K]V{}, r.young
	}
	r.young[key] = value
}

func (r *recent[K, V]) get(key K, compute func() V) V {
	value, ok := r.lookup(key)
	if !ok {
		value = compute()
		r.put(key, value)
	}
	return value
}

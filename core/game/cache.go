package game

import "unsafe"

// A Cache memoises a recursive function under a store's meter. The zero Cache is empty.
type Cache[K comparable, V any] struct{ known map[K]V }

// Get returns the value for key, calling compute the first time. It counts as a level of
// recursion, and remembers nothing if compute halts.
func (c *Cache[K, V]) Get(s *Store, key K, compute func() V) V {
	if value, ok := c.known[key]; ok {
		return value
	}
	s.meter.Enter()
	value := compute()
	s.meter.Leave()
	s.meter.Charge(2*int64(unsafe.Sizeof(key)+unsafe.Sizeof(value)) + 16)
	if c.known == nil {
		c.known = map[K]V{}
	}
	c.known[key] = value
	return value
}

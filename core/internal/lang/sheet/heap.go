package sheet

import (
	"runtime"
	"time"

	"github.com/upstar-cgt/upstar/core/work"
)

const (
	heapInterval = 50 * time.Millisecond
	// heapSlack leaves room for tables that are being moved, and for the rest of the program.
	heapSlack = 256 << 20
)

// A heapWatch backs up the meter, which counts the tables but only estimates what lists of
// reals, boards and figures hold. It looks at how far the heap has really grown during one line.
type heapWatch struct {
	due     time.Time
	ceiling int64 // 0 until the first look
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func (w *heapWatch) check(now time.Time, m *work.Meter) error {
	if now.Before(w.due) {
		return nil
	}
	w.due = now.Add(heapInterval)
	used, budget := m.Memory()
	if w.ceiling == 0 {
		w.ceiling = max(heapInUse()-used, 0) + budget + budget/2 + heapSlack
	} else if heapInUse() > w.ceiling {
		if runtime.GC(); heapInUse() > w.ceiling-heapSlack/2 {
			return &work.MemoryError{Budget: budget}
		}
	}
	return nil
}

package shelf

import (
	"hash/fnv"
	"strconv"
)

// A CrashMark lies in the store while a tab works on a sheet. A tab that crashes cannot take it away, so
// the next one knows not to start that work again. It goes by the sheet's text, which a link has too.
type CrashMark struct {
	Store Store
	key   string // of the mark that this tab has laid, if any
}

func crashKey(text string) string {
	digest := fnv.New64a()
	digest.Write([]byte(text))
	return "upstar.working." + strconv.FormatUint(digest.Sum64(), 36)
}

// Found reports whether some tab began work on a text and has not ended it.
func (m *CrashMark) Found(text string) bool {
	key := crashKey(text)
	return key != m.key && m.Store.Get(key) != ""
}

// Set marks a text, in place of any other that this tab has marked.
func (m *CrashMark) Set(text string) {
	if key := crashKey(text); key != m.key {
		m.Clear()
		m.key = key
		_ = m.Store.Set(key, "1") // with no storage the sheet only opens unpaused
	}
}

// Clear takes this tab's mark away.
func (m *CrashMark) Clear() {
	if m.key != "" {
		m.Store.Remove(m.key)
		m.key = ""
	}
}

// Leave lets this tab's mark lie, as if the tab had crashed.
func (m *CrashMark) Leave() { m.key = "" }

// Package shelf keeps sheets in a browser's storage, which all of its tabs share.
// Each sheet is one record under a key of its own. A record is overwritten only by the tab
// that last read or wrote it, so a second tab loses nothing; and one that this version of
// Upstar cannot read is never touched.
package shelf

import (
	"cmp"
	"encoding/json"
	"errors"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

const (
	// version is that of the records that are written. Add a sample of each to testdata.
	version   = 2
	keyPrefix = "upstar.sheet."
	maxTitle  = 60
)

// Why a record cannot be opened.
var (
	ErrNewer   = errors.New("saved by a newer version of Upstar, and left as it is")
	ErrDamaged = errors.New("damaged, and left as it is")
)

// A Store is the browser's storage. Get returns "" for a key that is not there.
type Store interface {
	Keys() []string
	Get(key string) string
	Set(key, value string) error
	Remove(key string)
}

// A Sheet is one record.
type Sheet struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	sheet.Content
	Saved int64 `json:"saved"` // milliseconds since 1970

	Key string `json:"-"` // empty until the sheet is first saved
	Err error  `json:"-"`
}

// Title is the sheet's name or, failing that, how it begins.
func (s Sheet) Title() string {
	first, _, _ := strings.Cut(strings.TrimLeft(s.Text, "# \t\n"), "\n")
	title := []rune(cmp.Or(s.Name, first, "Untitled"))
	if len(title) > maxTitle {
		title = append(title[:maxTitle-1], '…')
	}
	return string(title)
}

// FileName is what the sheet is exported as. The browser mends what a file system would refuse.
func (s Sheet) FileName() string { return cmp.Or(strings.TrimSpace(s.Name), "sheet") + ".txt" }

func decode(key, record string) Sheet {
	var head struct{ Version float64 }
	if json.Unmarshal([]byte(record), &head) == nil && head.Version > version {
		return Sheet{Key: key, Err: ErrNewer}
	}
	s := Sheet{Key: key}
	if json.Unmarshal([]byte(record), &s) != nil || s.Version < 1 {
		return Sheet{Key: key, Err: ErrDamaged}
	}
	return migrate(s)
}

// migrate brings a record up to date in memory. What is stored changes only when the sheet does.
// Version 2 added the games in progress, of which version 1 has none.
func migrate(s Sheet) Sheet {
	if s.Version == 1 {
		s.Version, s.Games = 2, nil
	}
	return s
}

// A Shelf is one tab's view of the store.
type Shelf struct {
	Store Store
	Now   func() time.Time
}

// List returns the records, the latest first and those that cannot be opened last.
func (s Shelf) List() (sheets []Sheet) {
	for _, key := range s.Store.Keys() {
		if strings.HasPrefix(key, keyPrefix) {
			sheets = append(sheets, decode(key, s.Store.Get(key)))
		}
	}
	sort.SliceStable(sheets, func(i, j int) bool { return sheets[i].Saved > sheets[j].Saved })
	return sheets
}

// Find returns the latest sheet with a text or, if there is none, one that is not yet saved.
func (s Shelf) Find(text string) Sheet {
	for _, sheet := range s.List() {
		if sheet.Err == nil && sheet.Text == text && text != "" {
			return sheet
		}
	}
	return Sheet{Content: sheet.Content{Text: text}}
}

// Save gives a sheet a name and a text. If another tab has changed its text meanwhile, it
// becomes a copy and leaves theirs alone. A sheet with neither name nor text is removed.
// If the store refuses, the sheet stays as it was.
func (s Shelf) Save(sheet *Sheet, name, text string) error {
	next := Sheet{Version: version, Name: name, Content: sheet.Content, Saved: s.Now().UnixMilli(), Key: sheet.Key}
	next.Text = text
	if record := s.Store.Get(sheet.Key); sheet.Key != "" && record != "" {
		stored := decode(sheet.Key, record)
		switch {
		case stored.Err != nil || stored.Text != sheet.Text:
			if next.Key = ""; name != "" && name == sheet.Name {
				next.Name += " (copy)"
			}
		case name == sheet.Name:
			next.Name = stored.Name // which another tab may have changed
		}
	}
	if next.Name == "" && text == "" {
		s.Store.Remove(next.Key)
		*sheet = Sheet{}
		return nil
	}
	for stamp := next.Saved; next.Key == ""; stamp++ {
		if key := keyPrefix + strconv.FormatInt(stamp, 36); s.Store.Get(key) == "" {
			next.Key = key
		}
	}
	record, _ := json.Marshal(next) // strings and integers cannot fail
	if err := s.Store.Set(next.Key, string(record)); err != nil {
		return err
	}
	*sheet = decode(next.Key, string(record))
	return nil
}

// Remove deletes a sheet, unless it has changed since it was read.
func (s Shelf) Remove(sheet Sheet) {
	if stored := decode(sheet.Key, s.Store.Get(sheet.Key)); stored.Err == nil && stored.Text == sheet.Text {
		s.Store.Remove(sheet.Key)
	}
}

package shelf

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"unicode"
)

const (
	// namePrefix starts a comment that carries a name which a file cannot be given.
	namePrefix = "# Sheet name: "
	// maxFileName is in bytes, and leaves room below the 255 of most file systems.
	maxFileName = 200
)

// File returns the sheet as a text file. A browser changes a file's name where a file system might refuse it,
// so a name that is not plain also goes into the first line.
func (r Record) File() (name, text string) {
	text = r.Text + "\n"
	if !isPlainName(r.Name) || strings.HasPrefix(text, namePrefix) {
		text = namePrefix + r.Name + "\n" + text
	}
	return cmp.Or(strings.TrimSpace(r.Name), "sheet") + ".txt", text
}

func isPlainName(name string) bool {
	unusual := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -_(),", r)
	}
	return len(name) <= maxFileName && name == strings.TrimSpace(name) && !strings.ContainsFunc(name, unusual)
}

// FromFile undoes [Record.File], and reads any other text file as a sheet named after it.
func FromFile(fileName, text string) (r Record) {
	r.Name, r.Text = strings.TrimSuffix(fileName, ".txt"), text
	if rest, ok := strings.CutPrefix(text, namePrefix); ok {
		r.Name, r.Text, _ = strings.Cut(rest, "\n")
		r.Name = strings.TrimSuffix(r.Name, "\r")
	}
	return r
}

// An archive is every sheet in one file, each as its record, so that it is migrated like any other.
type archive struct {
	Sheets []json.RawMessage `json:"upstarSheets"`
}

// Archive returns one file of the stored sheets, and of those that this tab could not store.
// Records of a newer version go in as they are; damaged ones are left out.
func (t *Tab) Archive() string {
	all := archive{Sheets: []json.RawMessage{}}
	for _, r := range t.List() {
		if r.Err != ErrDamaged {
			all.Sheets = append(all.Sheets, json.RawMessage(t.Store.Get(r.Key)))
		}
	}
	for _, open := range t.opened {
		if open.Unsaved != nil {
			r := open.Record()
			r.Saved = t.Now().UnixMilli()
			all.Sheets = append(all.Sheets, json.RawMessage(r.encode()))
		}
	}
	text, _ := json.MarshalIndent(all, "", " ") // every record is valid JSON
	// The page takes a file with U+FFFD in it for one in another encoding.
	return strings.ReplaceAll(string(text), "\uFFFD", `\ufffd`) + "\n"
}

// ErrNotArchive is the error of [Shelf.ImportArchive] for a text that [Tab.Archive] did not write.
var ErrNotArchive = errors.New("it is not a whole download of all sheets")

// ImportArchive stores the sheets of an archive, but for those that the shelf has already, and counts both.
// A sheet that cannot be read or stored gives an error, and keeps out no other.
func (s Shelf) ImportArchive(text string) (added, present int, err error) {
	var all archive
	if json.Unmarshal([]byte(text), &all) != nil || all.Sheets == nil {
		return 0, 0, ErrNotArchive
	}
	untimed := func(r Record) string { return Record{Name: r.Name, Content: r.Content}.encode() }
	copies := map[string]int{}
	for _, r := range s.List() {
		copies[untimed(r)]++
	}
	for _, raw := range all.Sheets {
		r := decode("", string(raw))
		if r.Err != nil {
			err = errors.New("a sheet in it is " + r.Err.Error())
		} else if copies[untimed(r)] > 0 {
			copies[untimed(r)]--
			present++
		} else if refused := s.Restore(r); refused != nil {
			err = refused
		} else {
			added++
		}
	}
	return added, present, err
}

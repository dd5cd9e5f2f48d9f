package shelf

import (
	"slices"
	"testing"

	"github.com/upstar-cgt/upstar/core/calc"
	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

func TestLoadingAndUndoingOverwriteNoSheet(t *testing.T) {
	desk, screen := Desk{Shelf: Shelf{memory{}, stoppedClock}}, sheet.New("link", calc.Lines)
	expect := func(_ sheet.Caret, want ...string) {
		t.Helper()
		desk.Follow(screen.Origin(), screen.Text())
		var got []string
		for _, s := range desk.List() {
			got = append(got, s.Name+":"+s.Text)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("the shelf has %q, want %q", got, want)
		}
	}
	var start sheet.Caret
	expect(start)
	expect(screen.Edit(0, "1", 0), ":1")
	expect(screen.Load(""), ":1")
	expect(screen.Edit(0, "1", 0), ":1", ":1")
	expect(screen.Edit(0, "12", 0), ":1", ":12")
	desk.Name("twelve")
	expect(screen.Load("1"), ":1", "twelve:12")
	expect(screen.Undo(start), ":1", "twelve:12")
	expect(screen.Redo(start), ":1", "twelve:12")
	expect(screen.Edit(0, "2", 0), ":2", "twelve:12")
	desk.Choose(Sheet{})
	expect(screen.Load("12"), ":12", ":2", "twelve:12")
}

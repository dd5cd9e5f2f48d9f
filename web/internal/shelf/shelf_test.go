package shelf

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/upstar-cgt/upstar/internal/card"
	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

type memory map[string]string

func (m memory) Keys() []string              { return slices.Sorted(maps.Keys(m)) }
func (m memory) Get(key string) string       { return m[key] }
func (m memory) Set(key, value string) error { m[key] = value; return nil }
func (m memory) Remove(key string)           { delete(m, key) }

// stoppedClock makes every new key collide with the last.
func stoppedClock() time.Time { return time.UnixMilli(1) }

func sample(t testing.TB, v int) string {
	record, err := os.ReadFile(fmt.Sprintf("testdata/version-%d.json", v))
	if err != nil {
		t.Fatal(err)
	}
	return string(record)
}

func TestEveryVersionOpens(t *testing.T) {
	for v := 1; v <= version; v++ {
		got := Shelf{Store: memory{keyPrefix + "a": sample(t, v), "other": "{}"}}.List()
		if len(got) != 1 || got[0].Err != nil || got[0].Name != "Switches" || !strings.HasPrefix(got[0].Text, "G := {5|1}\nG < 6 # ±2 about 3") {
			t.Errorf("version %d opens as %+v", v, got)
		}
	}
}

func TestVersion1IsMigratedWhenItChangesAndNotBefore(t *testing.T) {
	const key = keyPrefix + "a"
	store := memory{key: sample(t, 1)}
	shelf := Shelf{store, stoppedClock}
	old := shelf.List()[0]
	if old.Text != "G := {5|1}\nG < 6 # ±2 about 3" || old.Games != nil || old.Saved != 1790000000000 || store[key] != sample(t, 1) {
		t.Fatalf("opened as %+v, and the store is %q", old, store)
	}
	shelf.Save(&old, old.Name, "1")
	if want := `{"version":2,"name":"Switches","text":"1","saved":1}`; len(store) != 1 || store[key] != want {
		t.Errorf("the store is %q, want %s under the same key", store, want)
	}
}

func TestVersion2KeepsItsGames(t *testing.T) {
	want := []sheet.LineGame{
		{Line: 2, SavedGame: card.SavedGame{Digest: "f17afaad1defa47a", Side: "R", RightStarts: true, Hints: true, Moves: []int{0, 0}}},
		{Line: 3, SavedGame: card.SavedGame{Digest: "6123f8ac41722fa1", Ruleset: "MTW", Mode: card.ModePlay, BoardSide: 16,
			Toggled: []card.Cell{{1, 1}}, Positions: []card.Cell{{4, 2}}, MachineFirst: true}},
	}
	if got := decode("a", sample(t, 2)); !got.Equal(sheet.Content{Text: got.Text, Games: want}) {
		t.Errorf("the games are %+v", got.Games)
	}
}

func TestANewerRecordIsLeftUntouched(t *testing.T) {
	const newer = `{"version":3,"text":{"lines":["1"]}}`
	store := memory{}
	shelf, sheet := Shelf{store, stoppedClock}, Sheet{}
	shelf.Save(&sheet, "", "1")
	key := sheet.Key
	store[key] = newer // a newer Upstar, in another tab, has taken it over
	shelf.Remove(sheet)
	shelf.Save(&sheet, "", "2")
	if list := shelf.List(); store[key] != newer || len(list) != 2 || list[0].Text != "2" || list[1].Err != ErrNewer {
		t.Errorf("the store is %q", store)
	}
}

func TestTabsNeverOverwriteEachOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shelf, tabs := Shelf{memory{}, stoppedClock}, make([]Sheet, 3)
	var unseen []string // the texts that no tab has read and then changed
	for step := range 300 {
		tab, list := &tabs[random.IntN(len(tabs))], shelf.List()
		if len(list) > 0 && random.IntN(3) == 0 {
			*tab = shelf.Find(list[random.IntN(min(2, len(list)))].Text)
			continue
		}
		text := fmt.Sprint(step)
		unseen = append(slices.DeleteFunc(unseen, func(old string) bool { return old == tab.Text }), text)
		shelf.Save(tab, "", text)
		for _, text := range unseen {
			if shelf.Find(text).Key == "" {
				t.Fatalf("step %d lost the sheet %q", step, text)
			}
		}
	}
	if got := len(shelf.List()); got != len(unseen) {
		t.Errorf("%d records for %d sheets", got, len(unseen))
	}
}

func TestNamesCopiesAndEmptySheets(t *testing.T) {
	shelf, first := Shelf{memory{}, stoppedClock}, Sheet{}
	shelf.Save(&first, "", "# Ups\n^")
	second := shelf.Find(first.Text)
	if got := second.Title(); got != "Ups" {
		t.Errorf("the title is %q", got)
	}
	shelf.Save(&second, "Mine", second.Text)
	shelf.Save(&first, first.Name, "^*")
	shelf.Save(&second, second.Name, "v")
	if first.Name != "Mine" || second.Name != "Mine (copy)" {
		t.Errorf("the names are %q and %q", first.Name, second.Name)
	}
	shelf.Save(&first, first.Name, "")
	shelf.Save(&second, "", "")
	if list := shelf.List(); len(list) != 1 || list[0].Name != "Mine" {
		t.Errorf("got %+v, want only the empty sheet that has a name", list)
	}
}

type full struct{ memory }

func (full) Set(string, string) error { return errors.ErrUnsupported }

func TestASheetThatCannotBeSavedIsSavedLater(t *testing.T) {
	store, sheet := memory{}, Sheet{}
	Shelf{store, stoppedClock}.Save(&sheet, "", "1")
	if (Shelf{full{store}, stoppedClock}).Save(&sheet, "", "2") == nil {
		t.Error("a full store gave no error")
	}
	Shelf{store, stoppedClock}.Save(&sheet, "", "3")
	if list := (Shelf{Store: store}).List(); len(list) != 1 || list[0].Text != "3" {
		t.Errorf("got %+v", list)
	}
}

// FuzzRecord stores anything at all. It either opens and can be saved again, or is left as it is.
func FuzzRecord(f *testing.F) {
	random, valid := rand.New(rand.NewPCG(3, 4)), sample(f, version)
	pieces := []string{"", `"`, "null", "9e99", "-", `\ud800`, "\xff", "[", "}", `,"version":7`, `,"Key":"other"`, `,"Err":1`}
	for range 300 {
		at := random.IntN(len(valid))
		f.Add(valid[:at] + pieces[random.IntN(len(pieces))] + valid[min(len(valid), at+random.IntN(3)):])
	}
	f.Fuzz(func(t *testing.T, record string) {
		const key = keyPrefix + "a"
		store := memory{key: record}
		shelf := Shelf{store, stoppedClock}
		sheet := shelf.List()[0]
		if sheet.Key != key || len([]rune(sheet.Title())) > maxTitle {
			t.Fatalf("opened as %+v", sheet)
		}
		readable, text := sheet.Err == nil, sheet.Text+"\n1"
		if !readable {
			shelf.Remove(sheet)
		}
		shelf.Save(&sheet, sheet.Name, text)
		if shelf.Find(text).Key == "" || record != "" && readable == (store[key] == record) {
			t.Errorf("%q became %q", record, store)
		}
	})
}

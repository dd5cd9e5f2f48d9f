package calc

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/upstar-cgt/upstar/core/internal/lang/searching"
)

// MaxShards is the limit on the shards of a sheet.
const MaxShards = 100_000

// shardFormat is the version of a shard's file. It must change if the order of a family, or the text of a call, does.
const shardFormat = 1

// A shardFile is the partial result of one shard.
type shardFile struct {
	Format int      `json:"upstarShard"`
	Shard  int      `json:"shard"`
	Of     int      `json:"of"`
	Sheet  []string `json:"sheet"`
	// Unfinished says what cut the shard's work short, if anything did.
	Unfinished string                 `json:"unfinished,omitempty"`
	Searches   searching.ShardResults `json:"searches"`

	name string
}

// WriteShard does one share of each search in some lines, and writes a partial result for [Merge] as one line of JSON.
// Shards are counted from 1. It returns the results of the lines that have an error or a note, without their values.
func WriteShard(w io.Writer, lines []string, shard, of int, o Options) ([]Result, error) {
	if shard < 1 || shard > of || of > MaxShards {
		return nil, fmt.Errorf("there is no shard %d of %d: they count from 1, and there are at most %d", shard, of, MaxShards)
	}
	s := NewSession(o)
	s.inner.DoShard(searching.Shard{Index: int64(shard - 1), Of: int64(of)})
	file := shardFile{Format: shardFormat, Shard: shard, Of: of}
	var remarks []Result
	for _, text := range lines {
		line := s.inner.Link(&s.scope, text)
		if line.Empty() {
			continue
		}
		file.Sheet = append(file.Sheet, text)
		c, unfinished := s.inner.ShardLine(line)
		if unfinished {
			file.Unfinished = c.Error.Message
		}
		if c.Error != nil || len(c.Notes) > 0 {
			remarks = append(remarks, resultOf(c))
		}
	}
	if len(file.Sheet) == 0 {
		return nil, errors.New("there are no lines to search: give them as arguments, or on standard input")
	}
	file.Searches = s.inner.ShardResults()
	return remarks, json.NewEncoder(w).Encode(file)
}

// A Merge collects the partial results of [WriteShard]. The zero Merge has none.
type Merge struct {
	files map[int]*shardFile
	first *shardFile
}

// Add reads one or more partial results, which errors call by a name.
// It refuses one that is damaged or unfinished, that it has already, or that is from another sheet.
func (m *Merge) Add(name string, r io.Reader) error {
	decoder := json.NewDecoder(r)
	for count := 0; ; count++ {
		file := &shardFile{name: name}
		err := decoder.Decode(file)
		switch {
		case errors.Is(err, io.EOF) && count > 0:
			return nil
		case errors.Is(err, io.EOF):
			return fmt.Errorf("%s is empty: its job may have been killed, or may still be running", name)
		case file.Format > shardFormat:
			return fmt.Errorf("%s was written by a newer version of Upstar", name)
		case err != nil || file.Format < 1 || file.Shard < 1 || file.Shard > file.Of || file.Of > MaxShards:
			return fmt.Errorf("%s is not the whole output of upstar eval --shard", name)
		}
		if err := m.add(file); err != nil {
			return err
		}
	}
}

func (m *Merge) add(file *shardFile) error {
	other := m.first
	switch twin := m.files[file.Shard]; {
	case other == nil:
		m.files = map[int]*shardFile{}
	case !slices.Equal(file.Sheet, other.Sheet):
		return fmt.Errorf("%s is from another sheet than %s", file.name, other.name)
	case file.Of != other.Of:
		return fmt.Errorf("%s is one of %d shards, and %s one of %d", file.name, file.Of, other.name, other.Of)
	case twin != nil:
		return fmt.Errorf("shard %d/%d is given twice, in %s and in %s", file.Shard, file.Of, twin.name, file.name)
	}
	if file.Unfinished != "" {
		return fmt.Errorf("shard %d/%d, in %s, did not finish: %s", file.Shard, file.Of, file.name, file.Unfinished)
	}
	m.files[file.Shard] = file
	if other == nil {
		m.first = file
	}
	return nil
}

// Session returns the sheet's lines, and a session that answers them as one machine would have.
// It refuses if any shard is missing.
func (m *Merge) Session(o Options) (*Session, []string, error) {
	const mostNamed = 20
	if m.first == nil {
		return nil, nil, errors.New("there are no shards to merge")
	}
	var shards []searching.ShardResults
	var missing []string
	for shard := 1; shard <= m.first.Of; shard++ {
		if file := m.files[shard]; file != nil {
			shards = append(shards, file.Searches)
		} else {
			missing = append(missing, strconv.Itoa(shard))
		}
	}
	if len(missing) > mostNamed {
		missing = append(missing[:mostNamed], fmt.Sprintf("and %d more", len(missing)-mostNamed))
	}
	if len(missing) > 0 {
		return nil, nil, fmt.Errorf("of the %d shards, these are missing: %s", m.first.Of, strings.Join(missing, ", "))
	}
	s := NewSession(o)
	s.inner.Merge(shards)
	return s, m.first.Sheet, nil
}

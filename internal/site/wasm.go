package site

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// inlined lists the packages in which speed matters more than size. Compiling the rest
// without inlining takes a tenth off the download.
var inlined = []string{
	"runtime", "internal/runtime/...", "internal/abi", "math/bits",
	"./core/work", "./core/dyadic", "./core/game", "./core/beatty",
	"./core/internal/search/solver", "./core/internal/search/bitboard",
	"./core/rules/amazons", "./core/rules/clobber", "./core/rules/domineering", "./core/rules/konane", "./core/rules/toads",
}

var forBrowser = []string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"}

// compileWasm builds the program of the sources in dir.
func compileWasm(dir, out string) error {
	if err := trimCharts(dir); err != nil {
		return err
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, "-gcflags=all=-l"}
	for _, packages := range inlined {
		args = append(args, "-gcflags="+packages+"=")
	}
	if _, err := run(dir, forBrowser, "go", append(args, "./wasm")...); err != nil {
		return err
	}
	module, err := os.ReadFile(out)
	if err == nil {
		module, err = shrinkData(module)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(out, module, 0o644)
}

// trimCharts points the sources in dir at a copy of go-echarts without opts/js.go. The page passes
// no JavaScript to charts, and that file would link all of package regexp, 100 KB, at start-up.
func trimCharts(dir string) error {
	const module = "github.com/go-echarts/go-echarts/v2"
	source, err := run(dir, forBrowser, "go", "list", "-f", "{{.Module.Dir}}", module+"/opts")
	if err != nil {
		return err
	}
	trimmed := filepath.Join(dir, "go-echarts")
	for _, pkg := range []string{"opts", "types", "util"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(trimmed, pkg), os.DirFS(filepath.Join(source, pkg))))
	}
	_, editing := run(dir, forBrowser, "go", "mod", "edit", "-replace", module+"=./go-echarts")
	licence, reading := os.ReadFile(filepath.Join(source, "LICENSE"))
	return errors.Join(err, editing, reading,
		os.WriteFile(filepath.Join(trimmed, "LICENSE"), licence, 0o644),
		os.Remove(filepath.Join(trimmed, "opts", "js.go")),
		os.WriteFile(filepath.Join(trimmed, "go.mod"), []byte("module "+module+"\n\ngo 1.18\n"), 0o644))
}

// From the WebAssembly binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errLayout = errors.New("the WebAssembly that Go wrote is not laid out as expected")

// shrinkData returns a module whose data is stripped, and one segment. Go's linker leaves out runs
// of zeros by writing 100,000 segments, whose addresses compress far worse than the zeros do.
func shrinkData(module []byte) ([]byte, error) {
	for rest := module[headerSize:]; len(rest) > 0; {
		section, after := cutVector(rest[1:])
		if rest[0] == dataSection {
			memory, err := initialMemory(section)
			stripPositions(memory)
			joined := appendVector([]byte{1, 0, i32Const, 0, end}, memory) // one segment, at address 0
			return slices.Concat(module[:len(module)-len(rest)], appendVector([]byte{dataSection}, joined), after), err
		}
		rest = after
	}
	return nil, errLayout
}

// initialMemory returns what a data section writes, from address 0.
func initialMemory(section []byte) (memory []byte, err error) {
	count, section := cutNumber(section)
	for range count {
		if section[0] != 0 || section[1] != i32Const {
			return nil, errLayout
		}
		address, rest := cutNumber(section[2:])
		if rest[0] != end {
			return nil, errLayout
		}
		var content []byte
		content, section = cutVector(rest[1:])
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, nil
}

func cutNumber(b []byte) (n int, rest []byte) {
	value, size := binary.Uvarint(b)
	return int(value), b[size:]
}

func cutVector(b []byte) (content, rest []byte) {
	size, b := cutNumber(b)
	return b[:size], b[size:]
}

func appendVector(b, content []byte) []byte {
	return append(binary.AppendUvarint(b, uint64(len(content))), content...)
}

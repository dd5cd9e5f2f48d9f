package site

import (
	"bytes"
	"encoding/binary"
)

// The layout of the Go runtime's function table (pclntab), as in runtime/symtab.go.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // the format since Go 1.20, with 8-byte pointers

	// Offsets in the header.
	headerCount, headerNames, headerUnits, headerValues, headerFunctions = 8, 32, 40, 56, 64

	// Offsets in the record of a function.
	recordName, recordFrame, recordFile, recordLine, recordDataCount, recordUnit, recordStartLine, recordData = 4, 16, 20, 24, 28, 32, 36, 44
)

// anonymous replaces the names of functions. The runtime expects a method's to have this form.
const anonymous = "stripped.(*stripped).stripped\x00"

// stripPositions blanks, in a program's memory, the file names, line numbers and function names
// that only a stack trace prints. They are a tenth of the download, and no linker flag omits them.
// What the collector and recover read stays, and so do the runtime's own names, which it consults.
// A table in another format is left as it is.
func stripPositions(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	order, table := binary.LittleEndian, memory[start:]
	header := func(field int) int { return int(order.Uint64(table[field:])) }
	names, functions := table[header(headerNames):header(headerUnits)], table[header(headerFunctions):]
	oldNames, oldValues := bytes.Clone(names), bytes.Clone(table[header(headerValues):header(headerFunctions)])
	clear(table[header(headerNames):header(headerFunctions)])
	nameless := len(names) - len(anonymous)
	copy(names[nameless:], anonymous)

	// The runs of values that stay are packed together. Offset 0 means none.
	values, moved := table[header(headerValues):][:1], map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		old := order.Uint32(field)
		if _, ok := moved[old]; !ok {
			moved[old] = uint32(len(values))
			values = append(values, valueRun(oldValues[old:])...)
		}
		order.PutUint32(field, moved[old])
	}
	for i := range header(headerCount) {
		record := functions[order.Uint32(functions[8*i+4:]):]
		for _, field := range []int{recordFile, recordLine, recordUnit, recordStartLine} {
			order.PutUint32(record[field:], 0)
		}
		keep(record[recordFrame:])
		for j := range order.Uint32(record[recordDataCount:]) {
			keep(record[recordData+4*j:])
		}
		at := order.Uint32(record[recordName:])
		if name, _, _ := bytes.Cut(oldNames[at:], []byte{0}); bytes.HasPrefix(name, []byte("runtime.")) {
			copy(names[at:], name)
		} else {
			order.PutUint32(record[recordName:], uint32(nameless))
		}
	}
}

// valueRun returns the pairs of numbers that b starts with, and the zero that ends them.
func valueRun(b []byte) []byte {
	rest := b
	for first := true; first || rest[0] != 0; first = false {
		_, rest = cutNumber(rest)
		_, rest = cutNumber(rest)
	}
	return b[:len(b)-len(rest)+1]
}

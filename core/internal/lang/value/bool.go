package value

import "strconv"

// A Bool is true or false.
type Bool bool

var boolKind = &Kind{Name: "boolean", Equal: Identical}

func (Bool) Kind() *Kind { return boolKind }

func (b Bool) Print(p *Printer) { p.WriteWords(strconv.FormatBool(bool(b))) }

func (b Bool) AppendKey(_ *Env, key []byte) []byte {
	if b {
		return append(key, 'T')
	}
	return append(key, 'F')
}

// AsBool returns v as true or false, or refuses.
func AsBool(v Value) bool {
	b, ok := v.(Bool)
	if !ok {
		Refuse("true or false is needed here, and this is a %s: compare it with something, as in G > 0", v.Kind().Name)
	}
	return bool(b)
}

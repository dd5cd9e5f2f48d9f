//go:build js

package page

import (
	"syscall/js"
)

// showKeypad tells the style sheet whether the caret is in a line.
func showKeypad(shown bool) {
	if keypad := js.Global().Get("document").Call("querySelector", ".keypad"); keypad.Truthy() {
		keypad.Call("toggleAttribute", "data-typing", shown)
	}
}

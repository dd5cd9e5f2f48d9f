//go:build js

package page

import (
	"syscall/js"

	"github.com/upstar-cgt/upstar/web/internal/html"
)

// catchFocus keeps the focus from dropping to the page's body when the control that has it is removed or disabled.
// The nearest card, row or panel that held the control takes it, so that Tab goes on from there.
func catchFocus() {
	document := js.Global().Get("document")
	var focused, ancestors js.Value
	html.OnWindow("focusin", func(event js.Value) {
		focused, ancestors = event.Get("target"), event.Call("composedPath")
	})
	dropped := func() bool {
		return focused.Truthy() && (!focused.Get("isConnected").Truthy() || focused.Get("disabled").Truthy()) &&
			(document.Get("activeElement").Equal(document.Get("body")) || document.Get("activeElement").Equal(focused))
	}
	observer := js.Global().Get("MutationObserver").New(html.Func(func([]js.Value) {
		if !dropped() {
			return
		}
		for i := range ancestors.Length() {
			holder := ancestors.Index(i)
			if holder.Get("matches").Truthy() && holder.Get("isConnected").Bool() && holder.Call("matches", ".card, .row, .panel, .page").Bool() {
				holder.Set("tabIndex", -1)
				holder.Call("focus", map[string]any{"preventScroll": true})
				holder.Call("addEventListener", "blur", html.Once(func() { holder.Call("removeAttribute", "tabindex") }), map[string]any{"once": true})
				return
			}
		}
	}))
	observer.Call("observe", document.Get("body"), map[string]any{"subtree": true, "childList": true, "attributeFilter": []any{"disabled"}})
}

// showKeypad tells the style sheet whether the caret is in a line.
func showKeypad(shown bool) {
	if keypad := js.Global().Get("document").Call("querySelector", ".keypad"); keypad.Truthy() {
		keypad.Call("toggleAttribute", "data-typing", shown)
	}
}

//go:build js

package page

import (
	"strings"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/upstar-cgt/upstar/web/internal/sheet"
)

// addressPause keeps changes of the address below the rate at which browsers refuse them,
// and their cost out of the way of a keystroke's answer.
const addressPause = 350 * time.Millisecond

// reloadKey holds the tab's sheet for a reload, since the address may be a pause behind it.
const reloadKey = "upstar.reload"

// An address keeps the sheet in the page's own link.
type address struct {
	text    string
	pausing bool
}

// opening returns the sheet that the page starts with.
func (*address) opening(fallback string) string {
	visit := js.Global().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	if text, ok := strings.CutPrefix(sessionStorage.Get(reloadKey), "q="); ok && visit.Truthy() && visit.Get("type").String() == "reload" {
		return text
	}
	if text, ok := sheet.FromFragment(dom.GetWindow().Location().Hash()); ok {
		return text
	}
	return fallback
}

// onVisit calls load when the user goes to the link of another sheet.
func (a *address) onVisit(load func(text string)) {
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// The event's own address is read, since a pause may have ended between the visit and the event.
		_, fragment, _ := strings.Cut(args[0].Get("newURL").String(), "#")
		if text, ok := sheet.FromFragment(fragment); ok && text != a.text {
			load(text)
		} else {
			a.hold(a.text)
		}
		return nil
	}))
}

// hold writes a sheet into the address, after a pause in which it may change again.
func (a *address) hold(text string) {
	if sessionStorage.Set(reloadKey, "q="+text) != nil {
		sessionStorage.Remove(reloadKey)
	}
	if a.text = text; !a.pausing {
		a.pausing = true
		time.AfterFunc(addressPause, func() {
			a.pausing = false
			js.Global().Get("history").Call("replaceState", nil, "", sheet.IntoFragment(dom.GetWindow().Location().Hash(), a.text))
		})
	}
}

//go:build js

// Package web is the Go side of the page. One program runs twice: in the window it draws
// the calculator or the widgets, and in a worker it is the engine. The JavaScript in static/js
// starts both, and hands each a host object with the few functions that it needs.
package web

import (
	"runtime/debug"
	"syscall/js"
)

// gcPercent trades memory for time. In a browser the collector has no thread of its own,
// and on a small heap it would run several times for each keystroke.
const gcPercent = 400

// Main runs the program in the role that its host gives it, and never returns.
func Main() {
	debug.SetGCPercent(gcPercent)
	host := js.Global().Get("upstarHost")
	if host.Get("startWorker").Truthy() {
		runWindow(host)
	} else {
		runWorker(host)
	}
	select {}
}

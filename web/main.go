//go:build js

// Package web is the Go side of the page. One program runs twice: in the window it draws
// the calculator, and in a worker it is the engine. The JavaScript in static/js starts both,
// and hands each a host object with the few functions that it needs.
package web

import "syscall/js"

// Main runs the program in the role that its host gives it, and never returns.
func Main() {
	host := js.Global().Get("upstarHost")
	js.Global().Delete("upstarHost")
	if host.Get("startWorker").Truthy() {
		runWindow(host)
	} else {
		runWorker(host)
	}
	select {}
}

//go:build js

// Command wasm is the page's WebAssembly program. `upstar build` compiles it.
package main

import "github.com/upstar-cgt/upstar/web"

func main() { web.Main() }

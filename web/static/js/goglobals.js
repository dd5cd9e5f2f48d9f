/** What Go's wasm_exec.js would make global. See go.js. */
export const goGlobals = /** @type {{Go: GoConstructor, fs: object, process: object, path: object}} */ ({});

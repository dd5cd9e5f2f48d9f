// What the calculator and the loader both need before the program has come.

/**
 * Compiles the program, whatever type of file its host takes it for.
 * @param {ReadableStream | null} body
 * @param {number} [status]
 */
export function compile(body, status) {
  return WebAssembly.compileStreaming(new Response(body, { status, headers: { "Content-Type": "application/wasm" } }));
}

/** @param {string} address */
export async function download(address) {
  const { body, status } = await fetch(address);
  return compile(body, status);
}

/**
 * Makes the public object, Upstar, which can be called before the program has started.
 * @param {() => Promise<Program>} program
 */
export function publicInterface(program) {
  return {
    /**
     * @param {string} sheet
     * @param {EvaluateOptions} [options]
     * @returns {Promise<object[]>}
     */
    async evaluate(sheet, { format = "ascii", slashes = false, memory = "" } = {}) {
      if (typeof sheet !== "string") throw new TypeError("Upstar.evaluate takes the sheet as a string");
      const { evaluate } = await program();
      return new Promise((resolve, reject) =>
        evaluate(sheet, String(format), Boolean(slashes), String(memory), (json, failure) =>
          failure ? reject(new Error(failure)) : resolve(JSON.parse(json)),
        ),
      );
    },
  };
}

// What the calculator and the loader both need before the program has come.

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave the status ${response.status}`);
  return response;
}

/**
 * Starts to fetch what compileProgram takes.
 * @param {string} home the address of the site
 */
export function downloadProgram(home) {
  return Promise.all([download(`${home}upstar.bin`), download(`${home}brotli.wasm`)]);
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
    async evaluate(sheet, { format = "ascii", slashes = false, memory = "", jobs = 0 } = {}) {
      if (typeof sheet !== "string") throw new TypeError("Upstar.evaluate takes the sheet as a string");
      if (!Number.isInteger(jobs) || jobs < 0) throw new TypeError("jobs is a whole number of cores");
      const { evaluate } = await program();
      return new Promise((resolve, reject) =>
        evaluate(sheet, String(format), Boolean(slashes), String(memory), jobs, (json, failure) =>
          failure ? reject(new Error(failure)) : resolve(JSON.parse(json)),
        ),
      );
    },
  };
}

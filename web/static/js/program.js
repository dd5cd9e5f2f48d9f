import { mountChart } from "./charts.js";
import { runGo } from "./go.js";

/**
 * Starts the Go program in this window. Its workers run the same compiled module.
 * @param {WebAssembly.Module} module
 * @param {string | URL} workerURL
 * @returns {Promise<Program>}
 */
export function startProgram(module, workerURL) {
  /**
   * @param {(reply: string) => void} receive
   * @param {() => void} died
   */
  function startWorker(receive, died) {
    const worker = new Worker(workerURL);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    worker.postMessage(module);
    return {
      /** @param {string} request */
      send: (request) => worker.postMessage(request),
      end() {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      },
    };
  }
  return new Promise((ready, failed) => runGo(module, { startWorker, mountChart, ready }).catch(failed));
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

import { startProgram } from "./program.js";
import { publicInterface } from "./start.js";

/**
 * Puts the calculator in the page, and resolves when its engine answers or it has said why not.
 * @param {Promise<WebAssembly.Module>} module
 * @param {string} workerURL
 */
export function showCalculator(module, workerURL) {
  const placeholder = /** @type {Element} */ (document.getElementById("upstar"));
  const program = module.then((compiled) => startProgram(compiled, workerURL));
  const Upstar = publicInterface(() => program);
  Object.assign(globalThis, { Upstar });
  return program.then(
    (started) => {
      started.showCalculator(placeholder);
      return Upstar.evaluate("").catch(() => {}); // the sheet's own cards tell of a failure
    },
    (error) => placeholder.firstElementChild?.replaceChildren(`Upstar could not start: ${error.message}`),
  );
}

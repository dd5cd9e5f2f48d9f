import { startProgram } from "./program.js";
import { publicInterface } from "./start.js";

/**
 * Puts the calculator in the page, and resolves when it is there or has said why not.
 * @param {Promise<WebAssembly.Module>} module
 * @param {string} workerURL
 */
export function showCalculator(module, workerURL) {
  const placeholder = /** @type {Element} */ (document.getElementById("upstar"));
  const program = module.then((compiled) => startProgram(compiled, workerURL));
  Object.assign(globalThis, { Upstar: publicInterface(() => program) });
  return program.then(
    (started) => started.showCalculator(placeholder),
    (error) => placeholder.firstElementChild?.replaceChildren(`Upstar could not start: ${error.message}`),
  );
}

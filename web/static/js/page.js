// The calculator's entry point.
import { publicInterface, startProgram } from "./program.js";

const placeholder = /** @type {Element} */ (document.getElementById("upstar"));
const program = WebAssembly.compileStreaming(fetch("upstar.wasm")).then((module) => startProgram(module, "worker.js"));

Object.assign(globalThis, { Upstar: publicInterface(() => program) });

program.then(
  ({ showCalculator }) => showCalculator(placeholder),
  (error) => placeholder.firstElementChild?.replaceChildren(`Upstar could not start: ${error.message}`),
);

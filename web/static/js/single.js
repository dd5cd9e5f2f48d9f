// The entry point of upstar.html, which holds everything.
import { showCalculator } from "./calculator.js";
import { compileProgram } from "./program.js";

/** @param {string} id of an element that holds a data URL */
const embedded = (id) => fetch(document.getElementById(id)?.textContent ?? "");
const module = Promise.all([embedded("program"), embedded("decoder")]).then((files) => compileProgram(...files));

// A worker that is started from a disk may not open this page's blobs, so it is told its own text.
const worker = `self.ownText = ${JSON.stringify(WORKER)};${WORKER}`;

showCalculator(module, URL.createObjectURL(new Blob([worker], { type: "text/javascript" })));

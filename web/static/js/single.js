// The entry point of upstar.html, which holds everything.
import { showCalculator } from "./calculator.js";
import { compileProgram } from "./program.js";

/** @param {string} id of an element that holds a data URL */
const embedded = (id) => fetch(document.getElementById(id)?.textContent ?? "");
const module = Promise.all([embedded("program"), embedded("decoder")]).then((files) => compileProgram(...files));

showCalculator(module, URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));

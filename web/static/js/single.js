// The entry point of upstar.html, which holds everything.
import { showCalculator } from "./calculator.js";
import { compile } from "./start.js";

const module = fetch(document.getElementById("program")?.textContent ?? "").then(({ body }) =>
  compile(body && body.pipeThrough(new DecompressionStream("gzip"))),
);

showCalculator(module, URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));

// The calculator's entry point.
import { showCalculator } from "./calculator.js";
import { keepSite } from "./offline.js";
import { compileProgram } from "./program.js";
import { downloadProgram } from "./start.js";

const module = downloadProgram("").then((files) => compileProgram(...files));

keepSite("sw.js", showCalculator(module, "worker.js"));

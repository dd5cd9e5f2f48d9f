// The calculator's entry point.
import { showCalculator } from "./calculator.js";
import { keepSite } from "./offline.js";
import { download } from "./start.js";

keepSite("sw.js", showCalculator(download("upstar.wasm"), "worker.js"));

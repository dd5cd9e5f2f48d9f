/** Go's wasm_exec.js, which defines the class below. */
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "subset-font" {
  export default function subsetFont(font: Uint8Array, text: string, options: object): Promise<Uint8Array>;
}

/** The options of Upstar.evaluate. */
interface EvaluateOptions {
  format?: "ascii" | "unicode" | "latex";
  slashes?: boolean;
  /** Bytes, or a size such as "2GiB". */
  memory?: number | string;
}

/** What the Go program offers in a window: see web/window.go. */
interface Program {
  showCalculator(placeholder: Element): void;
  evaluate(sheet: string, format: string, slashes: boolean, memory: string, done: (json: string, failure: string) => void): void;
}

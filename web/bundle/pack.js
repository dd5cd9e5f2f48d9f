// Compresses the Go program. See static/js/unpack.js.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const { resolve } = createRequire(import.meta.url);

/** The least that keeps the download within its budget. One less builds five times as fast, and is an eighth larger. */
const quality = 10;

/** @param {string} path */
export async function packed(path) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  return promisify(brotliCompress)(await readFile(path), { params });
}

/** Returns the WebAssembly that decompresses. */
export const decoder = () => readFile(resolve("brotli-dec-wasm/web/bg.wasm"));

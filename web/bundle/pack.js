// Compresses the Go program. See static/js/unpack.js.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const { resolve } = createRequire(import.meta.url);

/** The next quality saves a tenth more, and takes five times as long. */
const quality = 9;

/** @param {string} path */
export async function packed(path) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  return promisify(brotliCompress)(await readFile(path), { params });
}

/** Returns the WebAssembly that decompresses. */
export const decoder = () => readFile(resolve("brotli-dec-wasm/web/bg.wasm"));

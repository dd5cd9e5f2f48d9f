// The Go program is shipped compressed with Brotli, which is a fifth smaller than gzip and needs nothing of the host.
// Not every browser lets a script use its own Brotli, so the decoder is a library.
import { BrotliStreamResultCode, DecompressStream, initSync } from "brotli-dec-wasm/web";

/** The most bytes that are handed to the compiler at once. */
const pieceBytes = 1 << 20;

function brotliStream() {
  const decoder = new DecompressStream();
  return new TransformStream({
    /** @param {Uint8Array} input */
    transform(input, output) {
      for (let more = true; more; ) {
        const piece = decoder.decompress(input, pieceBytes);
        output.enqueue(piece.buf);
        input = input.subarray(piece.input_offset);
        more = piece.code === BrotliStreamResultCode.NeedsMoreOutput;
        piece.free();
      }
    },
    flush: () => decoder.free(),
  });
}

/**
 * Compiles the Go program as it arrives.
 * @param {Response} program upstar.bin
 * @param {Response} decoder brotli.wasm
 */
export async function compileProgram(program, decoder) {
  initSync({ module: await WebAssembly.compile(await decoder.arrayBuffer()) });
  const unpacked = program.body?.pipeThrough(brotliStream());
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

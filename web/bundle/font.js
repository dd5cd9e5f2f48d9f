import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const { resolve } = createRequire(import.meta.url);

/** The first and last code points of each run that the notation's font keeps. */
const glyphs = [" ~", "¡ÿ", "αω", "‐‧", "⁰₉", "←↕", "⇐⇓", "∅∈", "−∞", "∣∥", "≈≈", "≠≥", "⋅⋆", "⋯⋯", "⌈⌋", "□□", "⧏⧐", "⧾⧿"];

/** Returns the notation's font, as WOFF2. */
export async function font() {
  const whole = await readFile(resolve("@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"));
  const kept = glyphs.flatMap((run) => {
    const first = run.charCodeAt(0);
    return Array.from({ length: run.charCodeAt(1) - first + 1 }, (_, i) => String.fromCharCode(first + i));
  });
  return subsetFont(whole, kept.join(""), { targetFormat: "woff2", noLayoutClosure: true, noHinting: true, dropTables: ["MATH"] });
}

// Writes everything of the site but the WebAssembly. Package internal/site runs it as
//   node web/bundle.js OUT WASM_EXEC_JS CONTENT_SECURITY_POLICY
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";

const [out, goRuntime, policy] = process.argv.slice(2);
const { resolve } = createRequire(import.meta.url);

/** The first and last code points of each run that the notation's font keeps. */
const glyphs = [" ~", "¡ÿ", "αω", "‐‧", "⁰₉", "←↕", "⇐⇓", "∅∈", "−∞", "∣∥", "≈≈", "≠≥", "⋅⋆", "⋯⋯", "⌈⌋", "□□", "⧏⧐", "⧾⧿"];

async function writeFont() {
  const whole = await readFile(resolve("@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"));
  const kept = glyphs.flatMap((run) => {
    const first = run.charCodeAt(0);
    return Array.from({ length: run.charCodeAt(1) - first + 1 }, (_, i) => String.fromCharCode(first + i));
  });
  const options = { targetFormat: "woff2", noLayoutClosure: true };
  await writeFile(join(out, "notation.woff2"), await subsetFont(whole, kept.join(""), options));
}

async function writeLicences() {
  const files = {
    "Apache ECharts": resolve("echarts/package.json"),
    ZRender: resolve("zrender/package.json"),
    "STIX Two Math": resolve("@fontsource/stix-two-math/package.json"),
  };
  const texts = Object.entries(files).map(
    async ([name, manifest]) => `${name}\n\n${await readFile(join(dirname(manifest), "LICENSE"), "utf8")}`,
  );
  await writeFile(join(out, "licences.txt"), (await Promise.all(texts)).join("\n\n"));
}

/** @param {string} name */
async function writePage(name) {
  const page = await readFile(join("web/static", name), "utf8");
  await writeFile(join(out, name), page.replace("{{policy}}", policy));
}

await Promise.all([
  build({
    entryPoints: ["js/page.js", "js/worker.js", "css/page.css"].map((name) => `web/static/${name}`),
    entryNames: "[name]",
    outdir: out,
    bundle: true,
    minify: true,
    legalComments: "none",
    alias: { "go-runtime": goRuntime },
    external: ["notation.woff2"],
  }),
  writeFont(),
  writeLicences(),
  writePage("index.html"),
  copyFile("web/static/icon.svg", join(out, "icon.svg")),
]);

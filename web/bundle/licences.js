import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const { resolve } = createRequire(import.meta.url);

/** Returns the licences of the packages that the site is made from. Go is set to build for the browser. */
export async function licences() {
  const npm = ["echarts", "zrender", "@fontsource/stix-two-math"].map((name) => [name, dirname(resolve(`${name}/package.json`))]);
  const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}";
  const listed = execFileSync("go", ["list", "-deps", "-f", format, "./wasm"], { encoding: "utf8" });
  const modules = [...new Set(listed.trim().split("\n"))].map((line) => line.split("\t"));
  const texts = [...npm, ...modules].map(async ([name, dir]) => `${name}\n\n${await readFile(join(dir, "LICENSE"), "utf8")}`);
  return [...(await Promise.all(texts)), "Go\n\nCopyright The Go Authors, under the licence at https://go.dev/LICENSE\n"].join("\n\n");
}

// Go's runtime expects to keep fs, process, path and Go as globals, where they would clash with
// a host page's. The build has it keep them in goGlobals, and they are lent only while Go starts.
import { goGlobals } from "./goglobals.js";
import "go-runtime";

/**
 * Runs the Go program until it ends. Its packages and its main function take what they are lent at once.
 * @param {WebAssembly.Module} module
 * @param {object} host
 */
export async function runGo(module, host) {
  const { Go, fs, process, path } = goGlobals;
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  const restorers = Object.entries({ fs, process, path, upstarHost: host }).map(([name, value]) => lend(name, value));
  const ended = go.run(instance);
  for (const restore of restorers) restore();
  await ended;
}

/**
 * Sets a global, and returns the function that puts back what the page had there.
 * @param {string} name
 * @param {unknown} value
 */
function lend(name, value) {
  const own = Object.getOwnPropertyDescriptor(globalThis, name);
  Reflect.defineProperty(globalThis, name, { value, configurable: own?.configurable ?? true });
  return () => (own ? Reflect.defineProperty(globalThis, name, own) : Reflect.deleteProperty(globalThis, name));
}

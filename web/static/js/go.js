import "go-runtime";

/**
 * Runs the Go program until it ends. Its main function takes the host's functions at once.
 * @param {WebAssembly.Module} module
 * @param {object} host
 */
export async function runGo(module, host) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  Object.assign(globalThis, { upstarHost: host });
  await go.run(instance);
}

// Starts a Go program, and adds nothing to the global object.

import defineGo from "./wasm_exec.js";

/**
 * Runs a program until its main function waits.
 * @param {string | URL} url of its WebAssembly
 * @param {object} globals what it finds in js.Global, besides the real ones
 */
export async function startGo(url, globals) {
  // Go's runtime fills the first three with stand-ins, so it gets no files and no process.
  const own = { fs: undefined, path: undefined, process: undefined, ...globals };
  const scope = new Proxy(own, { get: (_, name) => Reflect.get(name in own ? own : globalThis, name) });
  const go = new (defineGo(scope))();
  const { instance } = await WebAssembly.instantiate(await read(url), go.importObject);
  go.run(instance);
}

/**
 * Takes the file whole, since streaming needs a server that knows its type.
 * @param {string | URL} url
 * @returns {Promise<ArrayBuffer>}
 */
async function read(url) {
  if (String(url).startsWith("file:")) {
    const files = ["node", "fs/promises"].join(":"); // in parts, so that bundlers leave it alone
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  return response.arrayBuffer();
}

// The build makes wasm_exec.js from Go's file of that name.

/** Returns Go's runtime, which takes `scope` for the global object. */
export default function defineGo(scope: object): new () => {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

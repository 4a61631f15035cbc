/**
 * Runs a program until its main function waits.
 * @param {string | URL} url of its WebAssembly
 * @param {object} globals what it finds in js.Global, besides the real ones
 */
export function startGo(url: string | URL, globals: object): Promise<void>;

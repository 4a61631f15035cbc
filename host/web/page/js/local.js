// Whether the host runs in this browser. Here it is a server; cmd/site replaces this file.

/** @typedef {{onmessage: ((message: {data: string}) => void) | null, onclose: (() => void) | null, close: () => void}} Socket */

/**
 * What stands in for the network.
 * @typedef {{fetch: (path: string, init?: RequestInit) => Promise<Response>, socket: (path: string) => Socket}} Local
 */

export const local = /** @type {Local | undefined} */ (undefined);

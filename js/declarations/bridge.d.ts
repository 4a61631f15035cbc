/** @param {string | URL} url */
export function connect(url: string | URL): Promise<void>;
/**
 * Makes one of internal/bridge's calls.
 * @param {string} name
 * @param {Record<string, unknown>} args
 * @returns {any} the reply's JSON, or for features their bytes
 */
export function ask(name: string, args: Record<string, unknown>): any;
/**
 * Returns the handle under which Go keeps a value until `owner` is collected.
 * @param {object} owner
 */
export function handleOf(owner: object): number;
/**
 * Returns a seed as a call takes it.
 * @param {unknown} [seed] by default a fresh one
 */
export function seedText(seed?: unknown): string;
/** @param {unknown} action */
export function actionArguments(action: unknown): {
    action: string;
    id?: undefined;
} | {
    id: unknown;
    action?: undefined;
};
/** @param {unknown} text */
export function fileArguments(text: unknown): {
    text: string;
};
/**
 * Names a wrong argument.
 * @param {unknown} value
 */
export function shown(value: unknown): string;

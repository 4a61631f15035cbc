// The host's logs, in IndexedDB. A record is the text that the host gives any store.
//
// Format 1 is version 1 of the database "heistgames". Its "heads" has a Head for
// each log, and its "records" has each record under [the log's key, its number from 0].

/** @typedef {{key: string, changed: number, over: boolean, length: number}} Head `changed` is in Unix seconds */

const FORMAT = 1;

const BLOCKED = "this browser does not let the page store matches; allow it to keep site data, and try again";
/** @type {Record<string, string>} */
const REASONS = {
  QuotaExceededError: "this browser’s storage is full; delete a table, or free some space on the device",
  VersionError: "the matches in this browser were stored by a newer release of the page, so this one leaves them alone",
  AbortError: "another tab has changed this match, or the browser has stopped the write; reload the page",
};

/** @param {string} [name] of the database */
export async function openStore(name = "heistgames") {
  try {
    const request = indexedDB.open(name, FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("heads", { keyPath: "key" });
      request.result.createObjectStore("records");
    };
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    database.onversionchange = () => database.close(); // or a newer release would wait for this one
    return new Store(database);
  } catch (cause) {
    const { name } = /** @type {Error} */ (cause);
    throw new Error(["QuotaExceededError", "VersionError"].includes(name) ? REASONS[name] : BLOCKED, { cause });
  }
}

class Store {
  /** @type {Map<string, number>} of each log that this tab has read or written, as it then knew it */
  #lengths = new Map();

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.database = database;
  }

  /** @returns {Promise<Head[]>} */
  heads() {
    return this.#transact("readonly", (heads) => heads.getAll());
  }

  /** @param {string} key */
  async read(key) {
    /** @type {string[]} */
    const log = await this.#transact("readonly", (_, records) => records.getAll(recordsOf(key)));
    if (!this.#lengths.has(key)) this.#lengths.set(key, log.length);
    return log;
  }

  /**
   * @param {string} key
   * @returns {Promise<string>} a log's first record
   */
  first(key) {
    return this.#transact("readonly", (_, records) => records.get([key, 0]));
  }

  /**
   * @param {Omit<Head, "length">} head
   * @param {string} record
   */
  async append(head, record) {
    const length = this.#lengths.get(head.key) ?? 0;
    await this.#change(head.key, length, (heads, records) => {
      records.add(record, [head.key, length]);
      heads.put({ ...head, length: length + 1 });
    });
    this.#lengths.set(head.key, length + 1);
  }

  /** @param {string} key */
  async delete(key) {
    await this.#change(key, this.#lengths.get(key), (heads, records) => {
      records.delete(recordsOf(key));
      heads.delete(key);
    });
    this.#lengths.delete(key);
  }

  /**
   * Changes a log unless another tab has, so that no tab can spoil another's match.
   * @param {string} key
   * @param {number | undefined} length that the log must have, if any
   * @param {(heads: IDBObjectStore, records: IDBObjectStore) => void} change
   */
  #change(key, length, change) {
    return this.#transact("readwrite", (heads, records) => {
      const head = heads.get(key);
      head.onsuccess = () => {
        if (length === undefined || length === (head.result?.length ?? 0)) change(heads, records);
        else heads.transaction.abort();
      };
      return head;
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(heads: IDBObjectStore, records: IDBObjectStore) => IDBRequest<T>} begin
   * @returns {Promise<T>} the request's result, once all is on the disk
   */
  async #transact(mode, begin) {
    try {
      const transaction = this.database.transaction(["heads", "records"], mode, { durability: "strict" });
      const request = begin(transaction.objectStore("heads"), transaction.objectStore("records"));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error ?? { name: "AbortError" });
      });
    } catch (cause) {
      const { name } = /** @type {Error} */ (cause);
      throw new Error(REASONS[name] ?? `this browser’s storage has failed (${name}); reload the page`, { cause });
    }
  }
}

/** @param {string} key */
function recordsOf(key) {
  return IDBKeyRange.bound([key, 0], [key, Infinity]);
}

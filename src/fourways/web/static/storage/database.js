/** The connection to IndexedDB, which a browser may close at any time. */

const STORE = "files";

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  /** Those that may still wait for this page's scripts. @type {Set<IDBTransaction>} */
  #open = new Set();
  /** Pending while the page is in the back/forward cache. @type {Promise<unknown>} */
  #shown = Promise.resolve();

  constructor() {
    // WebKit freezes a page with its transactions, and the next page would wait for them for ever.
    addEventListener("pagehide", () => {
      this.#shown = new Promise((show) => addEventListener("pageshow", show, { once: true }));
      for (const transaction of this.#open) abort(transaction);
      this.disconnect();
    });
  }

  /**
   * Begins a transaction, which other tabs must wait for, and lets `read` use it. If that fails,
   * it is tried once more on a new connection.
   *
   * @param {(store: IDBObjectStore) => Promise<void>} read
   */
  begin(read) {
    return this.#begin(read).catch(() => this.#begin(read));
  }

  /** @param {IDBTransaction} transaction */
  commit(transaction) {
    transaction.commit();
    this.#open.delete(transaction);
  }

  /** @param {(store: IDBObjectStore) => Promise<void>} read */
  async #begin(read) {
    const connection = (this.#connection ??= this.#shown.then(connect));
    try {
      const transaction = (await connection).transaction(STORE, "readwrite");
      this.#open.add(transaction);
      for (const end of ["abort", "complete"]) {
        transaction.addEventListener(end, () => this.#open.delete(transaction));
      }
      const store = transaction.objectStore(STORE);
      await read(store);
      return store;
    } catch (error) {
      if (connection === this.#connection) this.disconnect();
      throw error;
    }
  }

  disconnect() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = null;
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  const request = indexedDB.open("fourways");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return result(request);
}

/** @param {IDBTransaction} transaction */
export function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

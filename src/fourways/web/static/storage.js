/** Keeps Python's data folder in IndexedDB, and in step between tabs. */

/** @import { Python } from "./types.js" */

const FOLDER = "/data";
const STORE = "files";
const STAMP = "stamp"; // changes with every write; each other key is [a file's name, a part's number]
const PART = 32_768; // larger values are stored apart, later, and a closing tab may lose them

/** @param {Uint8Array} one @param {Uint8Array | undefined} other */
function same(one, other) {
  return other !== undefined && indexedDB.cmp(/** @type {BufferSource} */ (one), other) === 0;
}

export class Mirror {
  /** How many calls of `around` have not had their turn yet. */
  waiting = 0;
  /** What the database holds, by file. @type {Map<string, Uint8Array[]>} */
  #stored = new Map();
  #stamp = "";
  #behind = false; // a write failed, so every file must be compared again
  #files;
  #database;
  #onRefused;

  /**
   * @param {Python["FS"]} files
   * @param {IDBDatabase | null} database
   * @param {() => void} onRefused Called whenever a change could not be kept.
   */
  constructor(files, database, onRefused) {
    this.#files = files;
    this.#database = database;
    this.#onRefused = onRefused;
    files.mkdir(FOLDER);
  }

  /** @param {Python["FS"]} files @param {() => void} onRefused */
  static async open(files, onRefused) {
    /** @type {Promise<IDBDatabase>} */
    const opening = new Promise((resolve, reject) => {
      const request = indexedDB.open("fourways");
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
    return new Mirror(files, await opening.catch(() => null), onRefused);
  }

  /**
   * Runs `work` on the newest files, and stores what it changed. It is all one transaction, which
   * other tabs must wait for. If the database fails, `work` is still run.
   *
   * @template T
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  async around(work) {
    this.waiting += 1;
    const store = await this.#catchUp().catch(() => null);
    this.waiting -= 1;
    try {
      return work();
    } finally {
      this.#keep(store);
    }
  }

  async #catchUp() {
    if (!this.#database) return null;
    const store = this.#database.transaction(STORE, "readwrite").objectStore(STORE);
    const stamp = (await result(store.get(STAMP))) ?? "";
    if (stamp === this.#stamp) return store;
    const range = IDBKeyRange.lowerBound([]);
    const [keys, parts] = await Promise.all(
      [store.getAllKeys(range), store.getAll(range)].map(result),
    );
    this.#stored = new Map();
    keys.forEach((/** @type {[string, number]} */ [name], /** @type {number} */ at) => {
      if (!this.#stored.get(name)?.push(parts[at])) this.#stored.set(name, [parts[at]]);
    });
    for (const [name, own] of this.#stored) {
      const file = this.#files.open(`${FOLDER}/${name}`, "w");
      for (const part of own) this.#files.write(file, part, 0, part.length);
      this.#files.close(file);
      this.#files.utime(`${FOLDER}/${name}`, 0, 0);
    }
    this.#stamp = stamp;
    return store;
  }

  /** @param {IDBObjectStore | null} store */
  #keep(store) {
    const changed = this.#changed();
    if (changed.size === 0) return;
    const refused = () => {
      this.#behind = true;
      setTimeout(this.#onRefused);
    };
    if (!store) return void setTimeout(this.#onRefused);
    const stamp = String(Math.random());
    const retrying = this.#behind;
    store.transaction.onabort = () => (retrying ? (this.#behind = true) : refused());
    store.transaction.oncomplete = () => {
      [this.#stored, this.#stamp, this.#behind] = [
        new Map([...this.#stored, ...changed]),
        stamp,
        false,
      ];
    };
    try {
      for (const [name, parts] of changed) {
        const old = this.#stored.get(name) ?? [];
        parts.forEach((part, at) => same(part, old[at]) || store.put(part, [name, at]));
        store.delete(IDBKeyRange.bound([name, parts.length], [name, Infinity]));
      }
      store.put(stamp, STAMP);
      store.transaction.commit();
    } catch {
      store.transaction.abort();
    }
  }

  /** The files written since they were last looked at, in parts. Looking sets their time to 0. */
  #changed() {
    /** @type {Map<string, Uint8Array[]>} */
    const changed = new Map();
    for (const name of this.#files.readdir(FOLDER)) {
      const path = `${FOLDER}/${name}`;
      const { mode, mtime } = this.#files.stat(path);
      if (!this.#files.isFile(mode) || !(Number(mtime) || this.#behind)) continue;
      const bytes = this.#files.readFile(path);
      const length = Math.ceil(bytes.length / PART);
      changed.set(
        name,
        Array.from({ length }, (_, at) => bytes.slice(at * PART, (at + 1) * PART)),
      );
      this.#files.utime(path, 0, 0);
    }
    return changed;
  }
}

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/** Keeps Python's data folder in IndexedDB, and in step between tabs. */

import { abort, Database, result } from "./database.js";

/** @import { Python } from "../types.js" */

const FOLDER = "/data";
const STAMP = "stamp"; // changes with every write; each other key is [a file's name, a part's number]
const PART = 32_768; // larger values are stored apart, later, and a closing tab may lose them

/** @param {Uint8Array} one @param {Uint8Array | undefined} other */
function same(one, other) {
  return other !== undefined && indexedDB.cmp(/** @type {BufferSource} */ (one), other) === 0;
}

/** Whether the game has never run here. Storage that is refused holds nothing either. */
export async function isEmpty() {
  let stamp;
  const database = new Database();
  await database.begin(async (store) => (stamp = await result(store.get(STAMP)))).catch(() => {});
  database.disconnect();
  return !stamp;
}

export class Mirror {
  /** The calls of `around` that have not had their turn. @type {(() => void)[]} */
  #turns = [];
  /** What the database holds, by file. @type {Map<string, Uint8Array[]>} */
  #stored = new Map();
  #stamp = "";
  #failures = 0; // of writes, in a row; after one, every file must be compared again
  #database = new Database();
  #files;
  #onRefused;

  /**
   * @param {Python["FS"]} files
   * @param {() => void} onRefused Called when changes can no longer be kept.
   */
  constructor(files, onRefused) {
    this.#files = files;
    this.#onRefused = onRefused;
    files.mkdir(FOLDER);
  }

  get waiting() {
    return this.#turns.length > 0;
  }

  /**
   * Runs `work` on the newest files, and stores what it changed. It is all one transaction, which
   * other tabs must wait for. If the database fails, `work` is still run.
   *
   * @template T
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  around(work) {
    return new Promise((resolve, reject) => {
      this.#turns.push(() => {
        try {
          resolve(work());
        } catch (error) {
          reject(error);
        }
      });
      this.#takeTurn();
    });
  }

  /** The oldest work goes first, even if a later transaction has overtaken one that was retried. */
  async #takeTurn() {
    const store = await this.#database.begin((store) => this.#catchUp(store)).catch(() => null);
    this.#turns.shift()?.();
    this.#keep(store);
  }

  /** @param {IDBObjectStore} store */
  async #catchUp(store) {
    const stamp = (await result(store.get(STAMP))) ?? "";
    if (stamp === this.#stamp) return;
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
  }

  /** @param {IDBObjectStore | null} store */
  #keep(store) {
    const names = this.#changed();
    if (!store) return void (names.length > 0 && this.#failed());
    const { transaction } = store;
    try {
      if (names.length > 0) this.#write(store, names);
      this.#database.commit(transaction);
    } catch {
      abort(transaction);
    }
  }

  /** @param {IDBObjectStore} store @param {string[]} names */
  #write(store, names) {
    store.transaction.onabort = () => this.#failed();
    const changed = new Map(names.map((name) => [name, this.#partsOf(name)]));
    const stamp = String(Math.random());
    store.transaction.oncomplete = () => {
      this.#stored = new Map([...this.#stored, ...changed]);
      [this.#stamp, this.#failures] = [stamp, 0];
    };
    for (const [name, parts] of changed) {
      const old = this.#stored.get(name) ?? [];
      parts.forEach((part, at) => same(part, old[at]) || store.put(part, [name, at]));
      store.delete(IDBKeyRange.bound([name, parts.length], [name, Infinity]));
    }
    store.put(stamp, STAMP);
  }

  /** The first failure may be only a lost connection. After the second, each input tries again. */
  #failed() {
    this.#failures += 1;
    if (this.#failures === 1) this.around(() => {});
    if (this.#failures === 2) setTimeout(this.#onRefused);
  }

  /** The files that the database may not have as they are. Looking sets their time to 0. */
  #changed() {
    return this.#files.readdir(FOLDER).filter((/** @type {string} */ name) => {
      const { mode, mtime } = this.#files.stat(`${FOLDER}/${name}`);
      if (!this.#files.isFile(mode)) return false;
      this.#files.utime(`${FOLDER}/${name}`, 0, 0);
      return Number(mtime) || this.#failures || !this.#stamp;
    });
  }

  /** @param {string} name */
  #partsOf(name) {
    const bytes = this.#files.readFile(`${FOLDER}/${name}`);
    const length = Math.ceil(bytes.length / PART);
    return Array.from({ length }, (_, at) => bytes.slice(at * PART, (at + 1) * PART));
  }
}

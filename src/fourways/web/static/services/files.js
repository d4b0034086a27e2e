/** Files that the player picks. Each stays in Python's memory until the mid-end is done with it. */

/** @import { Python, Send } from "../types.js" */

const CHUNK = 2 ** 24; // so that a large file is never in memory twice

export class Files {
  #files;
  #send;
  #count = 0;
  /** The name to download under, by path. @type {Map<string, string>} */
  #saving = new Map();
  #chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));

  /** @param {Python["FS"]} files @param {Send} send */
  constructor(files, send) {
    this.#files = files;
    this.#send = send;
    this.#chooser.onchange = () => this.#open("picked", this.#chooser.files?.[0]);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open("open_file", event.dataTransfer?.files[0]);
    });
  }

  pick() {
    this.#chooser.value = ""; // or the same file again would be no change
    this.#chooser.click();
  }

  /** @param {string} name */
  save(name) {
    const path = this.#pathFor(name);
    this.#saving.set(path, name);
    this.#send("picked", path);
  }

  /** @param {string} path */
  done(path) {
    const name = this.#saving.get(path);
    this.#saving.delete(path);
    if (!this.#files.analyzePath(path).exists) return; // the mid-end has said why
    if (name) download(name, /** @type {BlobPart} */ (this.#files.readFile(path)));
    this.#files.unlink(path);
  }

  /** In a folder of its own, since the mid-end may still have another of that name. @param {string} name */
  #pathFor(name) {
    this.#files.mkdir(`/tmp/${++this.#count}`);
    return `/tmp/${this.#count}/${name}`;
  }

  /** @param {string} input @param {File | undefined} file */
  async #open(input, file) {
    if (!file) return;
    const path = this.#pathFor(file.name);
    const copy = this.#files.open(path, "w");
    try {
      this.#files.truncate(path, file.size);
      for (let at = 0; at < file.size; at += CHUNK) {
        const chunk = new Uint8Array(await file.slice(at, at + CHUNK).arrayBuffer());
        this.#files.write(copy, chunk, 0, chunk.length, at);
      }
      this.#send(input, path);
    } catch (error) {
      this.#send("unread", path, error instanceof RangeError);
    } finally {
      this.#files.close(copy);
    }
  }
}

/** @param {string} name @param {BlobPart} bytes */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

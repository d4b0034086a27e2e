/** What the mid-end asks for and cannot do itself: sound, thinking, the clipboard and files. */

import { remembered } from "./dom.js";
import { Speaker } from "./sound.js";
import { Thinker } from "./thinker.js";

/** @import { Python, Request, Send } from "./types.js" */

export class Services {
  speaker = new Speaker();
  thinker;
  #files;
  #send;
  /** @type {Promise<void> | undefined} */
  #persisting;

  /** @param {Python} python @param {Send} send */
  constructor(python, send) {
    this.#files = python.FS;
    this.#send = send;
    this.thinker = new Thinker(send);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open("open_file", event.dataTransfer?.files[0]);
    });
    for (const name of ["pointerup", "keydown"]) {
      addEventListener(name, () => (this.#persisting ??= persist().catch(console.warn)));
    }
  }

  /** @param {Request} request */
  carryOut(request) {
    switch (request.kind) {
      case "Effect":
        return this.speaker.play(request.name);
      case "Announce":
        return announce(request.text);
      case "Copy":
        return share(request.text);
      case "Paste": // reading the clipboard needs leave, but pasting into a field does not
        return this.#send("pasted", "");
      case "Pick":
        return request.save_as ? this.#save(request.save_as) : this.#pick();
      case "Think":
        return this.thinker.think(request.number, request.job);
      case "FullScreen":
        return document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen?.();
    }
  }

  #pick() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => this.#open("picked", input.files?.[0]);
    input.click();
  }

  /** @param {string} input @param {File | undefined} file */
  async #open(input, file) {
    if (!file) return;
    const path = `/tmp/${file.name}`;
    // A file too large for the game is refused by its size, so its end need not be read.
    this.#files.writeFile(path, new Uint8Array(await file.slice(0, 2 ** 29).arrayBuffer()));
    await this.#send(input, path);
    this.#files.unlink(path);
  }

  /** @param {string} name */
  async #save(name) {
    const path = `/tmp/${name}`;
    await this.#send("picked", path);
    if (!this.#files.analyzePath(path).exists) return; // the mid-end has said why
    const bytes = /** @type {BlobPart} */ (this.#files.readFile(path));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    this.#files.unlink(path);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(URL.revokeObjectURL, 60_000, href);
  }
}

/** Firefox asks the player, so this waits until they play, and then leaves them alone for a week. */
async function persist() {
  if (Date.now() < Number(remembered("asked")) + 7 * 86_400_000) return;
  remembered("asked", String(Date.now()));
  await navigator.storage.persist();
}

/** A new node each time, so that the same words are heard again. @param {string} text */
function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("heard"));
  (document.querySelector("dialog[open]") ?? document.body).append(region); // the rest is inert
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > 3) region.firstChild?.remove();
}

/** @param {string} text */
function share(text) {
  navigator.clipboard?.writeText(text).catch(console.warn);
  // It is refused when the player closes the sheet.
  if (matchMedia("(pointer: coarse)").matches) navigator.share?.({ text }).catch(() => {});
}

/** What the mid-end asks for and cannot do itself: sound, thinking, the clipboard, files, calls. */

import { remembered } from "../screen/dom.js";
import { Files } from "./files.js";
import { Network } from "./network.js";
import { Speaker } from "./sound.js";
import { Thinker } from "./thinker.js";

/** @import { Python, Request, Send } from "../types.js" */

export class Services {
  speaker = new Speaker();
  thinker;
  /** @type {Files | undefined} */
  #files;
  #network;
  #send;
  /** @type {Promise<void> | undefined} */
  #persisting;

  /** @param {Send} send */
  constructor(send) {
    this.#network = new Network(send);
    this.#send = send;
    this.thinker = new Thinker(send);
    for (const name of ["pointerup", "keydown"]) {
      addEventListener(name, () => (this.#persisting ??= persist().catch(console.warn)));
    }
  }

  /** @param {Python} python */
  useFilesOf(python) {
    this.#files = new Files(python.FS, this.#send);
  }

  /** @param {Request} request */
  carryOut(request) {
    switch (request.kind) {
      case "Effect":
        if (request.vibration) navigator.vibrate?.(request.vibration);
        return request.name && this.speaker.play(request.name);
      case "Announce":
        return announce(request.text);
      case "Copy":
        return share(request.text).then((done) => this.#send("copied", request.text, done));
      case "Paste": // reading the clipboard needs leave, but pasting into a field does not
        return this.#send("pasted", "");
      case "Pick":
        return request.save_as ? this.#files?.save(request.save_as) : this.#files?.pick();
      case "FileDone":
        return this.#files?.done(request.path);
      case "Think":
        return this.thinker.think(request.number, request.job, request.chore);
      case "Call":
        return this.#network.call(request);
      case "HangUp":
        return this.#network.hangUp(request.number);
      case "FullScreen":
        return document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen();
    }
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

/** Resolves to whether it was copied. Plain HTTP has no clipboard. @param {string} text */
async function share(text) {
  const writing = navigator.clipboard?.writeText(text) ?? Promise.reject();
  // It is refused when the player closes the sheet.
  if (matchMedia("(pointer: coarse)").matches) navigator.share?.({ text }).catch(() => {});
  try {
    await writing;
    return true;
  } catch {
    return false;
  }
}

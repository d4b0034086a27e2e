/** Thinking in a worker, one job at a time: a new one cancels the last. */

/** @import { Send } from "../types.js" */

// A worker cannot be interrupted, and a new one takes seconds to load. So a job that is no longer
// wanted has this many milliseconds to end by itself.
const GRACE = 1500;

// News of a chore waits for a finger that is down, and then this long for its move to be drawn.
const YIELD = 250;

export function startWorker() {
  return new Worker(new URL("../python/worker.js", import.meta.url), { type: "module" });
}

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** The job that the mid-end waits for. @type {{number: number, job: string, chore: boolean} | null} */
  #wanted = null;
  /** The number of the job that the worker has. */
  #running = 0;
  #begun = false;
  #deadline = 0;
  /** Resolves once the player's tap has had the page to itself. */
  #untouched = Promise.resolve();
  #onWarm = () => {};
  #warmed = new Promise((resolve) => (this.#onWarm = () => resolve(null)));
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    let lifted = () => {};
    addEventListener("pointerdown", () => {
      lifted();
      this.#untouched = new Promise((resolve) => (lifted = () => void setTimeout(resolve, YIELD)));
    });
    for (const end of ["pointerup", "pointercancel", "blur"])
      addEventListener(end, () => lifted(), true);
  }

  /** Resolves once the engine has loaded, or has failed to. */
  warm() {
    this.#started().postMessage({ task: "warm" });
    return this.#warmed;
  }

  /** @param {number} number @param {string | null} job @param {boolean} chore */
  think(number, job, chore) {
    this.#wanted = job === null ? null : { number, job, chore };
    this.#next();
  }

  #next() {
    if (!this.#running && this.#wanted) {
      this.#running = this.#wanted.number;
      this.#started().postMessage({ task: "think", ...this.#wanted });
    } else if (this.#begun && this.#running !== this.#wanted?.number) {
      this.#deadline ||= setTimeout(() => this.#restart(), GRACE);
    }
  }

  #finished() {
    clearTimeout(this.#deadline);
    [this.#running, this.#begun, this.#deadline] = [0, false, 0];
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#finished();
  }

  #restart() {
    this.#end();
    this.#next();
    this.warm();
  }

  #started() {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = startWorker());
    worker.onmessage = ({ data: { number, news, last, warm } }) => {
      if (warm) return this.#onWarm();
      const wanted = number === this.#wanted?.number;
      this.#begun = true;
      const tell = () => this.#send("heard", number, news);
      // Nobody is shown how far a chore has come.
      if (wanted && news) this.#wanted?.chore ? last && this.#untouched.then(tell) : tell();
      if (wanted && last) this.#wanted = null;
      if (last) this.#finished();
      this.#next();
    };
    worker.onerror = () => {
      this.#onWarm();
      if (this.#wanted) this.#send("unheard", this.#wanted.number);
      this.#wanted = null;
      this.#end();
    };
    return worker;
  }
}

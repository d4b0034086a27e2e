/** Thinking in a worker, one job at a time: a new one cancels the last. */

/** @import { Send } from "../types.js" */

// A worker cannot be interrupted, and a new one takes seconds to load. So a job that is no longer
// wanted has this many milliseconds to end by itself.
const GRACE = 1500;

export function startWorker() {
  return new Worker(new URL("../python/worker.js", import.meta.url), { type: "module" });
}

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** The job that the mid-end waits for. @type {{number: number, job: string} | null} */
  #wanted = null;
  /** The number of the job that the worker has. */
  #running = 0;
  #begun = false;
  #deadline = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  warm() {
    this.#started().postMessage({ task: "warm" });
  }

  /** @param {number} number @param {string | null} job */
  think(number, job) {
    this.#wanted = job === null ? null : { number, job };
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
    worker.onmessage = ({ data: { number, news, last } }) => {
      const wanted = number === this.#wanted?.number;
      this.#begun = true;
      if (wanted && news) this.#send("heard", number, news);
      if (wanted && last) this.#wanted = null;
      if (last) this.#finished();
      this.#next();
    };
    worker.onerror = () => {
      if (this.#wanted) this.#send("unheard", this.#wanted.number);
      this.#wanted = null;
      this.#end();
    };
    return worker;
  }
}

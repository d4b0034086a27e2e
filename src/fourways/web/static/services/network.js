/** Calls to a server, as `Call` in screens/display.py describes them. */

/** @import { Call, Send } from "../types.js" */

const PATIENCE = 20_000; // milliseconds
const SILENCE = 45_000;
const LONGEST = 1_000_000; // characters of one answer

export class Network {
  /** @type {Map<number, AbortController>} */
  #out = new Map();
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Call} call */
  async call(call) {
    const control = new AbortController();
    this.#out.set(call.number, control);
    const answer = await this.#fetch(call, control).catch(() => [0, ""]);
    control.abort();
    if (this.#out.delete(call.number)) this.#send("answered", call.number, ...answer);
  }

  /** @param {number} number */
  hangUp(number) {
    this.#out.get(number)?.abort();
    this.#out.delete(number);
  }

  /** Resolves to the last answer. @param {Call} call @param {AbortController} control */
  async #fetch({ number, url, token, body, stream }, control) {
    let alarm = setTimeout(() => control.abort(), PATIENCE);
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body: body || null,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      signal: control.signal,
      redirect: "error",
      credentials: "omit",
      cache: "no-store",
      referrerPolicy: "no-referrer",
    });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    const events = stream && response.status === 200;
    let text = "";
    for (let read; (read = await reader?.read()) && !read.done;) {
      if ((text += read.value).length > LONGEST) return [0, ""];
      if (!events) continue;
      clearTimeout(alarm);
      alarm = setTimeout(() => control.abort(), SILENCE);
      const lines = text.split("\n");
      text = lines.pop() ?? "";
      const last = lines.filter((line) => line.startsWith("data:")).pop();
      if (last) await this.#send("answered", number, 200, last.slice("data:".length));
    }
    return events ? [0, ""] : [response.status, text];
  }
}

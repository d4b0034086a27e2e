/** Music and effects. Nothing sounds before the first tap or key, and in a hidden tab only a call. */

import { bytesOf } from "../python/archives.js";
import { startWorker } from "./thinker.js";

const RATE = 44_100;
const AHEAD = 2; // seconds of music that are queued
const FADE = 0.5;

export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  #state = "silence";
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #effects = new Map();
  /** The music, as far as it has been synthesised. @type {AudioBuffer[] | null} */
  #blocks = null;
  #whole = false;
  #musical = false;
  /** @type {{volume: GainNode, timer: number} | null} */
  #playing = null;

  constructor() {
    // Browsers differ in which of these lets sound begin.
    for (const name of ["pointerup", "click", "keydown"]) {
      addEventListener(name, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#context?.suspend();
      else this.#context?.resume();
    });
  }

  /** The music needs a Python of its own, so it waits until the others have loaded. */
  allowMusic() {
    this.#musical = true;
    if (this.#context || navigator.userActivation?.hasBeenActive) this.#wake();
  }

  /** @param {string} state */
  setState(state) {
    this.#state = state;
    const context = this.#context;
    if (context && this.#musical && state === "music" && !this.#playing) {
      this.#startMusic(context);
    } else if (context && state !== "music" && this.#playing) {
      clearInterval(this.#playing.timer);
      this.#playing.volume.gain.setTargetAtTime(0, context.currentTime, FADE / 4);
      this.#playing = null;
    }
  }

  /** @param {string} name */
  async play(name) {
    if (!this.#context || (document.hidden && name !== "call")) return;
    if (!this.#effects.has(name)) {
      this.#effects.set(name, bytesOf(`${name}.pcm`).then(toBuffer));
    }
    const buffer = await this.#effects.get(name)?.catch(() => void this.#effects.delete(name));
    if (!buffer) return;
    // To wake the usual one would bring back the music.
    const context = document.hidden ? new AudioContext({ sampleRate: RATE }) : this.#context;
    const node = source(context, buffer, context.destination);
    if (context !== this.#context) node.onended = () => context.close();
    node.start();
  }

  #wake() {
    this.#context ??= new AudioContext({ sampleRate: RATE });
    if (!document.hidden) this.#context.resume();
    this.setState(this.#state);
  }

  /** @param {AudioContext} context */
  #startMusic(context) {
    const [blocks, volume] = [(this.#blocks ??= this.#synthesise()), new GainNode(context)];
    let [next, when] = [0, 0];
    const queue = () => {
      when = Math.max(when, context.currentTime + 0.05);
      while (blocks[next] && when < context.currentTime + AHEAD) {
        source(context, blocks[next], volume).start(Math.round(when * RATE) / RATE);
        when += blocks[next].duration;
        next = this.#whole ? (next + 1) % blocks.length : next + 1;
      }
      if (this.#whole) next %= blocks.length;
    };
    volume.connect(context.destination);
    this.#playing = { volume, timer: setInterval(queue, 500) };
  }

  /** In a worker of its own, so that a long job leaves no gap in it. */
  #synthesise() {
    /** @type {AudioBuffer[]} */
    const blocks = [];
    const worker = startWorker();
    worker.onmessage = ({ data }) => {
      if (data) return void blocks.push(toBuffer(data));
      this.#whole = true;
      worker.terminate();
    };
    worker.onerror = () => {
      this.#blocks = null; // to be tried again when the music is next turned on
      worker.terminate();
    };
    worker.postMessage({ task: "music" });
    return blocks;
  }
}

/** @param {Uint8Array} bytes 16-bit stereo */
function toBuffer(bytes) {
  const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const length = samples.length / 2;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: RATE });
  for (const side of [0, 1]) {
    const wave = buffer.getChannelData(side);
    for (let at = 0; at < length; at++) wave[at] = samples[2 * at + side] / 32_768;
  }
  return buffer;
}

/** @param {AudioContext} context @param {AudioBuffer} buffer @param {AudioNode} output */
function source(context, buffer, output) {
  const node = new AudioBufferSourceNode(context, { buffer });
  node.connect(output);
  return node;
}

/**
 * Plays what scripts/site/recordings.py recorded, while Python loads. It knows nothing of the games:
 * a frame says where each gesture leads, and the gestures are kept for Python to make again.
 */

import { bytesOf, inflated } from "../python/archives.js";
import { remembered } from "./dom.js";
import { light } from "./input.js";
import { holds } from "./scene.js";

/** @import * as T from "../types.js" */

// The build fills these in.
const LANGUAGES = "{{languages}}".split(" ");
const LAYOUTS = "{{layouts}}".split(";");
const SLIP = 16; // pixels by which a finger may stray, and still be tapping

/** In the language and look that the last visit had, or else the browser's. @param {boolean} first */
function fileFor(first) {
  const wanted = [remembered("language") ?? "", ...navigator.languages, "en"];
  const language = wanted.map((name) => name.split("-")[0]).find((it) => LANGUAGES.includes(it));
  const theme = remembered("theme") ?? (light.matches ? "light" : "dark");
  const layout = LAYOUTS.findIndex((query) => matchMedia(query).matches);
  return `recordings/${first ? "first" : "return"}-${language}-${theme}-${layout}.bin`;
}

export class Recording {
  /** @type {T.Recorded | undefined} */
  #recorded;
  #file = "";
  #first = false;
  /** The frame that the steps lead to, and the last of Home's. */
  #at = "";
  #home = "today";
  /** @type {{from: string, screen: string, gesture: string}[]} */
  #steps = [];
  /** The last button that only Python can answer, if nothing has been done since. */
  #held = "";
  /** @type {{pointer: T.Pointer, spot: string, carried?: T.Pointer} | null} */
  #press = null;
  #focus = ""; // the spot that a screen reader has come to
  #alarm = 0;
  #over = false;
  #show;
  #mark;

  /** @param {(update: T.Update) => void} show @param {(key: string) => void} mark */
  constructor(show, mark) {
    this.#show = show;
    this.#mark = mark;
  }

  /**
   * @param {boolean} first Whether nothing is stored here yet.
   * @param {Promise<unknown>} fonts
   */
  async begin(first, fonts) {
    this.#first = first;
    const [recorded] = await Promise.all([this.#load(), fonts]);
    if (!recorded || this.#over) return;
    document.querySelector("progress")?.setAttribute("aria-label", recorded.loading);
    // Python forgives capitals, and what a messenger has put before a key.
    const [link, { play, unguided }] = [location.search.toLowerCase(), recorded.linked];
    const game = new URLSearchParams(link).get("play");
    if (unguided.some((key) => link.includes(`${key}=`))) this.#go("loading");
    else this.#go(game === null ? this.#home : play.includes(game) ? game : "loading");
  }

  /** The inputs that bring Python to the same place, even with a finger still down. */
  end() {
    const steps = this.#steps.map(({ screen, gesture }) => [screen, gesture]);
    if (this.#held && this.#frame) steps.push([this.#frame.screen, `act ${this.#held}`]);
    this.#over = true;
    clearTimeout(this.#alarm);
    this.#mark("");
    const { pointer, carried } = this.#press ?? {};
    const finger = Object.entries({ press: pointer, move: carried }).filter(([, at]) => at);
    return [["catch_up", steps], ...finger];
  }

  /** An input, as the mid-end would be sent it. @param {string} name @param {any[]} values */
  hear(name, ...[value, more]) {
    if (!this.#frame) return;
    switch (name) {
      case "act":
        return this.#make(`act ${value}`) || this.#mark((this.#held = value));
      case "press":
        return void (value.scene && (this.#press = { pointer: value, spot: this.#spotAt(value) }));
      case "move":
        return this.#carry(value);
      case "release":
        return this.#release(value);
      case "cancel":
        return this.#letGo();
      case "focus":
        return void (this.#focus = more);
      case "key":
        return ["Enter", "Space"].includes(value) && this.#tap(this.#focus || this.#scene?.cursor);
      case "resize":
        return this.#load().then((other) => other && this.#draw(this.#at), console.warn);
    }
  }

  get #frame() {
    return this.#recorded?.frames[this.#at];
  }

  get #scene() {
    return this.#frame && liveScene(this.#frame.display.page);
  }

  /** Resolves to the recording for the window as it is now, if that is another than before. */
  async #load() {
    const file = fileFor(this.#first);
    if (file === this.#file) return;
    this.#file = file;
    /** @type {T.Recorded} */
    const recorded = await new Response(await inflated(await bytesOf(file))).json();
    // A wide window lacks one of the tabs.
    const usable = file === this.#file && !this.#over && (!this.#at || this.#at in recorded.frames);
    return usable ? (this.#recorded = recorded) : undefined;
  }

  /** @param {string} gesture @param {string} [otherwise] */
  #make(gesture, otherwise = "") {
    const [from, frames] = [this.#frame, this.#recorded?.frames];
    let name = from?.on[gesture] ?? from?.on[otherwise];
    if (!from || !frames || !name) return false;
    if (name === "home") name = this.#home in frames ? this.#home : "today";
    this.#steps.push({ from: from.like ?? this.#at, screen: from.screen, gesture });
    // Python is spared what led, within one screen, back to where it began.
    const since = this.#steps.findLastIndex(({ screen }) => screen !== frames[name].screen) + 1;
    const place = frames[name].like ?? name;
    const loop = this.#steps.findIndex((step, at) => at >= since && step.from === place);
    if (loop >= 0) this.#steps.length = loop;
    this.#go(name);
    return true;
  }

  /** @param {string} name */
  #go(name) {
    [this.#at, this.#held, this.#focus, this.#press] = [name, "", "", null];
    const frame = /** @type {T.Frame} */ (this.#frame);
    if (frame.screen === this.#recorded?.frames.today.screen) this.#home = name;
    this.#draw(name, frame.requests);
    clearTimeout(this.#alarm);
    if (frame.on.wait)
      this.#alarm = setTimeout(() => this.#make("wait"), 1000 * (frame.display.wake_in ?? 0));
  }

  /** @param {string} name @param {T.Request[]} requests */
  #draw(name, requests = []) {
    const { frames, pictures } = /** @type {T.Recorded} */ (this.#recorded);
    this.#show({ display: frames[name].display, pictures, requests });
    this.#mark(this.#held);
  }

  /** @param {string | undefined} spot */
  #tap(spot) {
    return Boolean(spot) && this.#make(`tap ${spot}`, "tap");
  }

  /** @param {T.Pointer} pointer */
  #carry(pointer) {
    const [press, carry] = [this.#press, this.#frame?.carry];
    if (!press || press.spot !== carry?.spot) return;
    if (!press.carried && !strays(pointer, press.pointer)) return;
    press.carried = pointer;
    const { display, follow } = structuredClone(
      /** @type {T.Frame} */ (this.#recorded?.frames[carry.frame]),
    );
    for (const item of liveScene(display.page)?.items ?? []) {
      if (typeof item === "string" || !follow?.keys.includes(item.key)) continue;
      item.box[0] += pointer.x - follow.from[0];
      item.box[1] += pointer.y - follow.from[1];
    }
    this.#show({ display, pictures: {} });
  }

  /** A tile that is carried is as good as one that was lifted by a tap. @param {T.Pointer} pointer */
  #release(pointer) {
    const press = this.#press;
    if (!press) return;
    const spot = strays(pointer, press.pointer) ? this.#spotAt(pointer) : press.spot;
    const lifted = this.#recorded?.frames[this.#frame?.carry?.frame ?? ""]?.like;
    if (press.carried && spot && spot !== press.spot && this.#at !== lifted) this.#tap(press.spot);
    // Where tiles are carried, a drag from any other spot is a miss, wherever it ends.
    const astray =
      this.#frame?.carry && press.spot !== this.#frame.carry.spot && spot !== press.spot;
    if (!(astray ? this.#make("tap") : this.#tap(spot))) this.#letGo();
  }

  #letGo() {
    if (this.#press?.carried) this.#draw(this.#at);
    this.#press = null;
  }

  /** @param {T.Pointer} pointer */
  #spotAt(pointer) {
    const spots = /** @type {T.Spot[] | undefined} */ (this.#scene?.spots);
    return spots?.find(({ box }) => holds(box, pointer))?.key ?? "";
  }
}

/** @param {T.Pointer} pointer @param {T.Pointer} pressed */
function strays(pointer, pressed) {
  return Math.hypot(pointer.x - pressed.x, pointer.y - pressed.y) > SLIP * pointer.pixel;
}

/** @param {T.Block} block @returns {T.Scene | undefined} */
function liveScene(block) {
  if (block.kind === "Group") return block.blocks.map(liveScene).find(Boolean);
  return block.kind === "Scene" && block.live ? block : undefined;
}

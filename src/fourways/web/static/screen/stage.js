/** The page, at most one requester over it, and the keyboard's focus. */

import { addressOf, element, px, remembered, set, write } from "./dom.js";
import { Sheet } from "./page.js";

/** @import { Display, Requester, Send, Update } from "../types.js" */

const STOPS = 'button:enabled, input, [tabindex="0"]';
const ARRIVAL = { duration: 150, easing: "ease-out" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  /** @type {Display | null} */
  display = null;
  /** @type {Map<number, string>} */
  #pictures = new Map();
  #main = /** @type {HTMLElement} */ (document.querySelector("main"));
  #title = element("h2", "text heading");
  #dialog = element("dialog");
  /** @type {Sheet | null} */
  #page = null;
  /** @type {Sheet | null} */
  #card = null;
  #screens = 0; // how many have been shown
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#title.id = "asked";
    set(this.#dialog, { "aria-labelledby": "asked" });
    this.#dialog.oncancel = (event) => {
      event.preventDefault();
      send("back");
    };
    document.body.append(this.#dialog);
  }

  /** The sheet that takes input. */
  get top() {
    return this.#card ?? this.#page;
  }

  /** It changes with each new screen or requester. */
  get layer() {
    return `${this.#screens} ${this.display?.requester?.number}`;
  }

  /** @param {Update} update */
  show({ display, pictures }) {
    const old = this.display;
    const moves = display.animate && !calm.matches;
    this.display = display;
    for (const [number, svg] of Object.entries(pictures)) {
      this.#pictures.set(Number(number), addressOf(svg));
    }
    // Python takes a recorded screen over as it stands, with its scrolling and any finger on it.
    const takenOver = old && old.number < 0 && display.number > 0;
    if (takenOver ? old.title !== display.title : old?.number !== display.number) {
      this.#screens += 1;
      this.#page = new Sheet(this.#send, this.#pictures);
      this.#main.replaceChildren(element("h1", "unseen"), this.#page.root);
      this.#main.scrollTop = 0;
      if (old && moves && !takenOver) this.#page.body.animate({ opacity: [0, 1] }, ARRIVAL);
    }
    this.#dress(display, old);
    this.#page?.match(display.page, display.foot, moves && !takenOver);
    this.#ask(display.requester, old?.requester?.number, moves);
    const focused = document.activeElement;
    if (!(focused && this.top?.root.contains(focused) && !focused.matches(":disabled"))) {
      this.focus(display.requester?.focus ?? display.focus);
    }
  }

  /** @param {string} key */
  focus(key) {
    this.top?.focus(key);
  }

  /** Shows that a tap has been noted, though it cannot be acted on yet. @param {string} key */
  markChosen(key) {
    for (const button of this.#main.querySelectorAll("button")) {
      set(button, { "aria-busy": button.dataset.key === key });
    }
  }

  /** Moves the focus to the nearest control that way. @param {number} across @param {number} down */
  steer(across, down) {
    const here = document.activeElement?.getBoundingClientRect() ?? new DOMRect();
    const stops = /** @type {HTMLElement[]} */ ([
      ...(this.top?.root.querySelectorAll(STOPS) ?? []),
    ]);
    const ways = stops.map((stop) => {
      const there = stop.getBoundingClientRect();
      const x = Math.max(0, there.left + 1 - here.right) - Math.max(0, here.left + 1 - there.right);
      const y = Math.max(0, there.top + 1 - here.bottom) - Math.max(0, here.top + 1 - there.bottom);
      const [ahead, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
      const offset = Math.hypot(there.left - here.left, there.top - here.top);
      return { stop, far: ahead > 0 ? ahead + 4 * aside + offset / 1000 : Infinity };
    });
    const [nearest] = ways.filter(({ far }) => far < Infinity).sort((a, b) => a.far - b.far);
    (nearest?.stop ?? (document.activeElement === document.body ? stops[0] : null))?.focus();
  }

  /** @param {Display} display @param {Display | null} old */
  #dress({ title, requester, palette, pointer, language }, old) {
    const name = document.body.dataset.name ?? "";
    const whole = [...new Set([requester?.title ?? title, name])].filter(Boolean).join(" – ");
    if (document.title !== whole) document.title = whole;
    write(/** @type {Node} */ (this.#main.firstChild), title || name);
    if (old?.pointer !== pointer) {
      this.#main.style.cursor = pointer && `url("${addressOf(sized(pointer))}") 2 2, auto`;
    }
    if (old?.language !== language) {
      document.documentElement.lang = language;
      remembered("language", language);
    }
    if (old?.palette.window === palette.window) return;
    // Without `only`, a browser may darken a light page itself, and its pictures' labels with it.
    document.documentElement.style.colorScheme = `only ${palette.name}`;
    remembered("theme", palette.name);
    for (const [colour, value] of Object.entries(palette)) {
      document.documentElement.style.setProperty(`--${colour}`, value);
    }
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", palette.window);
  }

  /** @param {Requester | null} requester @param {number | undefined} was @param {boolean} animate */
  #ask(requester, was, animate) {
    const dialog = this.#dialog;
    if (requester?.number !== was) {
      document.body.append(...dialog.querySelectorAll("#heard"));
      this.#card = requester && new Sheet(this.#send, this.#pictures);
      dialog.close();
      dialog.replaceChildren(...(this.#card ? [this.#title, this.#card.root] : []));
    }
    if (!requester) return;
    write(this.#title, requester.title);
    const { aside, sheet, widest } = requester;
    set(dialog, { class: sheet ? "risen" : aside && "aside", style: `--widest: ${px(widest)}` });
    this.#card?.match(requester.body, null, animate);
    if (!dialog.open) {
      dialog.showModal();
      this.focus(requester.focus);
      if (animate) {
        dialog.animate(sheet ? { translate: ["0 100%", "0 0"] } : { opacity: [0, 1] }, ARRIVAL);
      }
    }
  }
}

/** A cursor needs a size of its own. @param {string} svg */
function sized(svg) {
  return svg.replace("<svg", '<svg width="32" height="32"');
}

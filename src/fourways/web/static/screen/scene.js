/** Draws a scene, and passes on the presses and moves that are made on it. */

import { element, fill, fontFamily, paintFirst, px, set, widthInEms, write } from "./dom.js";

/** @import * as T from "../types.js" */

const MILLISECONDS = { still: 0, glide: 120, drift: 700, flash: 1500, rise: 1500, spread: 500 };
const EASING = "cubic-bezier(0.33, 1, 0.68, 1)";
const SMALLEST_TEXT = "12px";

/** style.css makes --unit one of the scene's units. @param {number} count */
const units = (count) => `calc(${count} * var(--unit))`;
/** @param {number} x @param {number} y */
const moved = (x, y) => `translate(${units(x)}, ${units(y)})`;

/** @type {WeakSet<HTMLElement>} */
const gliding = new WeakSet();

export class SceneView {
  #pieces = element("div", "pieces");
  #spots = element("div", "spots");
  #description = element("p", "unseen");
  #field = element("div", "field", this.#pieces, this.#spots);
  #room = element("div", "room", this.#field);
  root = element("div", "scene", this.#room, this.#description);
  /** @type {Map<string, {item: T.Item, node: HTMLElement}>} */
  #drawn = new Map();
  /** @type {T.Scene | null} */
  #scene = null;
  /** The pointer that is down. @type {number | null} */
  #held = null;
  /** The size of the room, once it has been laid out. @type {DOMRectReadOnly | null} */
  #size = null;
  #steering = false; // the focus is being moved for the mid-end, which need not hear of it
  #send;
  #pictures;
  #animates;

  /** @param {T.Send} send @param {Map<number, string>} pictures @param {() => boolean} animates */
  constructor(send, pictures, animates) {
    this.#send = send;
    this.#pictures = pictures;
    this.#animates = animates;
    set(this.#pieces, { "aria-hidden": "true" });
    this.#listen();
    new ResizeObserver(([{ contentRect }]) => this.#scale(contentRect)).observe(this.#room);
  }

  /** @param {T.Scene} scene */
  match(scene) {
    const { key, name, width, height, tall, cursor } = scene;
    const sameShape = this.#scene?.width === width && this.#scene.height === height;
    this.#scene = scene;
    if (!sameShape) {
      // Its release will not be heard. This waits, since an update is being shown.
      if (this.#held !== null) queueMicrotask(() => this.#send("cancel"));
      this.#hold(null);
      this.#scale(this.#size);
    }
    this.root.classList.toggle("live", scene.live);
    this.root.classList.toggle("grows", !tall);
    for (const [property, value] of Object.entries({ width, height, tall: px(tall) })) {
      this.root.style.setProperty(`--${property}`, String(value));
    }
    // A screen reader passes the keys on only inside an application.
    const role = cursor ? "application" : "group";
    set(this.root, { "data-key": key, role: name && role, "aria-label": name });
    write(this.#description, scene.description);
    this.#draw(scene.items, this.#animates() && sameShape);
    if (scene.spots) this.#name(scene.spots, Boolean(cursor));
    const [was, now] = [this.#spots.querySelector('[tabindex="0"]'), this.#cursor];
    if (was === now) return;
    was?.setAttribute("tabindex", "-1");
    now?.setAttribute("tabindex", "0");
    if (this.root.contains(document.activeElement)) this.focus();
  }

  focus() {
    this.#steering = true;
    this.#cursor?.focus({ preventScroll: true });
    this.#steering = false;
  }

  /** @returns {HTMLElement | null} */
  get #cursor() {
    return this.#spots.querySelector(`[data-key="${CSS.escape(this.#scene?.cursor ?? "")}"]`);
  }

  /**
   * style.css finds the same unit, but then every item is laid out again whenever words change.
   *
   * @param {DOMRectReadOnly | null} size
   */
  #scale(size) {
    const scene = this.#scene;
    this.#size = size;
    if (!size || !scene) return;
    const unit = Math.min(size.width / scene.width, size.height / scene.height);
    this.#field.style.setProperty("--unit", `${unit}px`);
  }

  /** @param {(T.Spot | null)[]} spots @param {boolean} playable */
  #name(spots, playable) {
    fill(this.#spots, spots.length, () => element("div", "spot")).forEach((node, at) => {
      if (!spots[at]) return;
      const { key, name, box } = spots[at];
      set(node, { role: playable ? "button" : "img", "data-key": key, "aria-label": name });
      set(node, {
        tabindex: playable && (key === this.#scene?.cursor ? 0 : -1),
        style: placed(box),
      });
    });
  }

  /** @param {T.Scene["items"]} items @param {boolean} animate */
  #draw(items, animate) {
    const old = this.#drawn;
    this.#drawn = new Map();
    for (const item of items) {
      const key = typeof item === "string" ? item : item.key;
      const before = old.get(key);
      const now = typeof item === "string" ? before : this.#changed(item, before, animate);
      if (!now) continue;
      if (now.node === before?.node) old.delete(key);
      this.#drawn.set(key, now);
    }
    for (const { node } of old.values()) node.remove();
    // From the top down, so that a piece that has risen is the only one to be moved.
    [...this.#drawn.values()].reduceRight((above, { node }) => {
      if (node.nextSibling !== above) this.#pieces.insertBefore(node, above);
      return node;
    }, /** @type {Node | null} */ (null));
  }

  /**
   * @param {T.Item} item
   * @param {{item: T.Item, node: HTMLElement} | undefined} before
   * @param {boolean} animate
   */
  #changed(item, before, animate) {
    const kept = before?.item.kind === item.kind ? before : undefined;
    const node =
      kept?.node ?? this.#pieces.appendChild(element(item.kind === "Piece" ? "img" : "span"));
    const passing = ["flash", "rise", "spread"].includes(item.motion);
    const shifted = kept && String(kept.item.box) !== String(item.box);
    const from = shifted && animate && item.motion !== "still" ? whereIs(node) : "";
    node.style.cssText = placed(item.box) + (item.kind === "Label" ? lettering(item) : "");
    if (item.kind === "Label") write(node, item.text);
    else set(node, { src: this.#pictures.get(item.picture) ?? "", alt: " ", draggable: "false" });
    node.style.opacity = String(passing ? 0 : item.kind === "Piece" ? item.opacity : 1);
    // What is being carried gets a layer of its own, so that nothing under it is painted again.
    if (shifted && item.motion === "still") node.style.willChange = "transform";
    if (item.kind === "Piece" && item.promised) node.style.willChange = "opacity";
    const duration = MILLISECONDS[item.motion];
    if (item.kind === "Piece" && item.motion === "spread" && !kept && animate) {
      const [start, delay] = [moved(item.box[0], item.box[1]), 1000 * item.delay];
      const transform = [`${start} scale(1)`, `${start} scale(1.5)`];
      node.animate({ opacity: [1, 0] }, { duration, delay });
      node.animate({ transform }, { duration, delay, easing: EASING });
    } else if (passing && !kept && animate) {
      const [x, y, , height] = item.box;
      node.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.6, 1] }, duration);
      if (item.motion === "rise") {
        node.animate({ transform: moved(x, y - 2 * height) }, { duration, easing: EASING });
      }
    } else if (shifted && !passing) {
      if (gliding.delete(node)) node.getAnimations().forEach((animation) => animation.cancel());
      if (from) glide(node, from, duration);
    }
    return { item, node };
  }

  /**
   * While a pointer is down the scene stays where it is, whatever the words around it need.
   *
   * @param {number | null} pointer
   */
  #hold(pointer) {
    this.#held = pointer;
    if (pointer === null) return set(this.#room, { style: null });
    const { x, y, width, height } = this.#room.getBoundingClientRect();
    const place = `inset: ${y}px auto auto ${x}px; width: ${width}px; height: ${height}px`;
    set(this.#room, { style: `position: fixed; ${place}` });
  }

  #listen() {
    const [root, send] = [this.root, this.#send];
    const cancel = () => {
      this.#hold(null);
      send("cancel");
    };
    root.onpointerdown = (event) => {
      if (!this.#scene?.live) return;
      if (this.#held !== null || event.button !== 0) return cancel();
      this.#hold(event.pointerId);
      root.setPointerCapture(event.pointerId);
      this.focus();
      send("press", this.#pointer(event));
    };
    root.onmousedown = (event) => this.#scene?.live && event.preventDefault();
    root.onpointermove = (event) => {
      const hovers = this.#held === null && !event.buttons && this.#scene?.live;
      if (this.#held === event.pointerId && event.buttons > 1) cancel();
      else if (this.#held === event.pointerId || hovers) send("move", this.#pointer(event));
    };
    root.onpointerup = (event) => {
      if (this.#held !== event.pointerId) return;
      this.#held = null;
      const pointer = this.#pointer(event);
      for (const { item, node } of this.#drawn.values()) {
        // The finger may have slid on since the mid-end last answered.
        if (item.kind !== "Piece" || !item.promised || !holds(item.box, pointer)) continue;
        node.style.opacity = "1";
        paintFirst();
      }
      // It is let go with the answer, or a frame would be spent on that alone.
      send("release", pointer).finally(() => this.#held === null && this.#hold(null));
    };
    root.onlostpointercapture = (event) => this.#held === event.pointerId && cancel();
    root.onpointerleave = (event) => this.#scene?.live && event.pointerType !== "touch" && cancel();
    root.oncontextmenu = (event) => this.#scene?.live && event.preventDefault();
    /** @param {Event} event */
    const reach = (event) =>
      send("focus", this.#scene?.key, /** @type {HTMLElement} */ (event.target).dataset.key ?? "");
    // The focus also comes back by itself, when a requester closes or the window is raised.
    root.addEventListener("focusin", (event) => {
      const from = /** @type {Element | null} */ (event.relatedTarget);
      if (!this.#steering && from && !from.closest("dialog")) reach(event);
    });
    // A screen reader clicks without a pointer.
    root.onclick = (event) => {
      if (event.detail || event.pointerType || !this.#scene?.cursor) return;
      reach(event);
      send("key", "Enter");
    };
  }

  /** @param {PointerEvent} event */
  #pointer(event) {
    const { left, top, width } = this.#field.getBoundingClientRect();
    const pixel = (this.#scene?.width ?? 1) / (width || 1);
    return {
      scene: this.#scene?.key,
      x: (event.clientX - left) * pixel,
      y: (event.clientY - top) * pixel,
      pixel,
      shift: event.shiftKey,
      control: event.ctrlKey || event.altKey || event.metaKey,
      touch: event.pointerType === "touch",
    };
  }
}

/** Asking the browser makes it lay the page out, so it is asked only in mid-flight. @param {HTMLElement} node */
function whereIs(node) {
  return (gliding.has(node) ? getComputedStyle(node) : node.style).transform;
}

/** What glides passes over what stands. @param {HTMLElement} node @param {string} from @param {number} duration */
function glide(node, from, duration) {
  const animation = node.animate([{ transform: from }, {}], { duration, easing: EASING });
  node.style.zIndex = "1"; // in the keyframes, this would keep the page's thread busy at each frame
  gliding.add(node);
  animation.onfinish = () => {
    node.style.zIndex = "";
    gliding.delete(node);
  };
}

/** @param {T.Box} box @param {{x: number, y: number}} point */
export function holds([left, top, width, height], { x, y }) {
  return left <= x && x < left + width && top <= y && y < top + height;
}

/** @param {T.Box} box */
function placed([x, y, width, height]) {
  return `transform: ${moved(x, y)}; width: ${units(width)}; height: ${units(height)};`;
}

/** The text is shrunk until it fits, as far as it may be. @param {T.Label} label */
function lettering({ text, size, colour, align, bold, serif, box }) {
  const family = fontFamily(serif ? "serif" : "sans");
  const weight = bold || serif ? "600" : "normal";
  const fitting = Math.min(size, box[2] / widthInEms(text, family, weight));
  const side = { left: "start", centre: "center", right: "end" }[align];
  const font = `${weight} max(${SMALLEST_TEXT}, ${units(fitting)}) / 1 ${family}`;
  return `font: ${font}; color: ${colour}; justify-content: ${side};`;
}

/** The input that belongs to no one control: keys, the wheel, the size, and being seen. */

/** @import { Stage } from "./stage.js" */
/** @import { Send } from "../types.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
const BROWSERS_OWN = ["Ctrl+R", "Ctrl+L", "Ctrl+V", "F11"];
const NOTCH = 100;
const DOUBLE_TAP = 350; // milliseconds from one tap's end to the next one's start
const IME_KEY = 229; // Safari ends a composition before it sends the Enter that did so

export const light = matchMedia("(prefers-color-scheme: light)");

/** The room that there is, in the mid-end's pixels. */
export function size() {
  const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const { clientWidth, clientHeight } = document.body;
  return [Math.round(clientWidth / zoom), Math.round(clientHeight / zoom)];
}

/** A large window magnifies the page. It is measured outside, or this would undo a zoom. */
function magnify() {
  const times = self === top ? Math.min(outerWidth / 1200, outerHeight / 800) : 1;
  document.documentElement.style.fontSize = `${100 * Math.max(1, times)}%`;
}

/** @param {Send} send @param {Stage} stage */
export function listen(send, stage) {
  magnify();
  addEventListener("keydown", (event) => pressKey(event, send, stage));
  addEventListener("keydown", () => (document.body.dataset.typed = ""), { once: true });
  // No event tells of a new text size, but it is chosen while the focus is elsewhere.
  for (const type of ["resize", "focus"]) {
    addEventListener(type, () => {
      magnify();
      send("resize", ...size());
    });
  }
  light.onchange = () => send("system", light.matches);
  addEventListener("focus", () => send("activate"));
  addEventListener("blur", () => send("cancel"));
  document.addEventListener("visibilitychange", () => send("attend", !document.hidden));
  addEventListener("paste", (event) => {
    const typing = event.target instanceof HTMLInputElement || stage.display?.requester;
    if (!typing) send("pasted", event.clipboardData?.getData("text") ?? "");
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest(".live, button"))) send("press", {});
  });
  let turned = 0; // a touchpad sends parts of a notch
  addEventListener("wheel", ({ deltaY, ctrlKey }) => {
    const scrolls = [...document.querySelectorAll("main, main .page")].some(
      (part) => part.scrollHeight > part.clientHeight,
    );
    const steps = Math.trunc((turned += deltaY) / NOTCH);
    turned -= steps * NOTCH;
    if (steps && !ctrlKey && !scrolls) send("wheel", steps);
  });
  ignoreStrayClicks(stage);
}

/**
 * The rest of a double click, and the click that follows a tap, are meant for what the first press
 * met. If that has gone, what has taken its place must not have them.
 *
 * @param {Stage} stage
 */
function ignoreStrayClicks(stage) {
  /** @param {EventTarget | null} target */
  const control = (target) => (target instanceof Element ? target.closest(".live, button") : null);
  let first = { layer: "", met: control(null), x: 0, y: 0 };
  let [lifted, strays] = [-Infinity, false];
  /** @param {PointerEvent} event */
  const press = ({ x, y, target, timeStamp, pointerType }) => {
    const near = Math.hypot(x - first.x, y - first.y) < (pointerType === "mouse" ? 12 : 40);
    const there = [target, document.elementFromPoint(first.x, first.y)].map(control);
    const gone = first.met?.matches("button") && !there.includes(first.met);
    strays = near && timeStamp - lifted < DOUBLE_TAP && (gone || first.layer !== stage.layer);
    if (!strays) first = { layer: stage.layer, met: control(target), x, y };
  };
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.type === "click" && !event.detail) return; // a key's, or a screen reader's
    const offScene = first.met?.matches(".live") && control(event.target) !== first.met;
    if (strays || offScene || first.layer !== stage.layer) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), { capture: true });
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click", "dblclick"])) {
    addEventListener(type, guard, { capture: true });
  }
}

/** @param {KeyboardEvent} event @param {Send} send @param {Stage} stage */
async function pressKey(event, send, stage) {
  const [name, target] = [keyName(event), /** @type {Element} */ (event.target)];
  if (event.isComposing || event.keyCode === IME_KEY) return;
  if (event.defaultPrevented || BROWSERS_OWN.includes(name)) return;
  if (name === "Ctrl+C" && String(getSelection())) return;
  if (target.matches("input") && !["Enter", "Escape", "Up", "Down"].includes(name)) return;
  if (target.matches("button") && ["Enter", "Space"].includes(name)) {
    // A held key would answer a question that nobody has read.
    event.preventDefault();
    if (!event.repeat) /** @type {HTMLElement} */ (target).click();
    return;
  }
  const plain = /^(Shift\+)?(.|Enter|Space|Escape|Backspace|Left|Right|Up|Down)$/u.test(name);
  if (!plain && !stage.display?.keys.includes(name)) return;
  event.preventDefault();
  if (!(await send("key", name, event.repeat)) && name in ARROWS) stage.steer(...ARROWS[name]);
}

/** As in "M", "?" or "Ctrl+Shift+Z". @param {KeyboardEvent} event */
function keyName({ key = "", code, ctrlKey, metaKey, altKey, shiftKey }) {
  // In another alphabet, a key stands for the letter that it has on a US keyboard.
  const latin = key.length === 1 && key > "\u036f" && code.startsWith("Key") ? code.slice(3) : key;
  const name =
    latin === " " ? "Space" : latin.length === 1 ? latin.toUpperCase() : latin.replace("Arrow", "");
  const prefix = (ctrlKey || metaKey ? "Ctrl+" : "") + (altKey ? "Alt+" : "");
  return prefix + (shiftKey && (prefix || name.length > 1) ? "Shift+" : "") + name;
}

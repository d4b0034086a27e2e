/** The input that belongs to no one control: keys, the wheel, the size, and being seen. */

/** @import { Stage } from "./stage.js" */
/** @import { Send } from "./types.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
const BROWSERS_OWN = ["Ctrl+R", "Ctrl+L", "Ctrl+V", "F11"];
const NOTCH = 100;

export const light = matchMedia("(prefers-color-scheme: light)");

/** The room that there is, in the mid-end's pixels. */
export function size() {
  const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const { clientWidth, clientHeight } = document.body;
  return [Math.round(clientWidth / zoom), Math.round(clientHeight / zoom)];
}

/** @param {Send} send @param {Stage} stage */
export function listen(send, stage) {
  addEventListener("keydown", (event) => pressKey(event, send, stage));
  addEventListener("keydown", () => (document.body.dataset.typed = ""), { once: true });
  addEventListener("resize", () => send("resize", ...size()));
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
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    const steps = Math.trunc((turned += deltaY) / NOTCH);
    turned -= steps * NOTCH;
    if (steps && !ctrlKey && main.scrollHeight <= main.clientHeight) send("wheel", steps);
  });
  ignoreStrayClicks(stage);
}

/** A double click, or the click after a tap, belongs to the screen that its first press met. @param {Stage} stage */
function ignoreStrayClicks(stage) {
  let [layer, x, y, when] = ["", 0, 0, -Infinity];
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.type === "pointerdown") {
      const again = event.timeStamp - when < 350 && Math.hypot(event.x - x, event.y - y) < 12;
      [layer, x, y, when] = [again ? layer : stage.layer, event.x, event.y, event.timeStamp];
    }
    if (layer !== stage.layer && (event.type !== "click" || event.detail)) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, guard, { capture: true });
  }
}

/** @param {KeyboardEvent} event @param {Send} send @param {Stage} stage */
async function pressKey(event, send, stage) {
  const [name, target] = [keyName(event), /** @type {Element} */ (event.target)];
  if (event.defaultPrevented || event.isComposing || BROWSERS_OWN.includes(name)) return;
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

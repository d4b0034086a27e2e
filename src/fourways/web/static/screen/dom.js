/** The few steps that every view takes. Text only ever becomes text nodes and attributes. */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 * @param {Node[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Sets attributes, touching only those that differ. Null, false and "" remove one.
 *
 * @param {Element} target
 * @param {Record<string, string | number | boolean | null>} attributes
 */
export function set(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === false || value === "") target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/** @param {Node} target @param {string} text */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Gives `parent` just so many children.
 *
 * @param {Element} parent
 * @param {number} count
 * @param {(at: number) => HTMLElement} make
 */
export function fill(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/** @param {string} svg */
export function addressOf(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** One of the game's own icons. It is inline, to take the text's colour. @param {string} svg */
export function iconOf(svg) {
  const icon = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  set(icon, { class: "icon", "aria-hidden": "true" });
  return icon;
}

/** The mid-end's pixels, which a large screen magnifies. @param {number} pixels */
export function px(pixels) {
  return `${pixels / 16}rem`;
}

/**
 * Something small that the next visit needs before Python has loaded. With a value, it is stored.
 *
 * @param {string} name
 * @param {string} [value]
 */
export function remembered(name, value) {
  try {
    if (value) localStorage.setItem(`fourways ${name}`, value);
    return localStorage.getItem(`fourways ${name}`);
  } catch {
    return null; // storage is refused
  }
}

/** Inputs wait for this, in order, while it is set. @type {Promise<unknown> | null} */
export let painting = null;

/** Lets the next frame go before Python's turn. A tab that is hidden meanwhile has no frame. */
export function paintFirst() {
  painting ??= new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    setTimeout(painted, 200);
  }).then(() => (painting = null));
  return painting;
}

const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));

/** @param {string} text @param {string} family @param {string} weight */
export function widthInEms(text, family, weight = "normal") {
  ruler.font = `${weight} 100px ${family}`;
  return ruler.measureText(text).width / 100;
}

/** @type {Record<string, string>} */
const families = {};

/** @param {"sans" | "serif"} kind */
export function fontFamily(kind) {
  return (families[kind] ||= getComputedStyle(document.body).getPropertyValue(`--${kind}`));
}

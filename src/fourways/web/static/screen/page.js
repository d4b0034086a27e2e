/** Makes a page from real controls, and keeps them in step with it. style.css lays them out. */

import { addressOf, element, fill, iconOf, px, set, write } from "./dom.js";
import { SceneView } from "./scene.js";

/** @import * as T from "../types.js" */

/** @typedef {{root: HTMLElement, match(block: any): void, focus?(): void}} View */

/** Drawn, since fonts have these signs thin or not at all. @type {Record<string, string>} */
const TRIANGLES = { "←": "left", "→": "right", "↑": "up", "↓": "down" };

const HEADINGS = ["title", "heading", "name", "caption"];

export class Sheet {
  body = element("div", "page");
  #foot = element("div", "foot");
  root = element("div", "sheet", this.body, this.#foot);
  /** By key, or else by place. @type {Map<string, View>} */
  #views = new Map();
  /** @type {Map<string, View>} */
  #last = new Map();
  #animate = false;
  #send;
  #pictures;

  /** @param {T.Send} send @param {Map<number, string>} pictures */
  constructor(send, pictures) {
    this.#send = send;
    this.#pictures = pictures;
  }

  /** @param {T.Group} page @param {T.Group | null} foot @param {boolean} animate */
  match(page, foot, animate) {
    [this.#last, this.#views, this.#animate] = [this.#views, new Map(), animate];
    this.#hold(this.body, [page], "page");
    this.#hold(this.#foot, foot ? [foot] : [], "foot");
  }

  /** @param {string} key */
  focus(key) {
    for (const kind of ["Button", "Choice", "Field", "Table", "Scene"]) {
      const view = this.#views.get(`${kind} ${key}`);
      if (view) return view.focus ? view.focus() : view.root.focus();
    }
  }

  /** @param {HTMLElement} parent @param {T.Block[]} blocks @param {string} place */
  #hold(parent, blocks, place) {
    const roots = blocks.map((block, at) => {
      const own = `${place}.${at}`;
      const name = `${block.kind} ${"key" in block ? block.key : own + tagOf(block)}`;
      const view = this.#last.get(name) ?? this.#make(block, own);
      this.#views.set(name, view);
      view.match(block);
      return view.root;
    });
    // An element that is moved loses the focus and the finger, so those that stay are left alone.
    for (const child of [...parent.children]) {
      if (!child.matches(".banner") && !roots.some((root) => root === child)) child.remove();
    }
    roots.forEach((root, at) => {
      if (parent.children[at] !== root) parent.insertBefore(root, parent.children[at] ?? null);
    });
    return roots;
  }

  /** @param {T.Block} block @param {string} place @returns {View} */
  #make(block, place) {
    switch (block.kind) {
      case "Text":
        return textView(block);
      case "Button":
        return buttonView(() => this.#send("act", block.key));
      case "Choice":
        return choiceView((at) => this.#send("value", block.key, at));
      case "Field":
        return fieldView((text) => this.#send("value", block.key, text));
      case "Table":
        return tableView(this.#send, block.key);
      case "Scene":
        return new SceneView(this.#send, this.#pictures, () => this.#animate);
      case "Actions":
        return this.#actionsView(place);
      case "Group":
        return this.#groupView(place);
    }
  }

  /** @param {string} place @returns {View} */
  #actionsView(place) {
    const root = element("div");
    /** @param {T.Actions} actions */
    const match = ({ buttons, columns, align }) => {
      const listed = buttons.some(({ face }) => face === "entry");
      set(root, { class: listed ? "list" : `actions ${columns ? "columns" : align}` });
      root.style.setProperty("--columns", String(columns));
      this.#hold(root, buttons, place);
    };
    return { root, match };
  }

  /** @param {string} place @returns {View} */
  #groupView(place) {
    const root = element("div");
    const banner = element("img", "banner");
    let drawn = "";
    /** @param {T.Group} group */
    const match = (group) => {
      const { across, card, centred, snug, widest, tall, shares } = group;
      const grows = stretches(group);
      set(root, {
        class: classes({ row: across, column: !across, card, centred, snug, grows, tall }),
      });
      root.style.maxWidth = widest ? px(widest) : "";
      root.style.setProperty("--height", tall ? px(tall) : "");
      root.style.setProperty("--banner", group.banner && px(group.banner_tall));
      if (drawn !== group.banner) {
        drawn = group.banner;
        set(banner, { src: drawn && addressOf(drawn) });
        banner.alt = "";
        drawn ? root.append(banner) : banner.remove();
      }
      this.#hold(root, group.blocks, place).forEach((part, at) => {
        const share = shares[at] ?? 1;
        part.style.flex = across ? `${share} ${share ? "1 0" : "1 auto"}` : "";
      });
    };
    return { root, match };
  }
}

/** The names of those that hold. @param {Record<string, unknown>} looks */
function classes(looks) {
  return Object.keys(looks)
    .filter((name) => looks[name])
    .join(" ");
}

/** Keeps an icon at the start of `parent`. @param {HTMLElement} parent */
function iconView(parent) {
  let drawn = "";
  /** @param {string} svg */
  return (svg) => {
    if (svg === drawn) return;
    if (drawn) parent.firstElementChild?.remove();
    if (svg) parent.prepend(iconOf(svg));
    drawn = svg;
  };
}

/** @param {T.Block} block @returns {boolean} */
function stretches(block) {
  if (block.kind === "Group") return !block.tall && (block.grows || block.blocks.some(stretches));
  return block.kind === "Table" || (block.kind === "Scene" && !block.tall);
}

/** @param {T.Block} block */
function tagOf(block) {
  return block.kind === "Text" && HEADINGS.includes(block.style) ? "h2" : "p";
}

/** @param {T.Text} block @returns {View} */
function textView(block) {
  const words = new Text();
  const root = element(tagOf(block), "", words);
  const draw = iconView(root);
  /** @param {T.Text} text */
  const match = ({ text, style, align, lines, icon }) => {
    set(root, { class: `text ${style} ${align}` });
    root.style.minHeight = lines ? `${lines * 1.34}em` : "";
    write(words, text);
    draw(icon);
  };
  return { root, match };
}

/** @param {() => void} clicked @returns {View} */
function buttonView(clicked) {
  const [label, detail, note] = ["label", "detail", "note"].map((part) => element("span", part));
  const root = element("button", "", element("span", "words", label, detail, note));
  const draw = iconView(root);
  root.onclick = clicked;
  root.onmousedown = (event) => event.preventDefault(); // it must not take the focus from a board
  /** @param {T.Button} button */
  const match = (button) => {
    const { face, primary, swatch, current } = button;
    const triangle = !button.icon && TRIANGLES[button.label];
    const small = face === "tool" || face === "icon";
    const name = button.name || (face === "icon" ? button.label : "");
    const shown = triangle || face === "icon" ? "" : button.label;
    // Voice control goes by the words that are seen, so a name without them is only a description.
    const hasThem = !shown || ` ${name} `.toLowerCase().includes(` ${shown} `.toLowerCase());
    const spoken = hasThem && !button.detail && name;
    set(root, {
      class: classes({ [`${face}-face`]: true, primary, swatch, [`sign ${triangle}`]: triangle }),
      "data-key": button.key,
      disabled: !button.enabled,
      role: button.on !== null && "switch",
      "aria-checked": button.on !== null && String(button.on),
      "aria-current": current,
      "aria-label": spoken,
      title: small && button.note.trim() ? `${name || button.label} (${button.note})` : name,
    });
    root.style.setProperty("--swatch", swatch);
    root.style.setProperty("--ink", button.ink);
    draw(button.icon);
    write(label, shown);
    write(detail, button.detail);
    write(note, small ? "" : button.note);
  };
  return { root, match };
}

/** One stop for Tab, which Left and Right work. @param {(at: number) => void} choose @returns {View} */
function choiceView(choose) {
  const root = element("div");
  /** @type {T.Choice} */
  let shown;
  /** @param {number} by */
  const step = (by) => {
    const { chosen, options, tabs } = shown;
    choose(tabs ? (chosen + by + options.length) % options.length : chosen + by);
  };
  root.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(by);
  };
  const focus = () => /** @type {HTMLElement} */ (root.querySelector('[tabindex="0"]')).focus();
  /** @param {T.Choice} choice */
  const match = (choice) => {
    const { key, label, options, chosen, tabs } = choice;
    if (shown?.tabs !== tabs) root.replaceChildren();
    shown = choice;
    set(root, { class: tabs ? "actions left" : "choice", "data-key": key });
    set(root, { role: tabs ? "radiogroup" : "group", "aria-label": label });
    if (tabs) {
      fill(root, options.length, () => element("button")).forEach((tab, at) => {
        const on = at === chosen;
        set(tab, {
          class: on && "primary",
          role: "radio",
          "aria-checked": String(on),
          tabindex: on ? 0 : -1,
        });
        tab.onclick = () => choose(at);
        write(tab, options[at]);
      });
      if (root.contains(document.activeElement)) focus();
      return;
    }
    const [back, value, on] = fill(root, 3, (at) => element(at === 1 ? "div" : "button"));
    set(value, { role: "spinbutton", tabindex: 0, "aria-label": label });
    set(value, { "aria-valuenow": chosen, "aria-valuetext": options[chosen] });
    write(value, options[chosen]);
    for (const [arrow, by] of /** @type {const} */ ([
      [back, -1],
      [on, 1],
    ])) {
      const leadsTo = options[chosen + by];
      set(arrow, { class: `sign ${by < 0 ? "left" : "right"}`, tabindex: -1, disabled: !leadsTo });
      set(arrow, { "aria-label": `${label}: ${leadsTo ?? options[chosen]}` });
      arrow.onclick = () => step(by);
      arrow.onmousedown = (event) => event.preventDefault();
    }
  };
  return { root, match, focus };
}

/** @param {(text: string) => Promise<unknown>} typed @returns {View} */
function fieldView(typed) {
  const root = element("input");
  let [unanswered, pressed] = [0, ""];
  set(root, { autocomplete: "off", spellcheck: "false", enterkeyhint: "done" });
  root.onfocus = () => root.select();
  root.oninput = () => {
    unanswered += 1;
    typed(root.value).finally(() => (unanswered -= 1));
  };
  root.onkeydown = (event) => {
    // It was held down before this field had the keyboard.
    if (event.repeat && event.key !== pressed) event.preventDefault();
    else pressed = event.key;
  };
  /** @param {T.Field} field */
  const match = ({ key, label, text, placeholder }) => {
    set(root, { "data-key": key, "aria-label": label, placeholder });
    if (!unanswered && root.value !== text) root.value = text;
  };
  return { root, match };
}

/** @param {T.Send} send @param {string} key @returns {View} */
function tableView(send, key) {
  const [head, body] = [element("tr"), element("tbody")];
  const table = element("table", "", element("thead", "", head), body);
  const root = element("div", "table", table);
  const focus = () =>
    /** @type {HTMLElement | null} */ (root.querySelector('[tabindex="0"]'))?.focus();
  /** Only the table scrolls, and not the page around it. */
  const reveal = () => {
    const row = root.querySelector('[aria-selected="true"]')?.getBoundingClientRect();
    if (!row) return;
    const { top } = root.getBoundingClientRect();
    const [over, under] = [top + head.offsetHeight - row.top, row.bottom - top - root.clientHeight];
    root.scrollTop += over > 0 ? -over : Math.max(0, under);
  };
  /** @type {unknown} */
  let revealed;
  /** @param {T.Table} block */
  const match = ({ label, headings, aligns, rows, chosen, marked }) => {
    /** @param {Element} row @param {"th" | "td"} tag @param {string[]} texts */
    const cells = (row, tag, texts) =>
      fill(row, texts.length, () => element(tag)).forEach((cell, at) => {
        set(cell, { class: aligns[at] });
        write(cell, texts[at]);
      });
    set(table, { role: "grid", "aria-label": label, "data-key": key });
    cells(head, "th", headings);
    fill(body, rows.length, () => element("tr")).forEach((row, at) => {
      const on = at === chosen;
      set(row, {
        class: marked.includes(at) && "accent",
        "aria-selected": String(on),
        tabindex: on ? 0 : -1,
      });
      row.onclick = () => send("value", key, at);
      row.ondblclick = () => send("act", key);
      cells(row, "td", rows[at]);
    });
    root.onkeydown = (event) => {
      const last = rows.length - 1;
      const to = { ArrowUp: chosen - 1, ArrowDown: chosen + 1, Home: 0, End: last }[event.key];
      if (event.key === "Enter" && !event.repeat) send("act", key);
      else if (to !== undefined && to in rows) send("value", key, to);
      else return;
      event.preventDefault();
    };
    if (root.contains(document.activeElement)) focus();
    if (revealed !== chosen) requestAnimationFrame(reveal); // by when it has its place
    revealed = chosen;
  };
  return { root, match, focus };
}

/** The address bar and the Back button. Away from home, the history has one entry more. */

/** @import { Display, Send } from "./types.js" */

export class Trail {
  /** @type {Display | null} */
  #display = null;
  #settled = false; // the history may be changed only while it is not on its way somewhere

  /** @param {Send} send */
  constructor(send) {
    addEventListener("popstate", async () => {
      const ours = !this.#settled;
      this.#settled = false;
      if (!ours) await (history.state ? send("open_link", location.search) : send("back"));
      this.begin();
    });
  }

  begin() {
    this.#settled = true;
    if (this.#display) this.follow(this.#display);
  }

  /** @param {Display} display */
  follow(display) {
    this.#display = display;
    if (!this.#settled) return;
    const [home, away] = [location.pathname, display.link !== null || display.requester !== null];
    const search = display.link ? `?${display.link}` : "";
    if (history.state && !away) {
      this.#settled = false;
      history.back();
    } else if (history.state) {
      if (location.search !== search) history.replaceState("away", "", home + search);
    } else {
      if (location.search) history.replaceState(null, "", home);
      if (away) history.pushState("away", "", home + search);
    }
  }
}

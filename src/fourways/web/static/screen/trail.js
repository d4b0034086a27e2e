/** The address bar and the Back button. Away from home, the history has one entry more. */

/** @import { Display, Send } from "../types.js" */

export class Trail {
  /** @type {Display | null} */
  #display = null;
  #settled = false; // the history may be changed only while it is not on its way somewhere

  /** @param {Send} send */
  constructor(send) {
    addEventListener("popstate", async () => {
      const ours = !this.#settled;
      this.#settled = false;
      if (!ours && location.hash.startsWith("#token=")) {
        // A seat's link differs from its room's only in the fragment, so nothing is loaded anew.
        const link = location.search + location.hash;
        history.replaceState(null, "", location.search);
        await send("open_link", link);
        return history.back();
      }
      const back = !ours && !history.state && !location.hash;
      if (ours) retitle();
      else await (history.state ? send("open_link", location.search) : send("back"));
      // After an entry is pushed without a tap, Chromium's Back button passes over the whole site.
      if (back && this.#display && isAway(this.#display)) history.forward();
      else this.begin();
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
    const [home, away] = [location.pathname, isAway(display)];
    const search = display.link ? `?${display.link}` : "";
    if (history.state && !away) {
      this.#settled = false;
      history.back();
    } else if (history.state) {
      if (location.search !== search) history.replaceState("away", "", home + search);
    } else if (!away || navigator.userActivation?.hasBeenActive !== false) {
      // A link waits for the first tap: Firefox's Back passes over an entry that had none.
      if (location.search || location.hash) history.replaceState(null, "", home);
      if (away) history.pushState("away", "", home + search);
    }
  }
}

/** @param {Display} display */
function isAway({ link, requester }) {
  return link !== null || requester !== null;
}

/** A tab takes the title that its entry last had, until the page's title changes. */
function retitle() {
  const { title } = document;
  document.title = "";
  document.title = title;
}

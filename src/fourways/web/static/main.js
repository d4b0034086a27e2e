/** Starts the page: shows the first screen, loads Python, and then passes input to the mid-end. */

import { remembered } from "./screen/dom.js";
import { light, listen, size } from "./screen/input.js";
import { loadPython } from "./python/python.js";
import { Services } from "./services/services.js";
import { Stage } from "./screen/stage.js";
import { Mirror } from "./storage/storage.js";
import { Trail } from "./screen/trail.js";

/** @import { Send, Update } from "./types.js" */

const LANGUAGES = "{{languages}}".split(" "); // filled in by the build

/** What the player does before Python has loaded waits here. @type {[string, ...unknown[]][]} */
const early = [];
/** @type {Send} */
let deliver = async (...input) => {
  if (input[0] !== "act") return;
  early.splice(0, 1, input); // only the last: each was meant for this same screen
  stage.markChosen(String(input[1]));
};
/** @type {Send} */
const send = (...input) => deliver(...input);
const stage = new Stage(send);

/** In the language and look that the last visit had, or else the browser's. */
function firstScreens() {
  const wanted = [remembered("language") ?? "", ...navigator.languages, "en"];
  const language = wanted.map((name) => name.split("-")[0]).find((it) => LANGUAGES.includes(it));
  return `first-${language}-${remembered("theme") ?? (light.matches ? "light" : "dark")}.json`;
}

async function showFirstScreen() {
  /** @type {{home: Record<string, Update>, game: Update, loading: string}} */
  const first = await (await fetch(new URL(firstScreens(), import.meta.url))).json();
  document.querySelector("progress")?.setAttribute("aria-label", first.loading);
  const home = Object.entries(first.home).find(([query]) => matchMedia(query).matches);
  const linked = ["play", "result", "room"].some((key) =>
    new URLSearchParams(location.search).has(key),
  );
  stage.show(home && !linked ? home[1] : first.game);
}

/** The arguments of `platform` in bridge.py. */
function platform() {
  const installed = matchMedia("(display-mode: standalone)").matches || navigator.standalone;
  const server = document.querySelector('meta[name="server"]')?.getAttribute("content");
  return {
    server: server ? new URL(server, location.href).href : "",
    address: location.origin + location.pathname,
    mac: /Mac|iP/.test(navigator.platform),
    languages: String(navigator.languages),
    full_screen: Boolean(document.fullscreenEnabled),
    touch: matchMedia("(pointer: coarse)").matches,
    forgets: navigator.vendor.startsWith("Apple") && !installed,
  };
}

let loaded = false;

async function start() {
  if (!window.downloads) return; // first.js has said why
  const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  listen(send, stage);
  const [, python] = await Promise.all([
    showFirstScreen(),
    loadPython((share) => (progress.value = share)),
    Promise.allSettled([...document.fonts].map((face) => face.load())), // labels are measured
  ]);
  loaded = true;
  // The first write can fail before there is a mid-end to tell.
  const mirror = new Mirror(python.FS, () => started.then(() => send("unsaved")));
  const [services, trail] = [new Services(python, send), new Trail(send)];
  const gc = python.pyimport("gc");
  gc.disable(); // loading makes many objects and no garbage
  const { Bridge } = python.pyimport("fourways.web.bridge");
  const bridge = await mirror.around(() => Bridge(JSON.stringify(platform())));
  let alarm = 0;

  /** @param {unknown[][]} inputs */
  function take(...inputs) {
    /** @type {Update} */
    const update = JSON.parse(bridge.send(JSON.stringify(inputs)));
    const { display, requests = [] } = update;
    stage.show(update);
    trail.follow(display);
    services.speaker.setState(display.sound);
    for (const request of requests) {
      if (request.kind === "Focus") stage.focus(request.key);
      else services.carryOut(request);
    }
    clearTimeout(alarm);
    if (display.wake_in !== null)
      alarm = setTimeout(send, Math.ceil(display.wake_in * 1000), "tick");
    return update.result;
  }

  /**
   * A move of the pointer stores nothing, so it need only keep its turn. Nor does what opens the
   * clipboard or a file chooser, which WebKit allows only while it is handling the gesture.
   *
   * @param {unknown[]} input
   */
  function isAtOnce([name, key]) {
    if (name === "move") return !mirror.waiting;
    return (name === "act" || name === "key") && bridge.needs_gesture(key);
  }

  await mirror.around(() => {
    stage.forget();
    const link = location.search ? [["open_link", location.search + location.hash]] : [];
    // A seat's token must not stay in the address bar, from which a friend might be sent it.
    if (location.hash) history.replaceState(history.state, "", location.search || ".");
    take(
      ["resize", ...size()],
      ["attend", !document.hidden],
      ["system", light.matches],
      ...link,
      ...early,
    );
    trail.begin();
    deliver = async (...input) => {
      if (isAtOnce(input)) return take(input);
      const { layer } = stage; // a button's screen may go while the press waits for its turn
      return mirror.around(() => (input[0] === "act" && layer !== stage.layer) || take(input));
    };
  });
  gc.freeze();
  gc.enable();
  progress.remove();
  document.body.dataset.ready = "";
  setTimeout(() => {
    services.thinker.warm();
    services.speaker.allowMusic();
    navigator.serviceWorker?.register("sw.js").catch(console.warn);
  }, 2000); // the first moves come first
}

const started = start().catch((error) => {
  console.error(error);
  // A RangeError is how a browser says that it has too little memory.
  if (loaded || error instanceof RangeError)
    window.fail("unstarted", String(error).trim().split("\n").pop());
  else window.fail("unloaded");
});

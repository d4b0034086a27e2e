/** Starts the page: plays a recording while Python loads, and then passes input to the mid-end. */

import { light, listen, size } from "./screen/input.js";
import { paintFirst, painting } from "./screen/dom.js";
import { Rest } from "./python/archives.js";
import { loadPython } from "./python/python.js";
import { Recording } from "./screen/recording.js";
import { Services } from "./services/services.js";
import { Stage } from "./screen/stage.js";
import { isEmpty, Mirror } from "./storage/storage.js";
import { Trail } from "./screen/trail.js";

/** @import { Send, Update } from "./types.js" */

/** Until Python has loaded, the recording answers. @type {Send} */
let deliver = async (...input) => recording.hear(...input);
/** @type {Send} */
const send = (...input) => deliver(...input);
const [stage, services] = [new Stage(send), new Services(send)];
const recording = new Recording(show, (key) => stage.markChosen(key));

/** @param {Update} update */
function show(update) {
  stage.show(update);
  for (const request of update.requests ?? []) {
    if (request.kind === "Focus") stage.focus(request.key);
    else services.carryOut(request);
  }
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
  if (!window.download) return; // first.js has said why
  const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  listen(send, stage);
  const fonts = Promise.allSettled([...document.fonts].map((face) => face.load()));
  // Labels are measured, so the fonts come first. The game can do without a recording.
  const shown = isEmpty()
    .then((first) => recording.begin(first, fonts))
    .then(paintFirst, console.warn);
  const keeping = Rest.kept().catch(() => undefined);
  const python = await loadPython((share) => (progress.value = share), shown);
  const [kept] = await Promise.all([keeping, fonts]);
  loaded = true;
  // The first write can fail before there is a mid-end to tell.
  const mirror = new Mirror(python.FS, () => started.then(() => send("unsaved")));
  const trail = new Trail(send);
  services.useFilesOf(python);
  const gc = python.pyimport("gc");
  gc.disable(); // loading makes many objects and no garbage
  const rest = new Rest(python, kept);
  const { Bridge } = python.pyimport("fourways.web.bridge");
  const bridge = await mirror.around(() => Bridge(JSON.stringify(platform())));
  let alarm = 0;

  /** @param {unknown[][]} inputs */
  function take(...inputs) {
    /** @type {Update} */
    const update = JSON.parse(bridge.send(JSON.stringify(inputs)));
    const { display } = update;
    show(update);
    trail.follow(display);
    services.speaker.setState(display.sound);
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
    const link = location.search ? [["open_link", location.search + location.hash]] : [];
    // A seat's token must not stay in the address bar, from which a friend might be sent it.
    if (location.hash) history.replaceState(history.state, "", location.search || ".");
    take(
      ["resize", ...size()],
      ["attend", !document.hidden],
      ["system", light.matches],
      ...link,
      ...recording.end(),
    );
    trail.begin();
    deliver = async (...input) => {
      if (painting) await painting;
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
    rest.fetch();
    // One after the other, so that a core is left for the page.
    services.thinker.warm().then(() => services.speaker.allowMusic());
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

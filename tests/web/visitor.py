"""A visitor to the site, in real Chromium, who knows only what the page shows."""

import pickle
import shutil
import threading
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from scripts.site import serving

PHONE, SMALLEST, ON_ITS_SIDE, LAPTOP = (390, 844), (360, 640), (640, 360), (1280, 800)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
INSECURE = "fourways.test"  # a name for the loopback address, which a browser does not trust
_LOCAL = ["--no-proxy-server", f"--host-resolver-rules=MAP {INSECURE} 127.0.0.1"]
_HOLD = 0.1  # seconds for which a finger stays down; an instant tap hides faults
_POINTER_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}
# Python cannot finish loading until the page's `letIn` is called.
HELD = """const plain = fetch, gate = new Promise((open) => (window.letIn = open));
    window.fetch = (url, ...rest) =>
        `${url}`.endsWith("game.bin") ? gate.then(() => plain(url)) : plain(url, ...rest);"""
# What a page fetches a while after it has started never comes by itself.
NOTHING_FOLLOWS = """const later = setTimeout;
    setTimeout = (then, wait, ...rest) => wait !== 2000 && later(then, wait, ...rest);"""
expect.set_options(timeout=30_000)


def launching(*flags):
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))))
    return {"executable_path": found, "args": [*_QUIET, *_LOCAL, *flags]}


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launching(*flags))
        yield browser
        browser.close()


@contextmanager
def hosted(folder, handler=serving.Files):
    """The address of a server of `folder`."""
    with serving.server(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def device(browser, size=PHONE, **options):
    """A browser profile of its own. Anything smaller than a laptop has a touch screen."""
    phone = size != LAPTOP
    viewport = dict(zip(("width", "height"), size, strict=True))
    context = browser.new_context(viewport=viewport, has_touch=phone, is_mobile=phone, **options)
    context.set_default_timeout(40_000)
    return context


@contextmanager
def staged(browser, address, size, **options):
    """A page whose `stage` draws what it is given. Python then runs here, which is far quicker."""
    with device(browser, size, **options) as context:
        page = context.new_page()
        page.route("**/main.js", lambda it: it.fulfill(body="", content_type="text/javascript"))
        page.route("**/*.{wasm,bin}", lambda it: it.abort())
        page.goto(address)
        page.evaluate(
            """async () => {
                const url = new URL("screen/stage.js", document.querySelector("script[src]").src);
                window.stage = new (await import(url)).Stage(async () => {});
                document.querySelector("progress").remove();
                await Promise.all([...document.fonts].map((face) => face.load()));
            }"""
        )
        yield page


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Visitor:
    """Each event is stamped by the visitor's own clock, so a pause between taps takes no time."""

    def __init__(self, context, address, link="", ready=True):
        self.page, self.address, self.errors = context.new_page(), address, []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        # Playwright starts to catch choosers some time after it is asked, and a key is quicker.
        self.page.on("filechooser", lambda _: None)
        self.devtools = context.new_cdp_session(self.page)
        self.pointer = "touch" if self.page.evaluate("navigator.maxTouchPoints") else "mouse"
        self.clock = 0
        self.page.goto(address + link, wait_until="commit")
        if ready:
            self.wait()

    @property
    def touch(self):
        return self.pointer == "touch"

    def wait(self):
        self.page.wait_for_selector("body[data-ready]", state="attached")

    def let_python_in(self):
        self.page.evaluate("letIn()")
        self.wait()

    def skip_guide(self):
        """A newcomer to a game is first led through a few moves."""
        self.choose("Skip", hurried=True)

    def settle(self):
        """Every input so far has had its turn, since transactions keep their order."""
        self.page.evaluate(
            """() => new Promise((done) => {
                if (!("ready" in document.body.dataset)) return done();
                const opening = indexedDB.open("fourways");
                opening.onerror = done;
                opening.onsuccess = ({ target: { result } }) => {
                    const reading = result.transaction("files").objectStore("files").count();
                    reading.onsuccess = () => done(result.close());
                };
            }).catch(() => {})"""
        )

    @property
    def top(self):
        dialog = self.page.locator("dialog[open]")
        return dialog if dialog.count() else self.page.locator("main")

    def button(self, label):
        named = self.page.get_by_text(label, exact=True)
        buttons = self.top.locator("button")
        return buttons.filter(has=named).or_(
            buttons.and_(self.page.get_by_label(label, exact=True))
        )

    def choose(self, *labels, hurried=False):
        """Press buttons, looking under More for one that is not on the page."""
        for label in labels:
            if not self.button(label).count() and self.button("More").count():
                self.choose("More", hurried=hurried)
            if hurried:
                self.button(label).first.dispatch_event("click")
                self.settle()
                continue
            self.press(self.button(label).first)
            self.settle()

    def turn_to(self, tab):
        self.press(self.page.locator(".foot").get_by_role("button", name=tab, exact=True))
        self.settle()

    def press(self, control):
        """Tap or click a control, once it is there."""
        expect(control).to_be_enabled()
        self.page.wait_for_function("!document.querySelector('dialog').getAnimations().length")
        control.scroll_into_view_if_needed()
        self.page.evaluate(
            """() => {
                window.unclicked = true;
                addEventListener("click", () => (unclicked = false), { capture: true, once: true });
            }"""
        )
        self.tap_at(*middle_of(control))
        self.page.wait_for_function("!window.unclicked")

    def go_home(self):
        while self.page.evaluate("history.state"):
            self.page.go_back()
            self.settle()

    def spot(self, key):
        return self.page.locator(f'.spot[data-key="{key}"]')

    def name(self, key):
        return self.spot(key).get_attribute("aria-label")

    def middle(self, key):
        return middle_of(self.spot(key))

    def tap(self, *keys):
        for key in keys:
            self.tap_at(*self.middle(key))
            self.settle()

    def tap_at(self, *point, after=None):
        """`after` is the seconds since the last tap ended, for the rest of a double tap."""
        self.down(*point, after=after)
        if self.touch:
            self.page.wait_for_timeout(_HOLD * 1000)
        self.up()

    def down(self, *point, after=None):
        self.clock = self.clock + after if after else max(self.clock, time.time()) + 1
        self._point = point
        self.finger("touchStart", *point) if self.touch else self._mouse("down")

    def move(self, *point):
        self._point = point
        self.finger("touchMove", *point) if self.touch else self._mouse("move")

    def up(self):
        self.clock += _HOLD
        self.finger("touchEnd") if self.touch else self._mouse("up")

    def finger(self, kind, *point):
        points = [dict(zip("xy", point, strict=True))] if point else []
        event = {"type": kind, "touchPoints": points, "timestamp": self.clock or time.time()}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def _mouse(self, kind):
        event = dict(zip("xy", self._point, strict=True)) | {
            "type": _POINTER_EVENTS[kind],
            "button": "left",
            "buttons": int(kind != "up"),
            "clickCount": 1,
            "pointerType": self.pointer,
            "timestamp": self.clock,
        }
        self.devtools.send("Input.dispatchMouseEvent", event)

    def carry(self, source, target):
        (x, y), (to_x, to_y) = self.middle(source), self.middle(target)
        self.down(x, y)
        self.move((x + to_x) / 2, (y + to_y) / 2)
        self.move(to_x, to_y)

    def drag(self, source, target):
        self.carry(source, target)
        self.up()
        self.settle()

    def key(self, *names):
        for name in names:
            self.page.keyboard.press(name)
        self.settle()

    def sees(self, text):
        expect(self.page.locator("main, dialog[open]").get_by_text(text).first).to_be_visible()

    @property
    def scrolls(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll("html, main, main .page")].some(
                (it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)"""
        )

    def open(self, name, text):
        shown = self.page.locator("main > .sheet").element_handle()
        with self.page.expect_file_chooser() as choosing:
            self.page.keyboard.press("Control+o")
        choosing.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        self.page.wait_for_function(
            "(shown) => !shown.isConnected || document.querySelector('dialog[open]')", arg=shown
        )
        self.settle()


def think(page, job):
    """Run a job in the site's worker. Gives its last news, pickled, and the seconds it took."""
    news, milliseconds = page.evaluate(
        """(job) => new Promise((done, fail) => {
            const url = new URL("python/worker.js", document.querySelector("script[src]").src);
            const worker = (window.worker ??= new Worker(url, { type: "module" }));
            const began = performance.now();
            worker.onmessage = ({ data: { news, last } }) =>
                last && done([news, performance.now() - began]);
            worker.onerror = (event) => fail(event.message);
            worker.postMessage({ task: "think", number: 1, job });
        })""",
        pickle.dumps(job).hex(),
    )
    return bytes.fromhex(news), milliseconds / 1000

/**
 * Keeps the site for use offline. Everything but index.html is in a folder named for its version,
 * so a page never mixes two versions, and a new one begins only when index.html is loaded again.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OURS = `fourways ${worker.registration.scope} `;
const CACHE = `${OURS}{{version}}`;
const FILES = "{{files}}".split(" ");
const PATIENCE = 3000; // milliseconds to wait for the network, before the kept page is used

async function keep() {
  const cache = await caches.open(CACHE);
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes("{{version}}")) throw new Error("a newer one is out");
  await cache.addAll(FILES);
  await cache.put("./", page); // last, since it marks the version as whole
}

async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** This waits until no page of an older version is open. */
async function dropOlder() {
  const all = await versions();
  await Promise.all(all.slice(0, all.indexOf(CACHE)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newest page, from the network or else as kept. */
async function page() {
  const fetching = fetch("./", { cache: "no-cache" });
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const fresh = await Promise.race([fetching, late]).catch(() => null);
  if (fresh?.ok) return fresh;
  for (const cacheName of (await versions()).reverse()) {
    const kept = await caches.match("./", { cacheName });
    if (kept) return kept;
  }
  return fetching;
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && ["", "index.html"].includes(name)) event.respondWith(page());
  else if (!request.url.includes("/api/"))
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
});

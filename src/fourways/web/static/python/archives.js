/** Fetches and unpacks the archives of Python, which scripts/site/archives.py makes. */

/** @import { Python } from "../types.js" */

export const SITE = new URL("..", import.meta.url);
/** Every module is a file here, which is quicker to import than one in a zip. */
export const LIBRARY = "/library";
const BLOCK = 512;

/** @param {string} name @param {(bytes: number) => void} [onPart] */
export async function bytesOf(name, onPart) {
  const parts = await read(await fetch(new URL(name, SITE)), onPart);
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

/** @param {Response} response @param {(bytes: number) => void} [onPart] */
export async function read(response, onPart) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const [reader, parts] = [response.body?.getReader(), /** @type {Uint8Array[]} */ ([])];
  for (let part; (part = (await reader?.read())?.value); parts.push(part)) onPart?.(part.length);
  return parts;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function inflated(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Python["FS"]} files @param {Uint8Array} tar */
export function unpack(files, tar) {
  const [decoder, folders] = [new TextDecoder(), new Set()];
  /** @param {number} at @param {number} length */
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0", 1)[0];
  for (let at = 0, size; tar[at]; at += BLOCK * (1 + Math.ceil(size / BLOCK))) {
    const path = `${LIBRARY}/${field(at, 100)}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) (files.mkdirTree(folder), folders.add(folder));
    size = parseInt(field(at + 124, 12), 8);
    files.writeFile(path, tar.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
  }
}

/**
 * The page's Python starts without the modules that no screen needs. They are fetched afterwards,
 * and unpacked when one is imported.
 */
export class Rest {
  /** @type {Uint8Array | undefined} */
  #bytes;

  /** @param {Python} python @param {Uint8Array} [kept] */
  constructor(python, kept) {
    this.#bytes = kept;
    python.pyimport("fourways.web.rest").await_from(LIBRARY, () => {
      const bytes = this.#bytes ?? bytesAtOnce("rest.bin");
      if (bytes) unpack(python.FS, python.pyimport("gzip").decompress(python.toPy(bytes)).toJs());
      return Boolean(bytes);
    });
  }

  /** The copy that is kept for use offline, which a request that blocks may not be given. */
  static async kept() {
    const response = await self.caches?.match(new URL("rest.bin", SITE));
    return response && new Uint8Array(await response.arrayBuffer());
  }

  /** If this fails, they are asked for again when they are needed. */
  fetch() {
    if (this.#bytes) return;
    bytesOf("rest.bin").then((bytes) => (this.#bytes = bytes), console.warn);
  }
}

/** An import cannot wait for a promise, so the page stands still meanwhile. @param {string} name */
function bytesAtOnce(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, SITE), false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // a letter for each byte
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200
    ? Uint8Array.from(request.response, (it) => String(it).charCodeAt(0))
    : null;
}

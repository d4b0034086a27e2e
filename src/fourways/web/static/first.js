/**
 * Runs inside index.html, before any module: it starts the largest download, or says why the game
 * cannot run. So it must parse in browsers that are too old for the rest.
 */

(function () {
  // The build fills this in.
  const words = JSON.parse(String.raw`{{failures}}`);

  function lastLanguage() {
    try {
      return localStorage.getItem("fourways language") || "";
    } catch (refusal) {
      console.warn(refusal);
      return "";
    }
  }

  /** @param {string} cause @param {unknown} [detail] */
  function show(cause, detail) {
    const wanted = [lastLanguage(), ...navigator.languages, "en"];
    const language = wanted.map((name) => name.split("-")[0]).find((name) => name in words) || "";
    const alert = /** @type {HTMLElement} */ (document.getElementById("failed"));
    alert.lang = language;
    const [, why, more, button] = alert.children;
    why.textContent = words[language][cause];
    more.textContent = String(detail || "");
    button.textContent = words[language].try_again;
    document.body.dataset.failed = cause;
  }

  // What has these selectors has all else that is needed: docs/browser.md gives the versions.
  const recent = CSS.supports("selector(&)") && CSS.supports("selector(:has(*))");
  const lack = !recent ? "too_old" : typeof WebAssembly === "undefined" ? "no_webassembly" : "";

  window.fail = (cause, detail) => {
    if (document.body) lack ? show(lack) : show(cause, detail);
    else addEventListener("DOMContentLoaded", () => window.fail(cause, detail));
  };
  if (lack) return window.fail(lack);

  // Not <link rel="preload">, which WebKit does not match to a fetch, and so downloads twice.
  window.download = fetch("{{version}}/pyodide/pyodide.asm.wasm", { priority: "low" });
  window.download.catch(() => {}); // python.js reports it
})();

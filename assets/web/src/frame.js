// Runs the game. Ebitengine takes over a whole document, so this is in a frame of its own, which also keeps the keys
// that are typed in the editor from it. The build puts Go's wasm_exec.js before this file.
import { fileSystem } from "./files.js";

const host = window.frameElement?.host;
if (host) run();
else location.replace(".");

/** Ebitengine would swallow these, which reload, zoom, fill the screen and move between tabs. */
function isBrowsers({ key, ctrlKey, metaKey, altKey }) {
  return metaKey || /^F1[12]$/.test(key) || (ctrlKey && !altKey && /^([-+=0-9rRlI]|Tab|PageUp|PageDown|F5)$/.test(key));
}

async function run() {
  // Go's wasm_exec.js has made a stand-in, which Go has yet to look at.
  globalThis.fs = fileSystem(host.storage, host.print);

  // A message, unlike a timer, is not held back in a hidden tab.
  const channel = new MessageChannel();
  globalThis.page = {
    next: host.next,
    notice: host.notice,
    rest(resume) {
      channel.port1.onmessage = () => resume();
      channel.port2.postMessage(null);
    },
  };

  const go = new Go();
  const save = () => go.exited || globalThis.page.save?.();
  // A closing tab is not always given the time for pagehide, and a phone's sends no beforeunload.
  for (const kind of ["beforeunload", "pagehide"]) addEventListener(kind, save);
  document.addEventListener("visibilitychange", save);
  addEventListener("error", (event) => go.exited || host.ended(event.message));
  addEventListener("focus", () => document.querySelector("canvas")?.focus());
  for (const kind of ["focus", "blur"]) addEventListener(kind, host.focusMoved);
  addEventListener("keydown", (event) => (host.takesKey(event) || isBrowsers(event)) && event.stopPropagation(), true);

  let status = 0;
  go.exit = (code) => {
    status = code;
    go._resume = () => {}; // Ebitengine's listeners outlive it, and would each raise an error
  };
  go.env = { WAYDOWN_HOME: host.home };
  try {
    host.starting();
    await go.run(await WebAssembly.instantiate(host.program, go.importObject));
    host.ended(status === 0 ? null : `Exit status ${status}.`);
  } catch (error) {
    host.ended(String(error));
  }
}

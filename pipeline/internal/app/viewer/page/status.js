// Follows the builds, and keeps the status button and the list of problems true.

import { counted, h } from "./dom.js";

/** @typedef {{ severity: string, file: string, line: number, column: number, message: string, hint: string, source?: string }} Diagnostic */
/** @typedef {import("kiln-runtime/wire").Manifest["assets"]} Previews */
/** @typedef {{ builds: number, building: boolean, failed: boolean, diagnostics: Diagnostic[], previews?: Previews }} Bulletin */

const [button, problems] = ["#status", "#problems"].map((name) => /** @type {HTMLElement} */ (document.querySelector(name)));

export const status = {
  /** @type {Bulletin} */
  latest: { builds: 0, building: true, failed: false, diagnostics: [] },
  stopped: false,
  /** A source has been written, and its build has not ended. */
  awaited: false,
  /** How many updates of the page are under way. */
  updates: 0,
  /** Why the page does not show the latest build, if it does not. */
  trouble: "",
};

const listed = () => status.latest.diagnostics.filter(({ severity }) => severity === (status.latest.failed ? "error" : "warning"));

function wording() {
  const severity = status.latest.failed ? "error" : "warning";
  if (status.stopped) return ["error", "Server stopped"];
  if (status.latest.building || status.awaited) return ["busy", "Building…"];
  if (status.updates) return ["busy", "Loading…"];
  if (status.latest.failed) return [severity, counted(listed().length, severity)];
  if (status.trouble) return ["error", "Page out of date"];
  return listed().length ? [severity, counted(listed().length, severity)] : ["", "Up to date"];
}

/** @param {Partial<typeof status>} change */
export function setStatus(change) {
  Object.assign(status, change);
  [button.className, button.textContent] = wording();
  button.title = status.trouble;
}

/** @param {Diagnostic} diagnostic */
function problemOf({ severity, file, line, column, message, hint, source }) {
  const indent = [...(source ?? "")].slice(0, column - 1).join("").replace(/[^\t]/gu, " ");
  return h("article", {},
    h("small", {}, file ? `${file}:${line}:${column} · ${severity}` : severity),
    h("p", {}, h("b", {}, message)),
    source !== undefined && h("pre", {}, `${source}\n${indent}^`),
    hint && h("p", {}, hint));
}

/** A list that has been closed stays closed until it has something new to say. */
let shownProblems = "";

function listProblems() {
  const news = JSON.stringify(listed().map(({ file, message }) => [file, message]));
  const close = h("button", { className: "close", title: "Close (Escape)", ariaLabel: "Close", onclick: () => (problems.hidden = true) }, "×");
  problems.className = status.latest.failed ? "error" : "warning";
  problems.replaceChildren(close, ...listed().map(problemOf));
  if (news !== shownProblems) problems.hidden = !status.latest.failed;
  shownProblems = news;
}

button.onclick = () => {
  if (status.trouble && !status.stopped && !status.latest.failed) location.reload();
  problems.hidden = !problems.hidden || !listed().length;
};

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || problems.hidden) return;
  problems.hidden = true;
  event.stopImmediatePropagation();
});

/** @type {WebSocket} */
let socket;
let onScreen = "";

/**
 * Has the next builds make an asset first.
 * @param {string} id
 */
export function lookAt(id) {
  onScreen = id;
  if (socket.readyState === WebSocket.OPEN) socket.send(id);
}

/**
 * @param {() => void} onBuild Called as each build ends.
 * @param {(previews: Previews) => void} onPreview Called before that, once the assets on screen are made.
 */
export function followBuilds(onBuild, onPreview) {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/news`);
  // The new server may be another kiln, and a browser never retries a module that it failed to fetch. The URL holds all that matters.
  socket.onopen = () => (status.stopped ? location.reload() : lookAt(onScreen));
  socket.onclose = () => {
    setStatus({ stopped: true });
    setTimeout(followBuilds, 1000, onBuild, onPreview);
  };
  socket.onmessage = ({ data }) => {
    /** @type {Bulletin} */
    const latest = JSON.parse(data);
    const ended = latest.builds !== status.latest.builds;
    setStatus({ latest, awaited: status.awaited && !ended });
    if (ended) {
      listProblems();
      onBuild();
    }
    if (latest.previews) onPreview(latest.previews);
  };
}

// What the logic needs from the browser: the server, storage for unsaved edits, and time.

import { ID_LENGTH, Unsaved } from "./logic/unsaved.js";

// A request with no answer by then is sent again.
const PATIENCE = 60_000;
const TIME_FOR_TABS_TO_ANSWER = 200;

/** @param {PageData} data @param {() => number} seconds @param {AbortSignal} signal @returns {Environment} */
export function browserEnvironment({ prefix, visitor }, seconds, signal) {
  const page = Math.random()
    .toString(36)
    .slice(2, 2 + ID_LENGTH)
    .padEnd(ID_LENGTH, "0");
  const storage = /** @type {Record<string, string>} */ (localStorage);
  return {
    call: (route, body) => call(route, body, visitor),
    unsaved: new Unsaved(storage, prefix, page, openPages(prefix, page, signal)),
    now: () => performance.now(),
    later(act, milliseconds) {
      const timer = setTimeout(act, milliseconds);
      return () => clearTimeout(timer);
    },
    seconds,
  };
}

/** @param {string} route @param {object} body @param {string} visitor */
async function call(route, body, visitor) {
  const headers = { "Content-Type": "application/json", "X-Visitor": encodeURIComponent(visitor) };
  let [status, answer] = [503, "The server can't be reached."];
  try {
    const request = { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(`/api/${route}`, request);
    if (response.ok) return await response.json();
    [status, answer] = [response.status, await response.text()];
  } catch {
    // The request or its answer was lost on the way.
  }
  throw Object.assign(new Error(answer), { status });
}

// Returns a function that asks which other pages are open. This page answers such questions until `signal`.
/** @param {string} prefix @param {string} page @param {AbortSignal} signal */
function openPages(prefix, page, signal) {
  const channel = new BroadcastChannel(prefix);
  channel.onmessage = ({ data }) => data === null && channel.postMessage(page);
  signal.addEventListener("abort", () => channel.close());
  return async () => {
    /** @type {string[]} */
    const pages = [];
    const asking = new BroadcastChannel(prefix);
    asking.onmessage = ({ data }) => data && pages.push(data);
    asking.postMessage(null);
    await new Promise((resolve) => setTimeout(resolve, TIME_FOR_TABS_TO_ANSWER));
    asking.close();
    return pages;
  };
}

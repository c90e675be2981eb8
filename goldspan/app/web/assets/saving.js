// Talk to the server. An edit is kept in the browser until the server has it.

const PAUSE = 500;
const RETRY = 2000;
// Each tab keeps its own edits, so that one tab's save can't discard another's.
const TAB = (sessionStorage.goldspanTab ??= Math.random().toString(36).slice(2, 10).padEnd(8, "0"));
const keysOn = (shelf) => Object.keys(localStorage).filter((key) => key.startsWith(`${shelf} `, TAB.length));

let visitor = "";
export const speakFor = (name) => (visitor = encodeURIComponent(name));

export async function call(route, body) {
  let response;
  try {
    const headers = { "Content-Type": "application/json", "X-Visitor": visitor };
    response = await fetch(`/api/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
  } catch {
    throw Object.assign(new Error("The server can't be reached."), { status: 503 });
  }
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { status: response.status });
}

export class Saver {
  isDirty = false;
  #turn = Promise.resolve();
  #timer;

  // `work()` gives what to save, and `report` takes a state and, for a failure, the error.
  constructor({ route, shelf, sheet, work, report }) {
    Object.assign(this, { route, work, report, shelf, key: `${TAB}${shelf} ${sheet.document}` });
    Object.assign(this, { document: sheet.document, version: sheet.version });
  }

  // The documents whose edits never reached the server.
  static unsaved(shelf) {
    return keysOn(shelf).map((key) => key.slice(TAB.length + shelf.length + 1));
  }

  static discard(shelf, document) {
    for (const key of keysOn(shelf)) if (key.slice(TAB.length) === `${shelf} ${document}`) localStorage.removeItem(key);
  }

  // This tab's unsaved edits. If it has none, it takes over those of another, perhaps closed, tab.
  kept() {
    const other = keysOn(this.shelf).find((key) => key.slice(TAB.length) === this.key.slice(TAB.length));
    if (other && !localStorage.getItem(this.key)) {
      localStorage.setItem(this.key, localStorage.getItem(other));
      localStorage.removeItem(other);
    }
    return JSON.parse(localStorage.getItem(this.key));
  }

  forget() {
    clearTimeout(this.#timer);
    this.isDirty = false;
    localStorage.removeItem(this.key);
  }

  #keep() {
    localStorage.setItem(this.key, JSON.stringify({ ...this.work(), version: this.version }));
  }

  #later(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save().catch(() => {}), pause);
  }

  touch() {
    this.isDirty = true;
    this.report("saving");
    this.#later(PAUSE);
    this.#keep();
  }

  // Saves run one at a time, as each must send the version that the previous one returned.
  save(more = {}) {
    const turn = this.#turn.then(() => this.#send(more));
    this.#turn = turn.catch(() => {});
    return turn;
  }

  async #send(more) {
    clearTimeout(this.#timer);
    const wasDirty = this.isDirty;
    this.isDirty = false;
    try {
      const answer = await call(this.route, { document: this.document, version: this.version, ...this.work(), ...more });
      this.version = answer.version;
      if (this.isDirty) this.#keep();
      else if (wasDirty || more.status) this.forget();
      this.report(this.isDirty ? "saving" : "saved");
      return answer;
    } catch (error) {
      this.isDirty ||= wasDirty;
      if (this.isDirty && (error.status >= 500 || error.status === 401)) this.#later(RETRY);
      this.report("failed", error);
      throw error;
    }
  }
}

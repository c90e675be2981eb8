// A fake browser round the editor's real logic: its clock, storage and network move only when a test says so.
// The server is real. `test_editor_logic.py` answers each line written here with the app's own routes.

import { readSync, writeSync } from "node:fs";
import { Session } from "../../../../goldspan/app/web/assets/logic/session.js";
import { ID_LENGTH, Unsaved } from "../../../../goldspan/app/web/assets/logic/unsaved.js";

const buffer = Buffer.alloc(1 << 20);

export function server(route, body = {}) {
  writeSync(1, `${JSON.stringify({ route, body })}\n`);
  let length = 0;
  do length += readSync(0, buffer, length, buffer.length - length);
  while (buffer[length - 1] !== 10);
  const { status, answer } = JSON.parse(buffer.toString("utf8", 0, length));
  if (status !== 200) throw Object.assign(new Error(answer), { status });
  return answer;
}

// Let every promise that can go on do so.
export const pause = () => new Promise(setImmediate);

export class Browser {
  storage = {};
  tabs = [];
  // Requests on their way. Those with a `reply` have reached the server, and their answer is on its way back.
  requests = [];
  isOffline = false;
  time = 0;
  onRequest = () => {};
  #timers = new Set();
  #opened = 0;

  constructor(route) {
    this.route = route;
  }

  // Start to load a page.
  load(wanted) {
    const id = String(++this.#opened).padStart(ID_LENGTH, "0");
    const tab = new Tab(id, this.route, {
      unsaved: new Unsaved(this.storage, "test", id, async () => this.tabs.map((one) => one.id)),
      call: (route, body) =>
        new Promise((resolve, reject) => this.requests.push({ tab, route, body, resolve, reject })),
      now: () => this.time,
      later: (act, wait) => {
        const timer = { tab, act, at: this.time + wait };
        this.#timers.add(timer);
        return () => this.#timers.delete(timer);
      },
      seconds: () => 0,
    });
    this.tabs.push(tab);
    tab.session.start(wanted);
    return tab;
  }

  async open(wanted) {
    const tab = this.load(wanted);
    await this.flush();
    return tab;
  }

  // As in a crash: the page runs no more code, though a request that it sent may still arrive.
  close(tab) {
    this.tabs = this.tabs.filter((one) => one !== tab);
  }

  reload(tab, wanted) {
    this.close(tab);
    return this.open(wanted);
  }

  // Take a request, or its answer, one step further. Or lose it.
  async move(request, isLost = this.isOffline) {
    if (!isLost && !request.reply) {
      this.onRequest(request);
      try {
        const answer = server(request.route, request.body);
        request.reply = () => request.resolve(answer);
      } catch (error) {
        request.reply = () => request.reject(error);
      }
      return;
    }
    this.requests = this.requests.filter((one) => one !== request);
    if (!this.tabs.includes(request.tab)) return;
    if (isLost) request.reject(Object.assign(new Error("The server can't be reached."), { status: 503 }));
    else request.reply();
    await pause();
  }

  async flush() {
    await pause();
    for (let moves = 0; this.requests.length; moves++) {
      if (moves > 200) throw new Error("The requests never end.");
      await this.move(this.requests[0]);
    }
  }

  async tick(milliseconds) {
    this.time += milliseconds;
    for (const timer of [...this.#timers].filter((one) => one.at <= this.time)) {
      if (this.#timers.delete(timer) && this.tabs.includes(timer.tab)) timer.act();
    }
    await pause();
  }

  // Long enough for every save and retry.
  async wait(milliseconds = 5000) {
    await this.flush();
    await this.tick(milliseconds);
    await this.flush();
  }
}

class Tab {
  // What the toast says.
  words = "";
  onShown = () => {};

  constructor(id, route, environment) {
    this.id = id;
    this.session = new Session(route, environment, {
      shown: () => this.onShown(),
      changed: ({ words }) => {
        this.words = words ?? this.words;
      },
    });
  }

  get editor() {
    return this.session.editor;
  }

  get saver() {
    return this.session.saver;
  }

  get document() {
    return this.saver?.opened.document;
  }

  // The spans on the screen, each as "LABEL words".
  get shown() {
    return this.editor.marks.spans.map((span) => `${span.label} ${this.editor.text.quote(span)}`);
  }

  place(words, occurrence = 0) {
    const start = this.editor.text.string.split(words, occurrence + 1).join(words).length;
    return { start, end: start + words.length };
  }

  // Select the innermost span on some words, or else the words.
  select(words, occurrence) {
    const place = this.place(words, occurrence);
    this.editor.select(this.editor.spanOn(place) ?? place);
    return this.editor;
  }

  mark(words, label) {
    this.select(words).chooseLabel(label);
  }
}

// The base class of the editor's pages. It draws a session, and passes it the keys and the mouse.

import { Clock } from "./clock.js";
import { Arcs } from "./details/arcs.js";
import { DETAIL_HELP, DetailActions } from "./details/detail_actions.js";
import { DetailPanel } from "./details/detail_panel.js";
import { Dialogs } from "./dialogs.js";
import { button, el, fill, update } from "./dom.js";
import { commandFor } from "./keys.js";
import { LabelPanel } from "./label_panel.js";
import { arcsOf, doubtful, hasDetailTypes, layersOf, tagOf } from "./logic/appearance.js";
import { Session } from "./logic/session.js";
import { plural } from "./logic/words.js";
import { followPointer } from "./pointer.js";
import { savingNotices, savingState } from "./saving_notices.js";
import { browserEnvironment } from "./server.js";
import { View } from "./view.js";

/** @import { Editor } from "./logic/editor.js" */

const BETWEEN_REFRESHES = 15_000;
const TIME_TO_READ = { least: 5000, character: 60 };

export class EditorPage {
  /** @type {[string, string][]} */
  ownKeys = [];
  /** @type {View | null} */
  view = null;
  parts = {
    title: el(".title"),
    tools: el(".tools"),
    notices: el(".notices", { role: "alert" }),
    text: el(".text", { tabindex: 0, role: "application", "aria-label": "Document. Press ? for the keys." }),
    below: el(".below"),
    hint: el(".hint"),
    state: el(".state"),
    toast: el(".toast", { role: "status" }),
  };
  #arcs = new Arcs(this.parts.text);
  #actions;
  #details;
  #labels;
  #fading = 0;

  /** @param {HTMLElement} root @param {PageData} data @param {string} route @param {AbortSignal} signal */
  constructor(root, data, route, signal) {
    const { title, tools, notices, text, below, hint, state, toast } = this.parts;
    const closed = new AbortController();
    this.root = root;
    this.clock = new Clock(signal);
    this.environment = browserEnvironment(data, () => this.clock.seconds, closed.signal);
    this.session = new Session(route, this.environment, {
      shown: (opened, seconds) => this.#show(opened, seconds),
      changed: (news) => this.draw(news),
    });
    this.dialogs = new Dialogs(root, () => this.session.holdBack("Enter"));
    this.#actions = new DetailActions(this.dialogs, this.environment, (words) => this.say(words));
    this.#details = new DetailPanel(this.#actions);
    this.#labels = new LabelPanel((label) => this.session.editor?.pickLabel(label), this.#details.node);
    this.frame = [
      el("header", {}, title, tools),
      notices,
      el(
        ".panes",
        {},
        el(".sheet", {}, text, this.#arcs.node, below, el("footer", {}, hint, state), toast),
        this.#labels.node,
      ),
    ];
    followPointer(text, () => this.#current(), {
      openLabels: (editor, at) => this.dialogs.labelMenu(editor, at),
      linking: (line) => this.#arcs.drag(line),
      linked: (editor, target, at) => this.#actions.relations(editor, target, at),
    });
    // Ahead of Streamlit, which has hotkeys of its own.
    addEventListener("keydown", (event) => this.#press(event), { capture: true, signal });
    addEventListener("focus", () => this.session.refresh(), { signal });
    addEventListener("blur", () => this.session.saver?.isSaved || this.session.saver?.save(), { signal });
    addEventListener("beforeunload", (event) => this.environment.unsaved.isFull && event.preventDefault(), { signal });
    const refreshing = setInterval(() => this.clock.isPaused || this.session.refresh(), BETWEEN_REFRESHES);
    // When the server is unreachable Streamlit opens a dialog, which would stop the editing.
    const watcher = new MutationObserver(() => this.#dismissStreamlit());
    watcher.observe(document.body, { childList: true });
    signal.addEventListener("abort", () => {
      clearInterval(refreshing);
      watcher.disconnect();
      this.session.close().finally(() => closed.abort());
    });
  }

  // What each page adds: its keys, what it does with a new document, what it draws, and its last screen.

  /** @param {Editor} _editor @param {OpenDocument} _opened @returns {Commands} */
  commands(_editor, _opened) {
    return {};
  }

  /** @param {Editor} _editor @param {OpenDocument} _opened */
  begin(_editor, _opened) {}

  /** @param {Editor} _editor @param {OpenDocument} _opened @returns {{layers: Layer[], notices: string[][], label?: string}} */
  drawOwn(_editor, _opened) {
    return { layers: [], notices: [] };
  }

  /** @param {OpenDocument} _counts @returns {[string, ...Child[]]} */
  ending(_counts) {
    return [""];
  }

  #current() {
    const { editor } = this.session;
    return editor && this.view && { editor, view: this.view };
  }

  #dismissStreamlit() {
    const close = document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]');
    if (!(close instanceof HTMLElement && this.session.editor)) return;
    close.click();
    setTimeout(() => this.parts.text.focus({ preventScroll: true }), 100);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { dialogs, parts, session, view } = this;
    const isOurs = event.target === parts.text || (event.target === document.body && event.key !== "Tab");
    if (!session.saver || !view || !isOurs || dialogs.isOpen) return;
    const { editor, opened } = session.saver;
    const commands = {
      " ": () => dialogs.labelMenu(editor),
      "/": () => dialogs.finder(editor),
      "?": () => this.#help(editor),
      "-": () => this.#actions.relations(editor),
      ";": () => this.#actions.codes(editor),
      Escape: () => (editor.place ? editor.select(null) : parts.tools.querySelector("button")?.focus()),
      ...this.commands(editor, opened),
    };
    const act = commandFor(event, editor, view, commands, (one) => this.#actions.attribute(editor, one));
    if (!act) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!session.isBusy) act();
  }

  /** @param {Editor} editor */
  #help({ guideline }) {
    this.dialogs.help([...this.ownKeys, ...(hasDetailTypes(guideline) ? DETAIL_HELP : [])]);
  }

  /** @param {OpenDocument} opened @param {number} seconds */
  #show(opened, seconds) {
    const { root, parts, session } = this;
    const { editor } = session;
    // The address names only the first document.
    if (this.view && location.search) history.replaceState(history.state, "", location.pathname);
    this.clock.start(seconds, opened.idle_seconds);
    this.dialogs.closeMenus();
    this.say("");
    if (!editor) return this.#showNothing(...this.ending(opened));
    if (!parts.text.isConnected) fill(root, this.frame);
    this.view = new View(
      parts.text,
      editor.text,
      (name) => editor.colourOf(name),
      (span) => tagOf(editor, span),
    );
    root.dataset.document = opened.document;
    this.begin(editor, opened);
    if (!this.dialogs.isOpen) parts.text.focus({ preventScroll: true });
  }

  /** @param {string} title @param {Child[]} advice */
  #showNothing(title, ...advice) {
    delete this.root.dataset.document;
    fill(
      this.root,
      this.parts.notices,
      el(
        ".nothing",
        {},
        el("h2", {}, title),
        advice.map((one) => one && el("p", {}, one)),
      ),
    );
  }

  /** @param {News} news */
  draw({ words, reveal } = {}) {
    const { root, parts, session, view } = this;
    if (session.isBusy) root.setAttribute("aria-busy", "true");
    else root.removeAttribute("aria-busy");
    if (words !== undefined) this.say(words);
    if (!session.saver || !view) {
      if (session.error && !root.querySelector(".nothing")) {
        this.#showNothing(
          "The document could not be opened",
          button("Go on", "", () => session.start(), "primary"),
        );
      }
      return savingNotices(parts.notices, session, []);
    }
    const { editor, opened } = session.saver;
    const own = this.drawOwn(editor, opened);
    view.draw([...layersOf(editor, opened), ...own.layers]);
    const arcs = arcsOf(editor, opened);
    parts.text.classList.toggle("with-arcs", arcs.length + editor.guideline.relations.length > 0);
    this.#arcs.draw(view, arcs);
    this.#details.draw(editor);
    if (reveal !== undefined) view.reveal(reveal);
    const doubts = doubtful(editor, opened).length;
    update(parts.hint, [editor.marks, editor.label], () => [
      plural(editor.marks.spans.length, "span"),
      doubts > 0 && button(`${doubts} doubtful`, ".", this.commands(editor, opened)["."], "doubts"),
      el("span.next-label", {}, "A drag adds ", el("b", {}, editor.label)),
    ]);
    this.#labels.draw(editor.guideline, editor.span?.label ?? own.label ?? editor.label);
    savingState(parts.state, session.saver);
    savingNotices(parts.notices, session, own.notices);
  }

  /** @param {string} words */
  say(words) {
    fill(this.parts.toast, words);
    clearTimeout(this.#fading);
    this.#fading = setTimeout(
      () => fill(this.parts.toast),
      Math.max(TIME_TO_READ.least, words.length * TIME_TO_READ.character),
    );
  }

  /** @param {Editor} editor */
  editingTools(editor) {
    return [
      button("Undo", "", () => editor.undo()),
      button("Redo", "", () => editor.redo()),
      button("Every mention", "=", () => editor.everyMention()),
      button("Keys", "?", () => this.#help(editor)),
    ];
  }
}

// The base class of the editor's pages: the layout round the text, and opening and saving a document.

import { finder, help, labelMenu, labelRow } from "./dialogs.js";
import { button, el, fill, plural } from "./dom.js";
import { Editor } from "./editor.js";
import { commandFor } from "./keys.js";
import { areSame } from "./marks.js";
import { followPointer } from "./pointer.js";
import { Saver, call, speakFor } from "./saving.js";

const STATES = { saving: "Saving…", saved: "Saved", failed: "Not saved yet" };
const LIVES = 5000;

export class Bench {
  editor = null;
  isBusy = false;

  constructor(root, { shelf, route, visitor }, signal) {
    speakFor(visitor);
    Object.assign(this, { root, shelf, route });
    const names = ["title", "tools", "notices", "below", "labels", "rules", "hint", "state", "toast"];
    const parts = (this.parts = Object.fromEntries(names.map((name) => [name, el(`.${name}`)])));
    parts.text = el(".text", { tabindex: 0, role: "application", "aria-label": "Document. Press ? for the keys." });
    parts.toast.setAttribute("role", "status");
    parts.notices.setAttribute("role", "alert");
    this.frame = [
      el("header", {}, parts.title, parts.tools),
      parts.notices,
      el(".panes", {},
        el(".sheet", {}, parts.text, parts.below, el("footer", {}, parts.hint, parts.state), parts.toast),
        el("aside", {}, parts.labels, parts.rules),
      ),
    ];
    followPointer(parts.text, () => this.editor, (at) => labelMenu(root, this.editor, at));
    // Ahead of Streamlit, which has hotkeys of its own.
    addEventListener("keydown", (event) => this.press(event), { capture: true, signal });
    // When the server is unreachable Streamlit opens a dialog, which would stop the editing.
    const watcher = new MutationObserver(() => this.dismissStreamlit());
    watcher.observe(document.body, { childList: true });
    signal.addEventListener("abort", () => watcher.disconnect());
    signal.addEventListener("abort", () => this.saver?.isDirty && this.saver.save().catch(() => {}));
  }

  async start(wanted) {
    const [unsaved] = wanted ? [] : Saver.unsaved(this.shelf);
    try {
      this.show(await call(`${this.route}/open`, { document: wanted ?? unsaved }));
    } catch (error) {
      if (unsaved && error.status < 500 && error.status !== 401) Saver.discard(this.shelf, unsaved);
      this.showNothing("The document could not be opened", error.message, button("Go on", "", () => this.start(), "primary"));
    }
  }

  dismissStreamlit() {
    const close = document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]');
    if (!close || !this.editor) return;
    close.click();
    setTimeout(() => this.parts.text.focus({ preventScroll: true }), 100);
  }

  press(event) {
    const isOurs = event.target === this.parts.text || (event.target === document.body && event.key !== "Tab");
    if (!this.editor || !isOurs || this.root.querySelector("dialog")) return;
    const act = commandFor(event, this.editor, { ...this.commonCommands(), ...this.commands() });
    if (!act) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!this.isBusy) act();
  }

  commonCommands() {
    const { root, editor } = this;
    return {
      " ": () => labelMenu(root, editor),
      "/": () => finder(root, editor),
      "?": () => help(root, this.ownKeys),
      Escape: () => (editor.place ? editor.select(null) : this.parts.tools.firstChild.focus()),
    };
  }

  showNothing(title, ...advice) {
    this.editor = this.saver = null;
    delete this.root.dataset.document;
    fill(this.root, el(".nothing", {}, el("h2", {}, title), advice.map((one) => one && el("p", {}, one))));
  }

  show(sheet) {
    this.sheet = sheet;
    if (!sheet.document) return this.showEnd(sheet);
    const { parts } = this;
    if (!parts.text.isConnected) fill(this.root, this.frame);
    const tell = { moved: () => this.drawSide(), edited: () => this.saver.touch(), said: (words) => this.say(words) };
    const editor = (this.editor = new Editor(parts.text, sheet, this.editor?.label, tell));
    const saver = (this.saver = new Saver({
      route: `${this.route}/save`,
      shelf: this.shelf,
      sheet,
      work: () => this.work(editor),
      report: (state, error) => saver === this.saver && this.report(state, error),
    }));
    this.described = null;
    fill(parts.below);
    fill(parts.labels, sheet.guideline.labels.map((label) => {
      const node = button(labelRow(label), "", () => editor.pickLabel(label.name), "label");
      node.style.cssText = `--colour: ${label.colour}; --depth: ${label.ancestors.length}`;
      Object.assign(node, { title: label.description, value: label.name });
      return node;
    }));
    this.report("saved");
    this.restore(saver.kept());
    this.opened(sheet);
    editor.draw();
    this.root.dataset.document = sheet.document;
    parts.text.focus({ preventScroll: true });
  }

  restore(kept) {
    const { editor, saver } = this;
    if (!kept || areSame({ disputes: [], ...kept }, editor.marks.now)) return kept && saver.forget();
    editor.marks.past.push(editor.marks.now);
    editor.marks.now = { spans: kept.spans, disputes: kept.disputes ?? [] };
    editor.actions = Math.max(editor.actions, kept.actions ?? 0);
    saver.version = kept.version;
    saver.touch();
  }

  report(state, error) {
    fill(this.parts.state, STATES[state]);
    this.parts.state.dataset.state = state;
    if (state === "saving") return;
    const choices = error?.status === 409 && [
      button("Load that version", "", () => this.resolve(false)),
      button("Keep mine instead", "", () => this.resolve(true)),
    ];
    const isPassing = error?.status >= 500 || error?.status === 401;
    const comfort = isPassing ? " Your edits are kept in this browser, and will be saved." : "";
    fill(this.parts.notices, error && el(".notice.problem", {}, el("span", {}, error.message + comfort), choices), this.notices());
  }

  resolve(keepMine) {
    return this.turn(async () => {
      const sheet = await call(`${this.route}/open`, { document: this.sheet.document });
      if (keepMine) {
        this.saver.version = sheet.version;
        this.saver.isDirty = true;
        await this.saver.save();
      } else {
        this.saver.forget();
        this.show(sheet);
      }
    });
  }

  // Run `work` with editing blocked, so that no edit falls between one document's last save and the next.
  async turn(work) {
    if (this.isBusy) return;
    const editor = this.editor;
    const wasFrozen = editor?.isFrozen;
    this.isBusy = true;
    if (editor) editor.isFrozen = true;
    this.root.setAttribute("aria-busy", "true");
    try {
      await work();
      if (location.search) history.replaceState(history.state, "", location.pathname);
    } catch (error) {
      this.report("failed", error);
    } finally {
      this.isBusy = false;
      if (editor) editor.isFrozen = wasFrozen || this.isReadOnly?.();
      this.root.removeAttribute("aria-busy");
    }
  }

  say(words) {
    fill(this.parts.toast, words);
    clearTimeout(this.fading);
    this.fading = setTimeout(() => fill(this.parts.toast), LIVES);
  }

  editingTools() {
    const { editor } = this;
    return [
      button("Undo", "", () => editor.travel(true)),
      button("Redo", "", () => editor.travel(false)),
      button("Every mention", "=", () => editor.everyMention()),
      button("Keys", "?", () => help(this.root, this.ownKeys)),
    ];
  }

  drawSide() {
    const { editor, parts } = this;
    const name = editor.span?.label ?? this.contest?.candidates[0].label ?? editor.label;
    const doubts = editor.marks.spans.filter(editor.isDoubtful).length;
    const next = doubts > 0 && button(`${doubts} doubtful`, ".", this.commands()["."], "doubts");
    fill(parts.hint, plural(editor.marks.spans.length, "span"), next, el("span", {}, "A drag adds ", el("b", {}, editor.label)));
    this.moved?.();
    if (name === this.described) return;
    this.described = name;
    for (const node of parts.labels.children) {
      node.setAttribute("aria-pressed", node.value === name);
      if (node.value === name) parts.labels.scrollTop = Math.max(Math.min(parts.labels.scrollTop, node.offsetTop - 8), node.offsetTop + 36 - parts.labels.clientHeight);
    }
    const label = editor.labels.get(name) ?? { description: "The guideline has no such label.", examples: [] };
    const rules = (of) => ["positive", "negative"].map((kind) => of?.[kind].map((rule) => el(`li.${kind}`, { dir: "auto" }, rule)));
    fill(parts.rules,
      el("h4", {}, name),
      el("p", { dir: "auto" }, label.description),
      el("ul", {}, rules(label.rules)),
      el("p.examples", {}, label.examples.map((example) => el("code", { dir: "auto" }, example))),
      el("h4", {}, "For all labels"),
      el("ul", {}, rules(this.sheet.guideline.rules)),
      el("a", { href: "/handbook", target: "_blank" }, "The whole guideline"),
    );
  }
}

// An annotator's page: accept, skip, go back, ask and practise.

import { button, decidingButton, el, fill, quoted, update } from "./dom.js";
import { EditorPage } from "./editor_page.js";
import { doubtful } from "./logic/appearance.js";
import { plural } from "./logic/words.js";

/** @import { Editor } from "./logic/editor.js" */
/** @import { Saver } from "./logic/saver.js" */
/** @typedef {{correct: number, gold: number, slips: [Span | null, Span | null][]}} Feedback */

const TICK = 1000;
const STATUSES = { done: "Finished before", skipped: "Skipped before", draft: "Begun" };

/** @type {(words: string, title?: string) => HTMLElement} */
const badge = (words, title) => el("span.badge", { title }, words);

export class Annotating extends EditorPage {
  /** @type {[string, string][]} */
  ownKeys = [
    ["Enter", "Accept the document, and show the next"],
    ["> <", "Skip the document; go back to the last"],
    ["!", "Ask the curator"],
  ];
  // How a practice document compared with the gold.
  /** @type {Feedback | null} */
  #feedback = null;
  #time = el("span.time");

  /** @param {HTMLElement} root @param {PageData} data @param {AbortSignal} signal */
  constructor(root, data, signal) {
    super(root, data, "work", signal);
    const ticking = setInterval(() => this.#tick(), TICK);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  #tick() {
    const seconds = Math.floor(this.clock.seconds);
    const spelt = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    fill(this.#time, this.clock.isPaused ? `${spelt} paused` : spelt);
  }

  /** @type {EditorPage["commands"]} */
  commands(editor, opened) {
    /** @type {(direction: number) => () => unknown} */
    const doubts = (direction) => () =>
      editor.jump(doubtful(editor, opened), direction) || this.say("No span is doubtful.");
    /** @type {(status: Status) => () => unknown} */
    const finish = (status) => () => (opened.is_practice ? this.#practise() : this.session.finish(status));
    return {
      Enter: finish("done"),
      ">": finish("skipped"),
      "<": () => this.#back(),
      "!": () => this.#ask(),
      ".": doubts(1),
      ",": doubts(-1),
    };
  }

  begin() {
    this.#feedback = null;
    this.#tick();
  }

  /** @type {EditorPage["drawOwn"]} */
  drawOwn(editor, opened) {
    const { parts } = this;
    const [feedback, isEdited] = [this.#feedback, this.session.hasUnacceptedEdits];
    const { done, total, status, sent_back_for: changed, questions } = opened;
    update(parts.title, [editor, isEdited, status], () => [
      el("h2", { dir: "auto" }, opened.document),
      opened.is_practice && badge("Practice", "It is checked against the gold, and not saved."),
      opened.is_unassisted && badge("Unassisted", "It has no suggestions, on purpose."),
      isEdited
        ? badge("Edits not accepted", "They count only once you accept the document again.")
        : status && badge(STATUSES[status]),
      el("progress", { value: done, max: total, "aria-label": "Finished" }),
      el("span.count", {}, `${done.toLocaleString("en")} of ${total.toLocaleString("en")}`),
      this.#time,
    ]);
    update(parts.tools, [editor, status, feedback], () => this.#tools(editor, opened));
    update(parts.below, [feedback], () => feedback && slips(feedback, editor));
    return {
      layers: feedback?.slips.flat().flatMap((span) => (span ? [{ span, classes: "disputed" }] : [])) ?? [],
      notices: [
        ...(changed ? [[`Please read this one again. The guideline has changed for ${changed}.`]] : []),
        ...questions.map(({ question, answer }) => [question, answer ?? "Not answered yet."]),
      ],
    };
  }

  /** @param {Editor} editor @param {OpenDocument} opened @returns {Child} */
  #tools(editor, opened) {
    const commands = this.commands(editor, opened);
    if (this.#feedback) return decidingButton("Next", "↵", commands.Enter, "primary");
    return [
      this.editingTools(editor),
      button("Ask", "!", commands["!"]),
      !opened.is_practice && [
        decidingButton("Back", "<", commands["<"]),
        decidingButton(opened.status === "done" ? "Leave as it was" : "Skip", ">", commands[">"]),
      ],
      decidingButton(opened.is_practice ? "Check" : "Accept", "↵", commands.Enter, "primary"),
    ];
  }

  /** @type {EditorPage["ending"]} */
  ending({ done, total, skipped }) {
    if (!total)
      return [
        "You have no documents yet",
        "The project's lead uploads them on the Documents page, and shares them out on the Team page.",
      ];
    return [
      "Nothing is left for you",
      `You have finished ${plural(done, "document")}.`,
      skipped > 0 && `You skipped ${plural(skipped, "document")}. My documents lists them.`,
      done + skipped > 0 && decidingButton("Back to the last one", "", () => this.#back()),
    ];
  }

  // Check a practice document or, once its feedback is shown, go on.
  async #practise() {
    const { session } = this;
    const { saver } = session;
    if (this.#feedback) return session.leave({}, "Enter");
    if (!saver || session.isRepeated("Enter")) return;
    await session.step(() => this.#check(saver));
    if (!this.#feedback) return;
    saver.editor.isFrozen = true;
    saver.editor.select(null);
    session.holdBack("Enter");
  }

  /** @param {Saver} saver */
  async #check(saver) {
    await saver.save();
    if (!saver.isSaved) return;
    this.#feedback = await this.environment.call("work/check", {
      document: saver.opened.document,
      spans: saver.editor.marks.spans,
    });
    saver.close();
  }

  #back() {
    return this.session.leave({ before: this.session.saver?.opened.document ?? "" }, "", { mayEnd: false });
  }

  #ask() {
    const { saver } = this.session;
    if (!saver) return;
    const { place, text } = saver.editor;
    const span = place && { label: "", ...place };
    this.dialogs.questionForm(span && text.quote(span), async (question) => {
      const { questions } = await this.environment.call("work/ask", {
        document: saver.opened.document,
        span,
        question,
      });
      saver.opened = { ...saver.opened, questions };
      this.draw({});
    });
  }
}

/** @param {Feedback} feedback @param {Editor} editor @returns {Child} */
function slips(feedback, editor) {
  /** @type {(span: Span | null) => Child} */
  const named = (span) => span && [quoted(editor.text.quote(span)), " as ", el("b", {}, span.label)];
  /** @type {(ours: Span | null, gold: Span | null) => Child} */
  const words = (ours, gold) => {
    if (ours && gold) return ["You marked ", named(ours), ". The gold has ", named(gold)];
    return ours ? ["The gold doesn't have ", named(ours)] : ["You missed ", named(gold)];
  };
  return [
    el("h4", {}, `You found ${feedback.correct} of the gold's ${plural(feedback.gold, "span")}.`),
    feedback.slips.map(([ours, gold]) => button(words(ours, gold), "", () => editor.select(gold ?? ours), "slip")),
  ];
}

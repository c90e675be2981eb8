// An annotator's page: accept, skip, go back, ask and practise.

import { Bench } from "./bench.js";
import { Clock } from "./clock.js";
import { questionForm } from "./dialogs.js";
import { button, el, fill, plural } from "./dom.js";
import { call } from "./saving.js";

const TICK = 1000;
const SECONDS_BETWEEN_SAVES = 15;
// A second Enter within this many milliseconds, with nothing else done, is taken as accidental.
const BOUNCE = 700;
const badge = (words, title) => el("span.badge", { title }, words);

export class Annotating extends Bench {
  feedback = null;
  acceptedAt = -Infinity;
  ownKeys = [
    ["Enter", "Accept the document, and show the next"],
    ["> <", "Skip the document; go back to the last"],
    ["!", "Ask the curator"],
  ];

  constructor(root, options, signal) {
    super(root, { ...options, route: "work" }, signal);
    this.clock = new Clock(signal);
    this.time = el("span.time");
    const ticking = setInterval(() => this.tick(), TICK);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  work(editor) {
    return { spans: editor.marks.spans, actions: editor.actions, seconds: this.clock.seconds };
  }

  isReadOnly() {
    return Boolean(this.feedback);
  }

  // Time spent only reading counts too, so it is saved now and then to survive a reload.
  tick() {
    const seconds = Math.floor(this.clock.seconds);
    const spelt = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    fill(this.time, this.clock.isPaused ? `${spelt} paused` : spelt);
    if (!this.editor || this.isBusy || this.sheet.is_practice || seconds < this.timeSaved + SECONDS_BETWEEN_SAVES) return;
    this.timeSaved = seconds;
    this.saver.save().catch(() => {});
  }

  commands() {
    const doubts = (direction) => () =>
      this.editor.jump(this.editor.marks.spans.filter(this.editor.isDoubtful), direction) || this.say("No span is doubtful.");
    return {
      Enter: () => this.accept(),
      ">": () => (this.sheet.is_practice ? this.accept() : this.finish("skipped")),
      "<": () => this.back(),
      "!": () => this.ask(),
      ".": doubts(1),
      ",": doubts(-1),
    };
  }

  show(sheet) {
    this.feedback = null;
    this.clock.start((this.timeSaved = sheet.seconds ?? 0), sheet.idle_seconds);
    super.show(sheet);
  }

  opened(sheet) {
    const { done, total } = sheet;
    fill(this.parts.title,
      el("h2", { dir: "auto" }, sheet.document),
      sheet.is_practice && badge("Practice", "It is checked against the gold, and not saved."),
      sheet.is_unassisted && badge("Unassisted", "It has no suggestions, on purpose."),
      sheet.status && badge({ done: "Finished before", skipped: "Skipped before" }[sheet.status] ?? "Begun"),
      el("progress", { value: done, max: total, "aria-label": "Finished" }),
      el("span.count", {}, `${done.toLocaleString("en")} of ${total.toLocaleString("en")}`),
      this.time,
    );
    const commands = this.commands();
    fill(this.parts.tools,
      this.editingTools(),
      button("Ask", "!", commands["!"]),
      !sheet.is_practice && [button("Back", "<", commands["<"]), button(sheet.status === "done" ? "Leave as it was" : "Skip", ">", commands[">"])],
      button(sheet.is_practice ? "Check" : "Accept", "↵", commands.Enter, "primary"),
    );
    this.tick();
  }

  notices() {
    const { sent_back_for: changed, questions } = this.sheet;
    return [
      changed && el(".notice", {}, `Please read this one again. The guideline has changed for ${changed}.`),
      questions.map(({ question, answer }) => el(".notice", {}, el("q", { dir: "auto" }, question), el("span", { dir: "auto" }, answer ?? "Not answered yet."))),
    ];
  }

  showEnd({ done, total, skipped }) {
    const back = done + skipped > 0 && button("Back to the last one", "", () => this.back());
    if (!total) return this.showNothing("You have no documents yet", "The project's lead uploads them on the Documents page, and shares them out on the Team page.");
    const left = skipped > 0 && `You skipped ${plural(skipped, "document")}. My documents lists them.`;
    this.showNothing("Nothing is left for you", `You have finished ${plural(done, "document")}.`, left, back);
  }

  finish(status) {
    return this.turn(async () => {
      this.show((await this.saver.save({ status })).next);
      if (status === "done") this.acceptedAt = performance.now();
    });
  }

  accept() {
    const isUntouched = !this.editor.place && !this.editor.marks.past.length;
    if (isUntouched && performance.now() - this.acceptedAt < BOUNCE) return;
    if (!this.sheet.is_practice) return this.finish("done");
    return this.turn(async () => {
      if (this.feedback) return this.show(await call("work/open", {}));
      await this.saver.save();
      this.showFeedback(await call("work/check", { document: this.sheet.document, spans: this.editor.marks.spans }));
    });
  }

  showFeedback(feedback) {
    const { editor } = this;
    const named = (span) => [el("q", { dir: "auto" }, editor.text.quote(span)), " as ", el("b", {}, span.label)];
    const row = ([ours, gold]) => button(
      ours && gold ? ["You marked ", named(ours), ". The gold has ", named(gold)]
        : ours ? ["The gold doesn't have ", named(ours)] : ["You missed ", named(gold)],
      "", () => editor.select(gold ?? ours), "slip",
    );
    this.feedback = feedback;
    editor.extraLayers = () => feedback.slips.flat().filter(Boolean).map((span) => ({ span, classes: "disputed" }));
    fill(this.parts.below, el("h4", {}, `You found ${feedback.correct} of the gold's ${plural(feedback.gold, "span")}.`), feedback.slips.map(row));
    fill(this.parts.tools, button("Next", "↵", () => this.accept(), "primary"));
    editor.select(null);
  }

  back() {
    return this.turn(async () => {
      if (this.editor && !this.sheet.is_practice) await this.saver.save();
      const sheet = await call("work/open", { before: this.sheet.document ?? "" });
      if (sheet.document) this.show(sheet);
      else this.say("There is no earlier document.");
    });
  }

  ask() {
    const { editor, sheet } = this;
    const span = editor.place && { label: "", ...editor.place };
    questionForm(this.root, span && editor.text.quote(span), async (question) => {
      sheet.questions = (await call("work/ask", { document: sheet.document, span, question })).questions;
      this.report(this.parts.state.dataset.state);
    });
  }
}

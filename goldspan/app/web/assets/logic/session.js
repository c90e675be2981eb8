// Which document is open, and the steps from one to the next.

import { areSame } from "./combine.js";
import { answer } from "./detail_disputes.js";
import { meaningOf } from "./details.js";
import { contestAt, openPlaces } from "./disputes.js";
import { Editor } from "./editor.js";
import { Saver } from "./saver.js";
import { plural } from "./words.js";

// A command that is repeated within this many milliseconds, with nothing else done, is taken as a slip.
const TIME_TO_SEE = { document: 700, dispute: 250 };
const KEY_FOR = { done: "Enter", skipped: ">" };

export class Session {
  /** @type {Saver | null} */
  saver = null;
  isBusy = false;
  // Why the last step to another document failed.
  /** @type {ServerError | null} */
  error = null;
  // Edits that closed pages have left, and that are not restored yet.
  /** @type {LeftWork[]} */
  left = [];
  #repeat = { key: "", wait: 0, since: 0 };
  /** @type {{status: Status, marks: Marks} | null} */
  #warned = null;
  #isClosed = false;

  /**
   * @param {string} route @param {Environment} environment
   * @param {{shown(opened: OpenDocument, seconds: number): void, changed(news: News): void}} tell
   */
  constructor(route, environment, tell) {
    this.route = route;
    this.environment = environment;
    this.tell = tell;
  }

  get editor() {
    return this.saver?.editor;
  }

  // Open the wanted document, or else one with edits that a closed page left, or else the next.
  /** @param {string | null} [wanted] */
  async start(wanted) {
    this.left = await this.environment.unsaved.left();
    await this.leave({ document: wanted ?? this.left[0]?.document });
  }

  // Give up the edits to a document that the server won't take, and open the next.
  /** @param {string} document */
  async discard(document) {
    const { unsaved } = this.environment;
    for (const one of this.left) if (one.document === document) unsaved.keep(document, null, one.page);
    if (this.saver?.opened.document === document) {
      this.saver.close();
      this.saver = null;
      unsaved.keep(document, null);
    }
    await this.start();
  }

  // Send what is not saved yet, and stop.
  async close() {
    this.#isClosed = true;
    const { saver } = this;
    if (saver && !saver.isSaved) await saver.save();
    saver?.close();
  }

  // Record the time, fetch what has changed elsewhere, and take over what a closed tab has left.
  async refresh() {
    const { saver } = this;
    if (!saver || saver.editor.isFrozen) return;
    await saver.save();
    const left = await this.environment.unsaved.left();
    if (saver !== this.saver || this.isBusy) return;
    if (!saver.error) this.error = null;
    // A page that is only being reloaded takes its own edits back, so these must have been left for a while.
    const known = new Set(this.left.map((one) => one.page));
    this.#restore(left, (one) => known.has(one.page));
  }

  // From now, `key` is ignored until the person has had time to see what is on the screen.
  /** @param {string} key */
  holdBack(key, wait = TIME_TO_SEE.document) {
    this.#repeat = { key, wait, since: this.environment.now() };
  }

  /** @param {string} key */
  isRepeated(key) {
    const { key: held, wait, since } = this.#repeat;
    const isAlike = key === held || [key, held].every((one) => Object.values(KEY_FOR).includes(one));
    if (!isAlike || this.environment.now() - since >= wait) return false;
    this.holdBack(key, wait);
    if (this.#warned?.marks !== this.editor?.marks)
      this.tell.changed({ words: "That came too soon after the last, and was ignored." });
    return true;
  }

  /** @param {Status} status */
  async finish(status) {
    const { saver } = this;
    if (!saver || this.isBusy || this.isRepeated(KEY_FOR[status]) || this.#warns(saver, status)) return;
    await this.step(() => saver.finish(status));
    this.holdBack(KEY_FOR[status]);
  }

  // Save, and open another document. Returns whether it did.
  /** @param {object} request @param {string} key The command, if a repeat of it must be ignored. */
  async leave(request, key = "", { mayEnd = true } = {}) {
    const { saver } = this;
    if (this.isRepeated(key || "none")) return false;
    await this.step(async () => {
      await saver?.save();
      if (saver && !saver.isSaved) return;
      const opened = await this.#open(request);
      if (opened.document || mayEnd) await this.#show(opened);
      else this.tell.changed({ words: "There is no earlier document." });
    });
    this.holdBack(key);
    return this.saver !== saver;
  }

  // Take a version of the selected dispute, and select the next dispute.
  /** @param {Span[]} version @param {string} key */
  decide(version, key) {
    const { editor } = this;
    const contest = editor && contestAt(editor.marks, editor.place);
    if (!contest || editor.isFrozen || this.isRepeated(key)) return;
    editor.decide(contest, version);
    editor.jump(openPlaces(editor.marks), 1);
    this.holdBack(key, TIME_TO_SEE.dispute);
  }

  // Answer the selected span's first question, and stay on the span while it has more.
  /** @param {DisputedDetail | undefined} chosen @param {string} key */
  decideDetail(chosen, key) {
    const { editor } = this;
    if (!editor?.span || editor.isFrozen || this.isRepeated(key)) return;
    editor.revise(answer(editor.marks.spans, editor.span, chosen));
    const places = openPlaces(editor.marks);
    if (!places.includes(editor.span)) editor.jump(places, 1);
    this.holdBack(key, TIME_TO_SEE.dispute);
  }

  // Run `work` with editing blocked, so that no edit falls between one document's last save and the next.
  /** @param {() => Promise<unknown>} work */
  async step(work) {
    if (this.isBusy) return;
    const { editor } = this;
    const wasFrozen = editor?.isFrozen ?? false;
    [this.isBusy, this.error] = [true, null];
    if (editor) editor.isFrozen = true;
    this.tell.changed({});
    try {
      await work();
    } catch (error) {
      this.error = /** @type {ServerError} */ (error);
    }
    this.isBusy = false;
    if (editor) editor.isFrozen = wasFrozen;
    this.tell.changed({});
  }

  // Whether a finished document has been edited since it was accepted.
  get hasUnacceptedEdits() {
    const { saver } = this;
    const spans = saver?.opened.accepted;
    return Boolean(spans && !areSame({ spans, disputes: [] }, saver.editor.marks, meaningOf));
  }

  // Warn once of an Accept that breaks the guideline, or of a Skip that discards edits.
  /** @param {Saver} saver @param {Status} status */
  #warns({ editor }, status) {
    const { marks, nesting, text } = editor;
    const orphans = status === "done" ? nesting.orphans(marks.spans) : [];
    const discards = status === "skipped" && this.hasUnacceptedEdits;
    if (!(orphans.length || discards) || (this.#warned?.marks === marks && this.#warned.status === status))
      return false;
    if (orphans.length) editor.select(orphans[0]);
    const words = discards
      ? "That discards your edits since you accepted it. Press > again to discard them, or Enter to accept them."
      : `${plural(orphans.length, "span")} without a parent: ${text.name(orphans[0])} belongs inside ${nesting.parent(orphans[0].label)}. Press Enter again to accept all the same.`;
    this.tell.changed({ words });
    this.#warned = { status, marks };
    this.holdBack(KEY_FOR[status]);
    return true;
  }

  /** @param {object} request @returns {Promise<OpenDocument>} */
  #open(request) {
    return this.environment.call(`${this.route}/open`, request);
  }

  /** @param {OpenDocument} opened */
  async #show(opened) {
    const earlier = this.saver;
    earlier?.close();
    if (earlier) earlier.editor.isFrozen = true;
    const left = await this.environment.unsaved.left();
    if (this.#isClosed) return;
    this.saver = opened.document ? this.#saverFor(opened, earlier?.editor.label) : null;
    const own = left.filter((one) => one.document === opened.document);
    this.tell.shown(opened, Math.max(opened.seconds ?? 0, ...own.map(({ work }) => work.seconds ?? 0)));
    this.#restore(left);
  }

  /** @param {OpenDocument} opened @param {string} [label] */
  #saverFor(opened, label) {
    const editor = new Editor(opened, label);
    const saver = new Saver(this.route, opened, editor, this.environment, {
      changed: (news) => saver === this.saver && !this.#isClosed && this.tell.changed(news),
      finished: async (next, status) => {
        await this.#show(next);
        this.holdBack(KEY_FOR[status]);
      },
    });
    editor.isFrozen = !opened.version;
    editor.listener = (news) => {
      this.#repeat.key = "";
      if (news.isEdit) saver.edited();
      saver.tell.changed(news);
    };
    return saver;
  }

  /** @param {LeftWork[]} left @param {(work: LeftWork) => boolean} isDue */
  #restore(left, isDue = () => true) {
    const { saver } = this;
    const canRestore = saver?.isSaved && !saver.editor.isFrozen && !this.#isClosed;
    const own = canRestore && left.find((one) => one.document === saver.opened.document && isDue(one));
    this.left = left.filter((one) => one !== own);
    if (own) {
      saver.restore(own.work);
      if (!this.environment.unsaved.isFull) this.environment.unsaved.keep(own.document, null, own.page);
    }
    this.tell.changed(own && !saver.isSaved ? { words: "Edits that had not been saved are back." } : {});
  }
}

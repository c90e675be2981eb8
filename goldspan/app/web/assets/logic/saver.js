// Keep one open document and the server's copy the same. An edit stays in the browser until the server has it.

import { areSame, combine } from "./combine.js";
import { meaningOf } from "./details.js";
import { keyOf } from "./spans.js";

/** @import { Editor } from "./editor.js" */

const PAUSE = 500;
const RETRY = 2000;
const NO_MARKS = { spans: [], disputes: [] };

// Whether the same request may succeed later.
/** @type {(error: ServerError) => boolean} */
export const isPassing = (error) => error.status >= 500 || error.status === 401;

export class Saver {
  // An Accept or a Skip that the server has yet to confirm.
  /** @type {Status | null} */
  status = null;
  /** @type {ServerError | null} */
  error = null;
  /** @type {Conflict[]} */
  conflicts = [];
  // Whether the edits that are not saved come from a page that was closed or reloaded.
  isRestored = false;
  // What the server last had, and then what was sent if no answer came.
  /** @type {Marks[]} */
  #bases;
  #queue = Promise.resolve();
  #cancel = () => {};
  #isClosed = false;

  /**
   * @param {string} route @param {OpenDocument} opened @param {Editor} editor @param {Environment} environment
   * @param {{changed(news: News): void, finished(next: OpenDocument, status: Status): Promise<void>}} tell
   */
  constructor(route, opened, editor, environment, tell) {
    this.route = route;
    this.opened = opened;
    this.editor = editor;
    this.environment = environment;
    this.tell = tell;
    this.#bases = [editor.marks];
  }

  get isSaved() {
    return !this.status && !this.conflicts.length && this.#bases.every((base) => areSame(base, this.editor.marks));
  }

  // An edit after an Accept that is still waiting takes the Accept back.
  edited() {
    this.status = null;
    if (this.conflicts.length) this.#reconcile();
    this.#keep();
    this.#later(PAUSE);
  }

  /** @param {Status} status */
  finish(status) {
    if (!this.conflicts.length) this.status = status;
    this.#keep();
    return this.save();
  }

  /** @param {Side} side */
  choose(side) {
    this.#reconcile(side);
    return this.save();
  }

  // Take over a closed page's edits. Call it only while all is saved.
  /** @param {UnsavedWork} work */
  restore(work) {
    const isCurrent = work.version === this.opened.version;
    this.#bases = work.bases ?? [isCurrent ? this.editor.marks : NO_MARKS];
    this.status = work.status ?? null;
    this.isRestored = true;
    this.editor.receive(work, { actions: work.actions });
    // The closed page's last save may yet arrive, so it stays a base until it has been sent again.
    if (isCurrent && areSame(this.#bases[0], this.opened)) this.#keep();
    else this.#reconcile();
    this.#later(0);
  }

  // What is not saved stays in the browser, for the next page.
  close() {
    this.#cancel();
    this.#isClosed = true;
  }

  // Saves run one at a time, as each must send the version that the previous one returned.
  // With nothing to send, it records the time and fetches what has changed elsewhere.
  save() {
    this.#queue = this.#queue.then(async () => {
      if (this.#isClosed || !this.opened.version) return;
      this.#cancel();
      try {
        while (!this.conflicts.length && !this.#isClosed) {
          await this.#send();
          if (this.isSaved) break;
        }
        this.error = null;
      } catch (error) {
        this.error = /** @type {ServerError} */ (error);
        if (isPassing(this.error)) this.#later(RETRY);
        else this.status = null;
      }
      this.#keep();
      this.tell.changed({});
    });
    return this.#queue;
  }

  async #send() {
    const { environment, editor } = this;
    const { document, version, guideline_stamp: stamp } = this.opened;
    const before = this.#bases;
    // What got no answer is sent again first, so that there are never more than two bases.
    const sent = before[1] && !areSame(before[0], before[1]) ? before[1] : editor.marks;
    const status = areSame(sent, editor.marks) ? this.status : null;
    const sending = [before[0], sent];
    this.#bases = sending;
    this.#keep();
    let answer;
    try {
      const work = { ...sent, seconds: environment.seconds(), actions: editor.actions, status: status ?? "draft" };
      answer = await environment.call(`${this.route}/save`, { document, version, ...work });
    } catch (thrown) {
      const error = /** @type {ServerError} */ (thrown);
      if (isPassing(error)) throw error;
      if (this.#bases === sending) this.#bases = error.status === 409 ? before : [before[0]];
      await this.#fetch();
      if (error.status === 409 || this.opened.guideline_stamp !== stamp) return;
      throw error;
    }
    // A closed page's edits were restored meanwhile, and the next save compares them with the server's.
    if (this.#bases !== sending) return;
    const { next, ...stored } = answer;
    const isOutdated = stored.guideline_stamp !== stamp;
    const isFinished = status && this.status === status && areSame(sent, editor.marks);
    // A Skip would now discard edits, and nobody was warned of that.
    const isNewlyAccepted = stored.accepted && !this.opened.accepted;
    if (isFinished || (isNewlyAccepted && this.status === "skipped")) this.status = null;
    this.#bases = [sent];
    this.opened = { ...this.opened, ...stored, guideline_stamp: stamp };
    this.#reconcile("mine", true);
    if (isFinished) await this.tell.finished(next, status);
    else if (isOutdated) await this.#fetch();
  }

  async #fetch() {
    const opened = await this.environment.call(`${this.route}/open`, { document: this.opened.document });
    if (this.#isClosed) return;
    this.opened = opened;
    this.editor.follow(opened.guideline);
    this.#reconcile();
  }

  // Combine the editor's marks with the server's. Without a `side`, a conflict waits for the person to choose.
  /** @param {Side} [side] */
  #reconcile(side, isAnswer = false) {
    const { editor, opened } = this;
    const { marks, conflicts } = combine(this.#bases, editor.marks, opened, side ?? "mine");
    const isDifferent = !areSame(marks, editor.marks, isAnswer ? keyOf : meaningOf);
    this.conflicts = side ? [] : conflicts;
    // Nobody accepts marks that they have not seen, and a Skip would discard the edits if it was accepted meanwhile.
    const wouldDiscard = !side && this.status === "skipped" && opened.accepted;
    if (isDifferent || this.conflicts.length || wouldDiscard) this.status = null;
    if (!this.conflicts.length) {
      this.#bases = [{ spans: opened.spans, disputes: opened.disputes }];
      if (marks !== editor.marks) editor.receive(marks, { isAnswer });
    }
    if (this.isSaved) this.isRestored = false;
    this.#keep();
    const isNews = isDifferent && !this.conflicts.length && side !== "theirs";
    this.tell.changed(isNews ? { words: "This document was changed elsewhere. Those changes are now shown too." } : {});
  }

  #keep() {
    if (this.#isClosed) return;
    const { environment, editor, status } = this;
    const { document, version } = this.opened;
    const work = {
      ...editor.marks,
      version,
      bases: this.#bases,
      status,
      seconds: environment.seconds(),
      actions: editor.actions,
    };
    environment.unsaved.keep(document, this.isSaved ? null : work);
  }

  /** @param {number} pause */
  #later(pause) {
    this.#cancel();
    if (!this.#isClosed) this.#cancel = this.environment.later(() => this.save(), pause);
  }
}

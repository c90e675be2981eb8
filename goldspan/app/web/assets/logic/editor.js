// The selection, the marks and their history. Only `#set` changes them. `#apply` makes an edit, and `#restore` undoes one.

import { combine } from "./combine.js";
import { toggledWords } from "./details.js";
import { Edits } from "./edits.js";
import { Nesting } from "./nesting.js";
import { byPlace, changed, contains, keyOf, overlap, samePlace } from "./spans.js";
import { Text } from "./text.js";
import { plural } from "./words.js";

/**
 * @typedef {object} State
 * @property {Marks} marks
 * @property {Marks[]} past
 * @property {Marks[]} future
 * @property {Span | null} span At most one of `span` and `range` is set.
 * @property {string} lastSpan The key of the span that was selected last, to which words can be added.
 * @property {Place | null} range Selected words that are not a span.
 * @property {Place | null} anchor Where the range began, so that Shift and an arrow can shrink it again.
 * @property {boolean} isChosen Whether the person made the selection, and not an edit.
 * @property {LastEdit | null} last The edit just made, until anything else is selected.
 * @property {string} label What a drag adds.
 * @property {number} actions
 *
 * @typedef {{kind: "drag" | "add" | "relabel" | "resize" | "delete", before?: Span}} LastEdit
 */

export class Editor {
  isFrozen = false;
  /** @type {(news: News) => void} */
  listener = () => {};
  /** @type {Readonly<State>} */
  #state;

  /** @param {OpenDocument} opened @param {string} label */
  constructor(opened, label = "") {
    this.text = new Text(opened.text, opened.words);
    this.guideline = opened.guideline;
    this.nesting = new Nesting(opened.guideline);
    const [marks, actions] = [this.#ordered(opened), opened.actions ?? 0];
    this.#state = {
      marks,
      past: [],
      future: [],
      ...selection(marks, null),
      lastSpan: "",
      isChosen: false,
      last: null,
      label,
      actions,
    };
  }

  get marks() {
    return this.#state.marks;
  }

  get span() {
    return this.#state.span;
  }

  get range() {
    return this.#state.range;
  }

  get place() {
    return this.span ?? this.range;
  }

  get isChosen() {
    return this.#state.isChosen;
  }

  get actions() {
    return this.#state.actions;
  }

  get label() {
    return this.labelNamed(this.#state.label)?.name ?? this.guideline.labels[0].name;
  }

  get #edits() {
    return new Edits(this.text, this.nesting);
  }

  // The marks from before the last edit.
  get #earlier() {
    return this.#state.past.at(-1) ?? this.marks;
  }

  /** @param {string} name */
  labelNamed(name) {
    return this.guideline.labels.find((one) => one.name === name);
  }

  /** @param {string} name */
  colourOf(name) {
    return this.labelNamed(name)?.colour ?? "#777";
  }

  /** @param {Place | null} place */
  spanUnder(place) {
    return (place && this.marks.spans.findLast((span) => overlap(span, place))) ?? null;
  }

  // The innermost span on just these words.
  /** @param {Place} place */
  spanOn(place) {
    return this.marks.spans.findLast((span) => samePlace(span, place));
  }

  /** @param {Marks} marks @returns {Marks} */
  #ordered({ spans, disputes }) {
    return { spans: this.nesting.inOrder(spans), disputes: this.nesting.inOrder(disputes) };
  }

  /** @param {Partial<State>} changes @param {News} news */
  #set(changes, news = {}) {
    this.#state = { ...this.#state, ...changes, ...(changes.span && { lastSpan: keyOf(changes.span) }) };
    this.listener(news);
  }

  // With `amends`, this replaces the last edit: a drag and its label, or a run of key presses, are one action.
  /**
   * @param {Outcome} outcome @param {Place | null} selected
   * @param {{last?: LastEdit, amends?: boolean, isChosen?: boolean, words?: string}} options
   */
  #apply(outcome, selected, { last, amends = false, isChosen = false, words = "" } = {}) {
    if (this.isFrozen) return;
    const { marks } = outcome;
    const history = amends ? {} : { past: [...this.#state.past, this.marks], actions: this.actions + 1 };
    this.#set(
      { marks, ...history, future: [], ...selection(marks, selected), isChosen, last: last ?? null },
      { isEdit: true, words: `${words} ${this.#edits.describe(outcome)}`.trim() },
    );
  }

  // A selection that is only part of a gesture with the mouse is not `isChosen`, and is not scrolled to.
  /** @param {Place | null} place @param {{isChosen?: boolean, reveal?: boolean}} options */
  select(place, { isChosen = true, reveal = isChosen } = {}) {
    const last = !isChosen && place === this.span ? this.#state.last : null;
    this.#set(
      { ...selection(this.marks, place), isChosen: Boolean(place) && isChosen, last },
      { reveal: reveal ? place?.start : undefined },
    );
  }

  /** @param {Place} range @param {"drag" | "add"} kind */
  add(range, kind = "drag") {
    const place = this.text.trimmed(range);
    if (!place) return this.select(null);
    const span = { ...place, label: this.label };
    const twin = this.marks.spans.find((one) => keyOf(one) === keyOf(span));
    if (twin) this.select(twin, { isChosen: false });
    else this.#apply(this.#edits.put(this.marks, [span]), span, { last: { kind } });
  }

  // A double click on a marked word is more likely a slip than a wish to replace its span, so it only selects.
  /** @param {Place} word */
  addWord(word) {
    const span = { ...word, label: this.label };
    if (!this.marks.spans.some((one) => this.nesting.clash(one, span))) this.add(word);
    else this.select(this.spanOn(word) ?? word, { reveal: false });
  }

  // From a key or the menu: label what is selected.
  /** @param {string} label */
  chooseLabel(label) {
    const { span, range, last, isChosen } = this.#state;
    const { nesting } = this;
    this.#set({ label });
    if (range) return this.add(range, "add");
    if (!span || (span.label === label && span.confidence == null)) return;
    const after = changed(span, { label });
    const [isChild, isParent] = [nesting.isPartOf(label, span.label), nesting.isPartOf(span.label, label)];
    // A drag's label was only a guess, unless the new one needs it as a parent.
    const isGuess = last?.kind === "drag" && !(isChild && nesting.isOrphan(after, this.#earlier.spans));
    if (isGuess || (last?.kind === "add" && !isChild && !isParent)) {
      const twin = this.#earlier.spans.find((one) => keyOf(one) === keyOf(after));
      const outcome = this.#edits.put(this.#earlier, twin ? [] : [after]);
      return this.#apply(outcome, twin ?? after, { amends: true, last: twin ? undefined : { kind: "add" } });
    }
    if (isChild || isParent) {
      const parent = isParent && this.marks.spans.find((one) => one.label === label && contains(one, span));
      return parent ? this.select(parent, { isChosen }) : this.add(span, "add");
    }
    this.#apply(this.#edits.put(this.marks, [after], [span]), after, {
      last: { kind: "relabel", before: span },
      isChosen,
    });
  }

  // From the list beside the text. Unless the person has selected something, it is for the next drag.
  /** @param {string} label */
  pickLabel(label) {
    if (!this.isChosen) this.select(null);
    this.chooseLabel(label);
  }

  // With the keyboard the words stay selected, to go on from. With the mouse, which names the span, they don't.
  /** @param {Span} [named] */
  remove(named) {
    const span = named ?? this.span ?? this.spanUnder(this.range);
    if (!span) return;
    const left = named ? null : { start: span.start, end: span.end };
    this.#apply(this.#edits.put(this.marks, [], [span]), left, { last: { kind: "delete", before: span } });
  }

  /** @param {Partial<Place>} edges */
  resize(edges) {
    const { span, last, isChosen } = this.#state;
    const place = span && this.text.trimmed({ start: span.start, end: span.end, ...edges });
    if (!place || samePlace(place, span)) return;
    const first = last?.kind === "resize" && last.before;
    const before = first || span;
    const after = changed(before, place);
    const outcome = this.#edits.resize(first ? this.#earlier : this.marks, before, after);
    this.#apply(outcome, after, { amends: Boolean(first), last: { kind: "resize", before }, isChosen });
  }

  // Change some spans' details. A menu may have been open while those spans changed, and then nothing is done.
  /** @param {Changes} pairs */
  revise(pairs) {
    const [changes, { marks, span, isChosen }] = [new Map(pairs), this.#state];
    if (pairs.some(([old]) => !marks.spans.includes(old)))
      return this.#set({}, { words: "That span has changed meanwhile. Please do it again." });
    this.#apply(this.#edits.revise(marks, changes), span && (changes.get(span) ?? span), { isChosen });
  }

  // Add words to the span that was selected last, as a fragment, or take them out of it.
  /** @param {Place | null} range */
  toggleWords(range = this.range) {
    const span = this.marks.spans.find((one) => keyOf(one) === this.#state.lastSpan);
    const words = range && this.text.trimmed(range);
    if (!span || !words) return this.#set({}, { words: "Select a span, and then the words to add or take out." });
    const place = toggledWords(span, words, this.text);
    if (!place) return this.#set({}, { words: "A span needs some words. Delete removes it." });
    const after = { ...span, confidence: null, ...place };
    this.#apply(this.#edits.put(this.marks, [after], [span]), after, { words: `It is now ${this.text.name(after)}.` });
  }

  everyMention() {
    const { marks, span, last } = this.#state;
    const [edits, before] = [this.#edits, last?.before];
    const isDeleted = before && last?.kind === "delete";
    if (!isDeleted && (!span || span.fragments)) return this.#set({}, { words: "Select or delete a span first." });
    const alike = isDeleted ? marks.spans.filter((one) => edits.isLike(one, before)) : [];
    const { outcome, done, left } = span
      ? edits.everyMention(marks, span, before)
      : { outcome: edits.put(marks, [], alike), done: alike.length, left: 0 };
    const rest = left ? ` Left ${plural(left, "mention")} that another span covers.` : "";
    if (done) this.#apply(outcome, this.place, { words: `Done at ${plural(done, "other mention")}.${rest}` });
    else this.#set({ isChosen: false }, { words: `No other mention needs that.${rest}` });
  }

  /** @param {Contest} contest @param {Span[]} version */
  decide(contest, version) {
    this.#apply(this.#edits.decide(this.marks, contest, version), contest);
  }

  undo() {
    const { past, future, marks } = this.#state;
    this.#restore(past.at(-1), { past: past.slice(0, -1), future: [...future, marks] }, "undo");
  }

  redo() {
    const { past, future, marks } = this.#state;
    this.#restore(future.at(-1), { past: [...past, marks], future: future.slice(0, -1) }, "redo");
  }

  /** @param {Marks | undefined} marks @param {Partial<State>} history @param {string} verb */
  #restore(marks, history, verb) {
    if (!marks || this.isFrozen) return this.#set({}, { words: `There is nothing to ${verb}.` });
    const [left, come] = [this.marks, marks].map((one) => new Set([...one.disputes, ...one.spans]));
    const place = [...come].find((span) => !left.has(span)) ?? [...left].find((span) => !come.has(span)) ?? null;
    this.#set(
      { marks, ...history, ...selection(marks, place), isChosen: false, last: null },
      { isEdit: true, words: "", reveal: place?.start },
    );
  }

  // Take marks that were changed elsewhere. Undo goes on undoing only what was done here.
  // In the answer to a save, a span that has the same key is the same span, with what the server added to it.
  /** @param {Marks} changedMarks */
  receive(changedMarks, { actions = 0, isAnswer = false } = {}) {
    const { past, future, span } = this.#state;
    const marks = this.#ordered(changedMarks);
    const stored = new Map(isAnswer ? marks.spans.map((one) => [keyOf(one), one]) : []);
    const twins = new Map(this.marks.spans.map((one) => [one, stored.get(keyOf(one)) ?? one]));
    /** @type {(other: Marks) => Marks} */
    const completed = (other) => this.#edits.revise(other, twins).marks;
    /** @type {(other: Marks) => Marks} */
    const moved = (other) => this.#ordered(combine([completed(this.marks)], completed(other), marks, "theirs").marks);
    const kept = span ? selection(marks, marks.spans.find((one) => keyOf(one) === keyOf(span)) ?? null) : {};
    this.#set({
      marks,
      past: past.map(moved),
      future: future.map(moved),
      ...kept,
      last: null,
      actions: Math.max(actions, this.actions),
    });
  }

  /** @param {Guideline} guideline */
  follow(guideline) {
    this.guideline = guideline;
    this.nesting = new Nesting(guideline);
    this.#set({});
  }

  // Go to the next of some places, which are in reading order, wrapping round. Returns false if there is none.
  /** @param {Place[]} places @param {number} direction */
  jump(places, direction) {
    const here = this.place ?? { start: direction > 0 ? -1 : Infinity, end: 0 };
    const ordered = direction > 0 ? places : places.toReversed();
    const index = ordered.indexOf(here);
    const next =
      (index >= 0 ? ordered[index + 1] : ordered.find((one) => byPlace(one, here) * direction > 0)) ?? ordered[0];
    if (next) this.select(next);
    return Boolean(next);
  }

  /** @param {number} direction */
  move(direction) {
    const { text, place } = this;
    if (text.count)
      this.select(text.word(!place ? 0 : direction > 0 ? text.after(place.end) : text.before(place.start)));
  }

  // Move an edge of the selected span, or the loose end of the selected words.
  /** @param {number} direction @param {{atStart: boolean, fine: boolean}} options */
  stretch(direction, { atStart, fine }) {
    const { place } = this;
    const { range, anchor } = this.#state;
    if (!place) return this.move(1);
    const isBackwards =
      range && anchor && !fine && (range.start < anchor.start || (direction < 0 && range.end <= anchor.end));
    const edge = atStart || isBackwards ? "start" : "end";
    const offset = this.text.step(edge, place[edge], direction, fine);
    const moved = range && { ...range, [edge]: offset };
    if (!moved) this.resize({ [edge]: offset });
    else if (moved.start < moved.end) {
      const begun = atStart ? { start: offset, end: this.text.wordAt(offset).end } : anchor;
      this.#set({ range: moved, anchor: begun, isChosen: true, last: null });
    }
    this.#set({}, { reveal: Math.max(0, offset - 1) });
  }
}

/** @param {Marks} marks @param {Place | Span | null} place */
function selection(marks, place) {
  // A span is made anew when it loses a relation.
  const key = place && "label" in place && place.relations ? keyOf(place) : "";
  const span = marks.spans.find((one) => one === place || (key && keyOf(one) === key)) ?? null;
  const range = place && !span ? { start: place.start, end: place.end } : null;
  return { span, range, anchor: range };
}

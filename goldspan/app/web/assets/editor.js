// What is selected, and the edits that the mouse and the keyboard both ask for.

import { plural } from "./dom.js";
import { Marks, changed, inOrder } from "./marks.js";
import { Text, overlap, samePlace, within } from "./text.js";
import { View } from "./view.js";

export class Editor {
  // At most one of these two is set: a span, or words that are not one yet.
  span = null;
  range = null;
  // Where a range began, so that Shift and an arrow can shrink it again.
  anchor = null;
  last = null;
  // Whatever else the page draws on the text.
  extraLayers = () => [];
  isFrozen = false;

  // `tell` holds the callbacks `moved()`, `edited()` and `said(words)`.
  constructor(node, sheet, label, tell) {
    this.labels = new Map(sheet.guideline.labels.map((one) => [one.name, one]));
    this.label = this.labels.has(label) ? label : sheet.guideline.labels[0].name;
    this.text = new Text(sheet.text, sheet.words);
    this.marks = new Marks(sheet, sheet.guideline);
    this.view = new View(node, this.text, (name) => this.labels.get(name)?.colour ?? "#777");
    this.actions = sheet.actions ?? 0;
    this.isDoubtful = (span) => span.confidence != null && span.confidence < sheet.doubt_below;
    this.tell = tell;
  }

  get place() {
    return this.span ?? this.range;
  }

  draw() {
    const classes = (span) => `marked${this.isDoubtful(span) ? " doubtful" : ""}${span === this.span ? " chosen" : ""}`;
    const layers = this.marks.spans.map((span) => ({ span, classes: classes(span), isTagged: true }));
    if (this.range) layers.push({ span: this.range, classes: "picked" });
    this.view.draw([...layers, ...this.extraLayers()]);
    this.tell.moved();
  }

  select(place, { reveal = true } = {}) {
    if (this.last && place !== this.last.after && this.last.kind !== "delete") this.last = null;
    const isSpan = this.marks.spans.includes(place);
    this.span = isSpan ? place : null;
    this.range = this.anchor = place && !isSpan ? { start: place.start, end: place.end } : null;
    this.draw();
    if (place && reveal) this.view.reveal(place.start);
  }

  // With `amends`, this replaces the last edit: a drag or a run of key presses is one action.
  apply(change, then, { amends = false, last = null } = {}) {
    if (this.isFrozen) return;
    const displaced = this.marks.change(change, amends ? this.marks.past.at(-1) : undefined);
    this.actions += !amends;
    this.last = last && { ...last, state: this.marks.now };
    this.select(then, { reveal: false });
    this.tell.edited();
    if (displaced) this.tell.said(`That replaced ${plural(displaced, "overlapping span")}. Ctrl+Z undoes it.`);
  }

  // Whether the selected span is still as an edit of this kind left it.
  follows(kind) {
    return this.last?.kind === kind && this.last.state === this.marks.now && this.last.after === this.span;
  }

  add(range, label = this.label) {
    if (!this.text.quote(range).trim()) return;
    const span = { start: range.start, end: range.end, label };
    const twin = this.marks.spans.find((one) => samePlace(one, span) && one.label === label);
    if (twin) this.select(twin);
    else this.apply({ add: [span] }, span, { last: { kind: "add", after: span } });
  }

  chooseLabel(label) {
    const before = this.span;
    this.label = label;
    if (before && (before.label !== label || this.isDoubtful(before))) {
      const after = changed(before, { label });
      // Drawing a span and then labelling it counts as one add, and the first label replaces no span.
      if (this.follows("add")) this.apply({ add: [after] }, after, { amends: true, last: { kind: "add", after } });
      else this.apply({ remove: [before], add: [after] }, after, { last: { kind: "relabel", after } });
    } else if (this.range) this.add(this.range);
    else this.draw();
  }

  // From the list beside the text: after a drag, that is the label for the next drag.
  pickLabel(label) {
    if (this.last?.after === this.span) this.span = null;
    this.chooseLabel(label);
  }

  remove(span = this.span ?? this.spanUnder(this.range)) {
    if (span) this.apply({ remove: [span] }, { ...span }, { last: { kind: "delete", before: span } });
  }

  spanUnder(range) {
    return range && this.marks.spans.findLast((span) => overlap(span, range));
  }

  resize(edges) {
    const amends = this.follows("resize");
    const before = amends ? this.last.before : this.span;
    const [start, end] = [edges.start ?? this.span.start, edges.end ?? this.span.end];
    if (start >= end || samePlace({ start, end }, this.span)) return;
    const after = changed(before, { start, end });
    this.apply({ remove: [before], add: [after] }, after, { amends, last: { kind: "resize", before, after } });
  }

  everyMention() {
    const last = this.last?.state === this.marks.now ? this.last : null;
    const [text, spans, model] = [this.text, this.marks.spans, this.span];
    const isLike = (span, other) => span.label === other.label && text.quote(span) === text.quote(other);
    const change = { remove: [], add: [] };
    if (!model && last?.kind === "delete") change.remove = spans.filter((span) => isLike(span, last.before));
    else if (!model || model.fragments) return this.tell.said("Select or delete a span first.");
    for (const place of model ? text.mentions(model) : []) {
      const there = spans.filter((span) => overlap(span, place));
      if (there.some((span) => samePlace(span, place) && span.label === model.label)) continue;
      const fresh = { ...place, label: model.label };
      const old = there.find((span) => samePlace(span, place) && this.marks.clash(span, fresh))
        ?? there.find((span) => last?.kind === "resize" && isLike(span, last.before))
        ?? there.find((span) => last?.kind === "relabel" && samePlace(span, place));
      // A mention inside a longer span is part of that one.
      if (there.some((span) => span !== old && !within(span, place) && (this.marks.clash(span, fresh) || span.label === model.label))) continue;
      change.add.push(old ? changed(old, fresh) : fresh);
      if (old) change.remove.push(old);
    }
    const count = change.add.length || change.remove.length;
    if (count) this.apply(change, this.place);
    this.tell.said(count ? `Done at ${plural(count, "other mention")}.` : "No other mention needs that.");
  }

  travel(back) {
    const place = !this.isFrozen && this.marks.travel(back);
    if (!place) return this.tell.said(`There is nothing to ${back ? "undo" : "redo"}.`);
    this.select(place);
    this.tell.edited();
  }

  // Go to the next of some places, wrapping round. Returns false if there is none.
  jump(places, direction) {
    const here = this.place ?? { start: direction > 0 ? -1 : Infinity, end: 0 };
    const index = places.findIndex((one) => one === here);
    const ahead = (one) => (one.start - here.start || here.end - one.end) * direction > 0;
    const ordered = direction > 0 ? inOrder(places) : inOrder(places).reverse();
    const next = index >= 0 ? places.at((index + direction) % places.length) : (ordered.find(ahead) ?? ordered[0]);
    if (next) this.select(next);
    return Boolean(next);
  }

  move(direction) {
    const [text, here] = [this.text, this.place];
    if (!text.count) return;
    const index = !here ? 0 : direction > 0 ? text.after(here.end) : text.before(here.start);
    this.select(text.word(index));
  }

  moveRow(direction) {
    if (!this.place) return this.move(1);
    this.select(this.view.wordBeside(this.text.wordAt(this.place.start), direction));
  }

  // Move an edge of the selected span, or the loose end of the selected words.
  stretch(direction, { atStart, fine }) {
    if (!this.place) return this.move(1);
    const { span, range, anchor } = this;
    const isBackwards = range && !fine && (range.start < anchor.start || (direction < 0 && range.end <= anchor.end));
    const edge = atStart || isBackwards ? "start" : "end";
    const offset = this.text.step(edge, this.place[edge], direction, fine);
    if (span) this.resize({ [edge]: offset });
    else if ((edge === "end" ? offset - range.start : range.end - offset) > 0) {
      this.range = { ...range, [edge]: offset };
      if (atStart) this.anchor = { start: offset, end: this.text.wordAt(offset).end };
      this.draw();
    }
    this.view.reveal(Math.max(0, offset - 1));
  }
}

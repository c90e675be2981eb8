// The spans and disputes of the open document, and the edits that can be undone.

import { overlap, pieces, samePlace, within } from "./text.js";

export const inOrder = (spans) => spans.toSorted((a, b) => a.start - b.start || b.end - a.end);
export const keyOf = (span) => `${span.start} ${span.end} ${span.label} ${span.fragments ?? ""}`;
const fingerprint = (spans) => spans.map(keyOf).sort().join();

export const areSame = (a, b) =>
  fingerprint(a.spans) === fingerprint(b.spans) && fingerprint(a.disputes) === fingerprint(b.disputes);

// A span that a person has changed is no longer the model's guess.
export function changed(span, changes) {
  const next = { ...span, confidence: null, ...changes };
  if (span.fragments) {
    const kept = pieces(span).filter((piece) => overlap(piece, next)).map((one) => [one.start, one.end]);
    if (kept.length > 1) [kept[0][0], kept.at(-1)[1]] = [next.start, next.end];
    next.fragments = kept.length > 1 ? kept : null;
  }
  return next;
}

export class Marks {
  constructor({ spans, disputes = [] }, guideline) {
    this.now = { spans: inOrder(spans), disputes: inOrder(disputes) };
    this.past = [];
    this.future = [];
    this.policy = guideline.overlap;
    this.ancestors = new Map(guideline.labels.map((label) => [label.name, label.ancestors]));
  }

  get spans() {
    return this.now.spans;
  }

  clash(a, b) {
    if (!overlap(a, b) || !pieces(a).some((one) => pieces(b).some((other) => overlap(one, other)))) return false;
    if (samePlace(a, b) && a.label === b.label) return true;
    const nests = (inner, outer) =>
      within(inner, outer) && (this.policy === "nested" || this.ancestors.get(inner.label)?.includes(outer.label));
    return !(this.policy === "any" || nests(a, b) || nests(b, a));
  }

  // New spans displace those that the guideline doesn't allow beside them. Returns how many.
  change({ remove = [], add = [], settle = [] }, from = this.now) {
    const [gone, settled] = [new Set(remove), new Set(settle)];
    const others = from.spans.filter((span) => !gone.has(span));
    const kept = others.filter((span) => !add.some((one) => this.clash(one, span)));
    const disputes = from.disputes.filter((span) => !settled.has(span) && !add.some((one) => this.clash(one, span)));
    if (from === this.now) this.past.push(this.now);
    this.now = { spans: inOrder([...kept, ...add]), disputes };
    this.future = [];
    return others.length - kept.length;
  }

  // Returns the first span that differs, or null if there was nothing to undo or redo.
  travel(back) {
    const [from, to] = back ? [this.past, this.future] : [this.future, this.past];
    if (!from.length) return null;
    const left = new Set([...this.now.spans, ...this.now.disputes]);
    to.push(this.now);
    this.now = from.pop();
    const all = [...this.now.disputes, ...this.now.spans];
    const come = all.find((span) => !left.delete(span));
    all.forEach((span) => left.delete(span));
    return come ?? [...left][0] ?? { start: 0, end: 0 };
  }

  // Disputes that overlap are decided together.
  contests() {
    const contests = [];
    for (const span of this.now.disputes) {
      const last = contests.at(-1);
      if (last && span.start < last.end) {
        last.end = Math.max(last.end, span.end);
        last.candidates.push(span);
      } else contests.push({ start: span.start, end: span.end, candidates: [span] });
    }
    return contests;
  }
}

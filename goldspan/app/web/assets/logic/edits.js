// What each edit does to the marks. Nothing else adds, removes or moves a span.

import { withoutDangling } from "./details.js";
import { changed, contains, cover, keyOf, overlap, samePlace, within } from "./spans.js";

/** @import { Nesting } from "./nesting.js" */
/** @import { Text } from "./text.js" */

export class Edits {
  /** @param {Text} text @param {Nesting} nesting */
  constructor(text, nesting) {
    this.text = text;
    this.nesting = nesting;
  }

  // New spans replace those that they clash with. They settle a dispute only if they cover all of it,
  // so that no disputed word is left unmarked without a decision.
  /** @param {Marks} marks @param {Span[]} add @param {Span[]} remove @returns {Outcome} */
  put(marks, add, remove = []) {
    const { nesting } = this;
    const added = new Map(add.map((span) => [keyOf(span), span]));
    const removed = new Set(remove);
    const others = marks.spans.filter((span) => !removed.has(span));
    const replaced = others.filter((span) => add.some((one) => nesting.clash(one, span)));
    const settled = marks.disputes.filter((span) => add.some((one) => nesting.clash(one, span) && contains(one, span)));
    const all = nesting.inOrder([...others.filter((span) => !replaced.includes(span)), ...added.values()]);
    const { spans, cut } = withoutDangling(marks.spans, all);
    return {
      marks: { spans, disputes: marks.disputes.filter((span) => !settled.includes(span)) },
      cut,
      replaced,
      resized: [],
      rejected: settled.filter((span) => !added.has(keyOf(span))),
    };
  }

  // Change only details, which displaces nothing.
  /** @param {Marks} marks @param {Map<Span, Span>} changes @returns {Outcome} */
  revise(marks, changes) {
    const spans = marks.spans.map((span) => changes.get(span) ?? span);
    return { marks: { ...marks, spans }, replaced: [], resized: [], rejected: [], cut: [] };
  }

  // A parent grows to hold its child, and a child is cut where its parent now ends.
  /** @param {Marks} marks @param {Span} before @param {Span} after @returns {Outcome} */
  resize(marks, before, after) {
    const { nesting, text } = this;
    const followers = marks.spans.flatMap((span) => {
      const isParent = nesting.isPartOf(before.label, span.label) && contains(span, before);
      const isChild = nesting.isPartOf(span.label, before.label) && contains(before, span);
      const shared = { start: Math.max(span.start, after.start), end: Math.min(span.end, after.end) };
      const place = isParent ? cover([span, after]) : isChild && overlap(span, after) && text.trimmed(shared);
      return place && !samePlace(place, span) ? [{ old: span, fresh: changed(span, place) }] : [];
    });
    const resized = followers.map((one) => one.old);
    return { ...this.put(marks, [...followers.map((one) => one.fresh), after], [before, ...resized]), resized };
  }

  // Make the gold at a dispute just what `version` has there.
  /** @param {Marks} marks @param {Contest} contest @param {Span[]} version @returns {Outcome} */
  decide(marks, contest, version) {
    const [wanted, had] = [new Set(version.map(keyOf)), new Set(marks.spans.map(keyOf))];
    const unwanted = marks.spans.filter((span) => overlap(span, contest) && !wanted.has(keyOf(span)));
    const add = version.filter((span) => !had.has(keyOf(span))).map(({ source: _, ...span }) => changed(span, {}));
    const disputes = marks.disputes.filter((span) => !contest.candidates.includes(span));
    const outcome = this.put({ ...marks, disputes }, add, unwanted);
    return { ...outcome, replaced: [...unwanted, ...outcome.replaced] };
  }

  /** @param {Span} span @param {Span} other */
  isLike(span, other) {
    return span.label === other.label && this.text.quote(span) === this.text.quote(other);
  }

  // Mark the other mentions as `model` is marked. `before` is what `model` was until the last edit.
  // Returns also how many were marked, and how many were left because they are part of another span.
  /** @param {Marks} marks @param {Span} model @param {Span | undefined} before */
  everyMention(marks, model, before) {
    const { nesting } = this;
    const depth = nesting.depth(model.label);
    let [all, done, left] = [this.put(marks, []), 0, 0];
    for (const place of this.text.mentions(model)) {
      const fresh = { ...place, label: model.label };
      const there = all.marks.spans.filter((span) => overlap(span, place));
      if (there.some((span) => keyOf(span) === keyOf(fresh))) continue;
      const old =
        there.find((span) => before && span !== model && this.isLike(span, before)) ??
        there.find(
          (span) => samePlace(span, place) && nesting.depth(span.label) === depth && nesting.clash(span, fresh),
        );
      const one = old ? this.resize(all.marks, old, changed(old, fresh)) : this.put(all.marks, [fresh]);
      /** @param {Span} span */
      const isOuter = (span) => !within(span, place) || (samePlace(span, place) && nesting.depth(span.label) < depth);
      const rivals = there.filter((span) => span !== old && span.label === model.label);
      if ([...one.replaced, ...rivals].some(isOuter) || !one.marks.spans.includes(model)) left += 1;
      else [all, done] = [joined(all, one), done + 1];
    }
    return { outcome: all, done, left };
  }

  // Name each span that an edit changed without being asked to.
  /** @param {Outcome} outcome */
  describe({ replaced, resized, rejected, cut }) {
    const relations = cut.map(
      ({ source, relation, target }) => `${relation.label} from ${this.text.name(source)} to ${this.text.name(target)}`,
    );
    /** @type {(spans: Span[], verb: string) => string[]} */
    const sentence = (spans, verb) =>
      spans.length ? [`${verb} ${[...new Set(spans.map((span) => this.text.name(span)))].join(", ")}.`] : [];
    const all = [
      ...sentence(replaced, "That replaced"),
      ...sentence(resized, "That also resized"),
      ...sentence(rejected, "That rejected the disputed"),
      ...(cut.length ? [`That also removed ${relations.join(", ")}.`] : []),
    ];
    return all.length ? `${all.join(" ")} Ctrl+Z undoes it.` : "";
  }
}

/** @param {Outcome} first @param {Outcome} second @returns {Outcome} */
function joined(first, second) {
  return {
    marks: second.marks,
    replaced: [...first.replaced, ...second.replaced],
    resized: [...first.resized, ...second.resized],
    rejected: [...first.rejected, ...second.rejected],
    cut: [...first.cut, ...second.cut],
  };
}

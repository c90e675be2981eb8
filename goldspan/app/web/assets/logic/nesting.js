// Which spans the guideline allows to overlap. `guidelines/violations.py` has the same rules.

import { byPlace, clusters, contains, keyOf, overlap, pieces } from "./spans.js";

export class Nesting {
  /** @param {Guideline} guideline */
  constructor(guideline) {
    this.policy = guideline.overlap;
    this.ancestors = new Map(guideline.labels.map((label) => [label.name, label.ancestors]));
  }

  /** @param {string} label */
  depth(label) {
    return this.ancestors.get(label)?.length ?? 0;
  }

  /** @param {string} label */
  parent(label) {
    return this.ancestors.get(label)?.[0];
  }

  /** @param {string} inner @param {string} outer */
  isPartOf(inner, outer) {
    return this.ancestors.get(inner)?.includes(outer) ?? false;
  }

  /** @param {Span} a @param {Span} b */
  clash(a, b) {
    if (!overlap(a, b) || !pieces(a).some((one) => pieces(b).some((other) => overlap(one, other)))) return false;
    if (keyOf(a) === keyOf(b)) return true;
    /** @type {(inner: Span, outer: Span) => boolean} */
    const nests = (inner, outer) =>
      contains(outer, inner) && (this.policy === "nested" || this.isPartOf(inner.label, outer.label));
    return !(this.policy === "any" || nests(a, b) || nests(b, a));
  }

  // In reading order. On the same words, a parent comes before its child.
  /** @param {Span[]} spans */
  inOrder(spans) {
    return spans.toSorted(
      (a, b) => byPlace(a, b) || this.depth(a.label) - this.depth(b.label) || (keyOf(a) < keyOf(b) ? -1 : 1),
    );
  }

  /** @param {Span} span @param {Span[]} spans */
  isOrphan(span, spans) {
    const parent = this.parent(span.label);
    return Boolean(parent) && !spans.some((other) => other.label === parent && contains(other, span));
  }

  // The children that no span of their parent label encloses.
  /** @param {Span[]} spans */
  orphans(spans) {
    if (!spans.some((span) => this.parent(span.label))) return [];
    return clusters(spans).flatMap(({ members }) => members.filter((span) => this.isOrphan(span, members)));
  }
}

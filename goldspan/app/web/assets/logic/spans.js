// How spans and places compare.

/** @type {(a: Place, b: Place) => boolean} */
export const overlap = (a, b) => a.start < b.end && b.start < a.end;
/** @type {(inner: Place, outer: Place) => boolean} */
export const within = (inner, outer) => outer.start <= inner.start && inner.end <= outer.end;
/** @type {(a: Place, b: Place) => boolean} */
export const samePlace = (a, b) => a.start === b.start && a.end === b.end;
/** @type {(a: Place, b: Place) => number} */
export const byPlace = (a, b) => a.start - b.start || b.end - a.end;
/** @type {(span: Place & Partial<Span>) => Place[]} */
export const pieces = (span) => span.fragments?.map(([start, end]) => ({ start, end })) ?? [span];
/** @type {(outer: Span, inner: Span) => boolean} */
export const contains = (outer, inner) =>
  pieces(inner).every((one) => pieces(outer).some((other) => within(one, other)));
/** @type {(span: Span) => string} */
export const keyOf = (span) => `${span.start} ${span.end} ${span.label} ${span.fragments ?? ""}`;

/** @param {Place[]} places @returns {Place} */
export function cover(places) {
  return places.reduce((all, one) => ({ start: Math.min(all.start, one.start), end: Math.max(all.end, one.end) }), {
    start: Infinity,
    end: 0,
  });
}

// Group places that overlap, directly or through others.
/** @template {Place} P @param {P[]} places @returns {(Place & {members: P[]})[]} */
export function clusters(places) {
  /** @type {(Place & {members: P[]})[]} */
  const found = [];
  for (const place of places.toSorted(byPlace)) {
    const last = found.at(-1);
    if (last && place.start < last.end) {
      last.end = Math.max(last.end, place.end);
      last.members.push(place);
    } else found.push({ start: place.start, end: place.end, members: [place] });
  }
  return found;
}

// A span that a person has changed is no longer the model's guess.
/** @param {Span} span @param {Partial<Span>} changes @returns {Span} */
export function changed(span, changes) {
  const next = { ...span, confidence: null, ...changes };
  if (span.fragments) {
    const kept = pieces(span)
      .filter((piece) => overlap(piece, next))
      .map((one) => [one.start, one.end]);
    if (kept.length > 1) [kept[0][0], kept[kept.length - 1][1]] = [next.start, next.end];
    next.fragments = kept.length > 1 ? kept : null;
  }
  return next;
}

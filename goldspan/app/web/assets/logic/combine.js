// Combine the edits that two tabs made to one document, stretch by stretch.

import { confidenceOf, meaningOf } from "./details.js";
import { clusters } from "./spans.js";

/** @type {(keyof Marks)[]} */
const KINDS = ["spans", "disputes"];

/** @type {WeakMap<Span, string>} */
const prints = new WeakMap();

// A span with all its details.
/** @param {Span} span */
function printOf(span) {
  let print = prints.get(span);
  if (!print) {
    const disputed = (span.disputed ?? []).map(({ name, value, target }) => `${name} ${value} ${target}`).sort();
    print = JSON.stringify([meaningOf(span), confidenceOf(span), span.id, span.note, span.source, disputed]);
    prints.set(span, print);
  }
  return print;
}

/** @param {Marks} a @param {Marks} b @param {(span: Span) => string} by */
export function areSame(a, b, by = printOf) {
  /** @type {(spans: Span[]) => string} */
  const all = (spans) => spans.map(by).sort().join();
  return KINDS.every(
    (kind) => a[kind] === b[kind] || (a[kind].length === b[kind].length && all(a[kind]) === all(b[kind])),
  );
}

// `bases` are what `mine` may have been edited from. Where only one side has changed a stretch, that side
// is taken. Where both have, it is a conflict, and the `preferred` side is taken.
/** @param {Marks[]} bases @param {Marks} mine @param {Marks} theirs @param {Side} preferred */
export function combine(bases, mine, theirs, preferred) {
  const versions = [mine, theirs, ...bases];
  const differing = KINDS.flatMap((kind) => {
    const sets = versions.map((marks) => new Set(marks[kind].map(printOf)));
    return versions.flatMap((marks, version) =>
      marks[kind]
        .filter((span) => !sets.every((set) => set.has(printOf(span))))
        .map((span) => ({ start: span.start, end: span.end, span, kind, version })),
    );
  });
  /** @type {Conflict[]} */
  const conflicts = [];
  let marks = mine;
  for (const { start, end, members } of clusters(differing)) {
    const [own, other, ...earlier] = versions.map((_, version) => {
      /** @type {(kind: string) => Span[]} */
      const of = (kind) => members.filter((one) => one.version === version && one.kind === kind).map((one) => one.span);
      return { spans: of("spans"), disputes: of("disputes") };
    });
    if (areSame(own, other) || earlier.some((base) => areSame(base, other))) continue;
    const isConflict = !earlier.every((base) => areSame(base, own));
    if (isConflict) conflicts.push({ start, end, mine: own, theirs: other });
    if (isConflict && preferred === "mine") continue;
    const [spans, disputes] = KINDS.map((kind) => [
      ...marks[kind].filter((span) => !own[kind].includes(span)),
      ...other[kind],
    ]);
    marks = { spans, disputes };
  }
  return { marks, conflicts };
}

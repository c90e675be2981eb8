// A span's details: its attributes, codes, relations, entity and fragments. `corpus/details.py` has the same.
// Each edit returns the spans that it changes, as pairs of the old and the new.

import { byPlace, cover, keyOf, overlap, pieces, within } from "./spans.js";

/** @import { Text } from "./text.js" */

export const SAME_ENTITY = "same-entity";

const newId = () => `s${Math.random().toString(36).slice(2, 10)}`;

// Each relation whose target is among the spans.
/** @param {Span[]} spans @returns {Link[]} */
export function linksIn(spans) {
  const sources = spans.filter((span) => span.relations?.length);
  const byId = new Map(sources.length ? spans.toReversed().map((span) => [span.id, span]) : []);
  return sources.flatMap((source) =>
    (source.relations ?? []).flatMap((relation) => {
      const target = byId.get(relation.target);
      return target ? [{ source, relation, target }] : [];
    }),
  );
}

// All that a person says of a span, without what a model or a file added to that.
/** @param {Span} span */
export function meaningOf(span) {
  const attributes = Object.entries(span.attributes ?? {}).map(String);
  const codes = (span.codes ?? []).map(({ system, value }) => `${system}:${value}`);
  const relations = (span.relations ?? []).map(({ label, target }) => `${label} ${target}`);
  return JSON.stringify([keyOf(span), span.entity, attributes.sort(), codes.sort(), relations.sort()]);
}

// The confidence of its least sure part.
/** @param {Span} span */
export function confidenceOf(span) {
  const details = [...(span.codes ?? []), ...(span.relations ?? [])].map((one) => one.confidence);
  const each = [span.confidence, ...details, ...Object.values(span.attribute_confidence ?? {})];
  return Math.min(...each.map((one) => one ?? Infinity));
}

// Its attributes and codes, in words.
/** @param {Span} span */
export function summaryOf(span) {
  const attributes = Object.entries(span.attributes ?? {}).filter(([, value]) => value !== false);
  return [
    ...attributes.map(([name, value]) => (value === true ? name : `${name}: ${value}`)),
    ...(span.codes ?? []).map(({ system, value }) => `${system} ${value}`),
  ];
}

// An edit of a detail settles the disputes about it.
/** @param {Span} span @param {Partial<Span>} changes @param {(one: DisputedDetail) => boolean} isSettled @returns {Span} */
function edited(span, changes, isSettled) {
  return { ...span, ...changes, disputed: span.disputed?.filter((one) => !isSettled(one)) };
}

/** @template T @param {Record<string, T> | undefined} record @param {string} name */
const without = (record, name) => Object.fromEntries(Object.entries(record ?? {}).filter(([key]) => key !== name));

// Without a value, the attribute is taken away.
/** @param {Span} span @param {string} name @param {AttributeValue} [value] @returns {Changes} */
export function setAttribute(span, name, value) {
  const attributes = { ...without(span.attributes, name), ...(value ? { [name]: value } : {}) };
  const changes = { attributes, attribute_confidence: without(span.attribute_confidence, name) };
  return [[span, edited(span, changes, (one) => one.kind === "attribute" && one.name === name)]];
}

// What an attribute's key sets: a flag goes on or off, and a list goes to its next value and then to none.
/** @param {Span} span @param {AttributeType} attribute */
export function nextValue(span, { name, values }) {
  const value = span.attributes?.[name];
  return values.length ? values[values.indexOf(String(value)) + 1] : !value;
}

/** @type {(a: Code, b: Code) => boolean} */
export const isSameCode = (a, b) => a.system === b.system && a.value === b.value;

// A code that a person adds replaces those of its system that were only suggested.
/** @param {Span} span @param {Code} code @returns {Changes} */
export function addCode(span, code) {
  const kept = (span.codes ?? []).filter(
    (one) => !isSameCode(one, code) && (one.system !== code.system || one.confidence == null),
  );
  return [[span, edited(span, { codes: [...kept, code] }, (one) => one.kind === "code" && one.name === code.system)]];
}

/** @param {Span} span @param {Code} code @returns {Changes} */
export function removeCode(span, code) {
  return [[span, { ...span, codes: span.codes?.filter((one) => !isSameCode(one, code)) }]];
}

/** @param {Span[]} spans @param {Span} source @param {Omit<Relation, "target">} relation @param {Span} target @returns {Changes} */
export function relate(spans, source, relation, target) {
  const hasOwnId = target.id && spans.find((one) => one.id === target.id) === target;
  const id = hasOwnId && target.id ? target.id : newId();
  const others = (source.relations ?? []).filter((one) => one.label !== relation.label || one.target !== id);
  const changes = { relations: [...others, { ...relation, target: id }] };
  const related = edited(source, changes, (one) => one.name === relation.label && one.target === id);
  if (source === target) return [[source, { ...related, id }]];
  return [[source, related], ...(hasOwnId ? [] : /** @type {Changes} */ ([[target, { ...target, id }]]))];
}

/** @param {Link} link @returns {Changes} */
export function unrelate({ source, relation }) {
  return [[source, { ...source, relations: source.relations?.filter((one) => one !== relation) }]];
}

/** @param {Span[]} spans @param {Span} span */
export const otherMentions = (spans, span) =>
  spans.filter((one) => span.entity && one.entity === span.entity && one !== span);

// Make two spans, and all their other mentions, one entity.
/** @param {Span[]} spans @param {Span} span @param {Span} other @returns {Changes} */
export function linkMentions(spans, span, other) {
  const entity = other.entity ?? span.entity ?? newId();
  const mentions = new Set([span, other, ...otherMentions(spans, span)]);
  const ids = [span.id, other.id];
  return [...mentions].map((one) => [
    one,
    edited(one, { entity }, ({ kind, target }) => kind === "entity" && ids.includes(one.id) && ids.includes(target)),
  ]);
}

/** @param {Span[]} spans @param {Span} span @returns {Changes} */
export function unlinkMention(spans, span) {
  const others = otherMentions(spans, span);
  return [span, ...(others.length === 1 ? others : [])].map((one) => [one, { ...one, entity: undefined }]);
}

// Where the span is once the words are taken out of it if it has them, and otherwise added to it.
/** @param {Span} span @param {Place} words @param {Text} text @returns {Partial<Span> | null} */
export function toggledWords(span, words, text) {
  const own = pieces(span);
  const around = own.find((piece) => within(words, piece));
  const others = own.filter((piece) => !overlap(piece, words));
  const changed = around
    ? [
        { start: around.start, end: words.start },
        { start: words.end, end: around.end },
      ]
    : [cover([words, ...own.filter((piece) => overlap(piece, words))])];
  /** @type {Place[]} */
  const all = [];
  for (const piece of [...others, ...changed.flatMap((one) => text.trimmed(one) ?? [])].sort(byPlace)) {
    const last = all.at(-1);
    // The words join a fragment that they are beside.
    const isBeside = last && !around && !text.trimmed({ start: last.end, end: piece.start });
    if (isBeside && (overlap(piece, words) || overlap(last, words))) last.end = piece.end;
    else all.push({ start: piece.start, end: piece.end });
  }
  return all.length
    ? { ...cover(all), fragments: all.length > 1 ? all.map((one) => [one.start, one.end]) : null }
    : null;
}

// The spans without what refers to a span that is gone, and the relations that `before` had to and from those.
/** @param {Span[]} before @param {Span[]} spans @returns {{spans: Span[], cut: Link[]}} */
export function withoutDangling(before, spans) {
  if (!before.some((span) => span.relations?.length || span.disputed?.length)) return { spans, cut: [] };
  const ids = new Set(spans.map((span) => span.id));
  /** @type {(one: {target?: string}) => boolean} */
  const holds = ({ target }) => !target || ids.has(target);
  const whole = spans.map((span) =>
    [...(span.relations ?? []), ...(span.disputed ?? [])].every(holds)
      ? span
      : { ...span, relations: span.relations?.filter(holds), disputed: span.disputed?.filter(holds) },
  );
  const kept = new Set(whole.flatMap((span) => span.relations ?? []));
  return { spans: whole, cut: linksIn(before).filter(({ relation }) => !kept.has(relation)) };
}

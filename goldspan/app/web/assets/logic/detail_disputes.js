// The curator's choices where annotators gave a span different attributes, codes or relations.

import { addCode, linkMentions, relate, setAttribute } from "./details.js";

// The first of a span's open questions: the disputed details that are alternatives to each other.
/** @param {Span[]} spans @param {Span | null} span @returns {DisputedDetail[]} */
export function questionOn(spans, span) {
  const open = (span?.disputed ?? []).filter(({ target }) => !target || spans.some((one) => one.id === target));
  return open.filter(
    ({ kind, name, target }) =>
      kind === open[0].kind && target === open[0].target && (kind === "relation" || name === open[0].name),
  );
}

/** @param {Span[]} spans */
export const spansInQuestion = (spans) =>
  spans.filter((span) => span.disputed?.length && questionOn(spans, span).length);

// Take one of the alternatives or none, and reject the others.
/** @param {Span[]} spans @param {Span} span @param {DisputedDetail | undefined} chosen @returns {Changes} */
export function answer(spans, span, chosen) {
  const question = questionOn(spans, span);
  const changes = new Map(chosen ? accept(spans, span, chosen) : []);
  const own = changes.get(span) ?? span;
  return [...changes.set(span, { ...own, disputed: span.disputed?.filter((one) => !question.includes(one)) })];
}

/** @param {Span[]} spans @param {Span} span @param {DisputedDetail} detail @returns {Changes} */
function accept(spans, span, { kind, name, value, target, given }) {
  const other = spans.find((one) => one.id === target) ?? span;
  if (kind === "attribute") return setAttribute(span, name, value);
  if (kind === "code") return addCode(span, { ...given, system: name, value: String(value) });
  if (kind === "entity") return linkMentions(spans, span, other);
  return relate(spans, span, { ...given, label: name }, other);
}

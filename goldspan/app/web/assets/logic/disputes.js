// The curator's choices at each dispute.

import { spansInQuestion } from "./detail_disputes.js";
import { byPlace, clusters, cover, keyOf, overlap } from "./spans.js";

/** @param {Marks} marks @returns {Contest[]} */
export function contests(marks) {
  return clusters(marks.disputes).map(({ start, end, members }) => ({ start, end, candidates: members }));
}

// Where a span or its details are in dispute, in reading order.
/** @param {Marks} marks @returns {Place[]} */
export function openPlaces(marks) {
  return [...contests(marks), ...spansInQuestion(marks.spans)].sort(byPlace);
}

/** @param {Marks} marks @param {Place | null} place */
export function contestAt(marks, place) {
  return (place && contests(marks).find((one) => overlap(one, place))) ?? undefined;
}

// The choices in the order of their keys, each with the spans that the gold would then have there.
// First the gold as it is, then each annotator's version, then what no annotator has.
/** @param {Marks} marks @param {Reading[]} readings @param {Contest} contest @returns {Reading[]} */
export function choices(marks, readings, contest) {
  const own = [{ name: "None of them", spans: marks.spans }, ...readings].map((one) => cut(one, contest));
  const marked = new Set(own.flatMap(({ spans }) => spans.map(keyOf)));
  const others = contest.candidates.filter((span) => !marked.has(keyOf(span)));
  return [...own, ...others.map((span) => ({ name: span.source ?? "", spans: [span] }))];
}

// What each annotator marked at a place that is not in dispute, and on the rest of any span that touches it.
/** @param {Reading[]} readings @param {Place} place */
export function readingsAt(readings, place) {
  const whole = cover([place, ...readings.flatMap((one) => cut(one, place).spans)]);
  return readings.map((one) => cut(one, whole));
}

// The readings without the spans that all of them have.
/** @param {Reading[]} readings @returns {Reading[]} */
export function unshared(readings) {
  const keys = readings.map(({ spans }) => new Set(spans.map(keyOf)));
  return readings.map(({ name, spans }) => ({
    name,
    spans: spans.filter((span) => !keys.every((own) => own.has(keyOf(span)))),
  }));
}

/** @param {Reading} reading @param {Place} place @returns {Reading} */
function cut({ name, spans }, place) {
  return { name, spans: spans.filter((span) => overlap(span, place)) };
}

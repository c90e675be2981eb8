// How each span and relation is to look.

import { confidenceOf, linksIn, otherMentions, summaryOf } from "./details.js";

/** @import { Editor } from "./editor.js" */

const LONGEST_DETAIL = 28;

/** @type {(guideline: Guideline) => boolean} */
export const hasDetailTypes = ({ attributes, relations, codes }) =>
  attributes.length + relations.length + codes.length > 0;

/** @param {Editor} editor @param {OpenDocument} opened */
export function doubtful(editor, opened) {
  return editor.marks.spans.filter((span) => confidenceOf(span) < opened.doubt_below);
}

/** @param {Editor} editor @param {Span} span */
export function tagOf(editor, span) {
  const details = hasDetailTypes(editor.guideline) ? summaryOf(span) : [];
  const short = details.map((one) => (one.length > LONGEST_DETAIL ? `${one.slice(0, LONGEST_DETAIL - 1)}…` : one));
  return [span.label, ...short].join(" · ");
}

/** @param {Editor} editor @param {OpenDocument} opened @returns {Layer[]} */
export function layersOf(editor, opened) {
  const { marks, range, guideline } = editor;
  const sources = new Set(guideline.relations.flatMap((one) => [...one.source, ...(one.directed ? [] : one.target)]));
  const kinds = Object.entries({
    doubtful: new Set(doubtful(editor, opened)),
    orphan: new Set(editor.nesting.orphans(marks.spans)),
    chosen: new Set([editor.span]),
    mention: new Set(editor.span?.entity ? otherMentions(marks.spans, editor.span) : []),
    linkable: new Set(sources.size ? marks.spans.filter((span) => sources.has(span.label)) : []),
  });
  /** @type {(span: Span) => string} */
  const classes = (span) => ["marked", ...kinds.filter(([, spans]) => spans.has(span)).map(([kind]) => kind)].join(" ");
  const tagged = marks.spans.map((span) => ({ span, classes: classes(span), isTagged: true }));
  return range ? [...tagged, { span: range, classes: "picked" }] : tagged;
}

// The relations, and those in dispute. Where the selected span has some, the others are faint.
/** @param {Editor} editor @param {OpenDocument} opened */
export function arcsOf({ marks: { spans }, span, guideline }, opened) {
  const disputed = spans.flatMap((source) =>
    (source.disputed ?? []).flatMap(({ kind, name, target: id = "" }) => {
      const target = kind === "relation" && spans.find((one) => one.id === id);
      return target ? [{ source, relation: { label: `${name}?`, target: id }, target }] : [];
    }),
  );
  /** @type {Link[]} */
  const links = [...linksIn(spans), ...disputed];
  const own = links.filter(({ source, target }) => source === span || target === span);
  return links.map((link, at) => {
    const { label, confidence } = link.relation;
    const classes = [
      own.length > 0 && (own.includes(link) ? "chosen" : "faint"),
      (at >= links.length - disputed.length || (confidence ?? Infinity) < opened.doubt_below) && "unsure",
      guideline.relations.some((one) => one.name === label && !one.directed) && "undirected",
    ];
    return { ...link, classes: classes.filter(Boolean).join(" ") };
  });
}

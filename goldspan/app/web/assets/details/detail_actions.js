// What the keys, the panel and a drag do to the selected span's details, and the menus that they open.

import { el, quoted } from "../dom.js";
import * as details from "../logic/details.js";
import { plural } from "../logic/words.js";

/** @import { Dialogs, MenuOption } from "../dialogs.js" */
/** @import { Editor } from "../logic/editor.js" */

const MOST_OPTIONS = 50;
const CONTEXT = 20;

export const DETAIL_HELP = [
  ["An attribute's key", "Set or clear it, or go to its next value"],
  [";", "Choose a code"],
  ["Drag a dot", "Relate its span to another"],
];

export class DetailActions {
  /** @param {Dialogs} dialogs @param {Environment} environment @param {(words: string) => void} say */
  constructor(dialogs, environment, say) {
    this.dialogs = dialogs;
    this.environment = environment;
    this.say = say;
  }

  /** @param {Editor} editor @param {AttributeType} attribute */
  attribute(editor, attribute) {
    const { span } = editor;
    const { name, labels, text } = attribute;
    if (!span) return this.say("Select a span first.");
    // It can always be taken off a span that was relabelled.
    const isAllowed = labels.includes(span.label);
    if (!isAllowed && !span.attributes?.[name]) return this.say(`${name} is not for ${span.label}.`);
    /** @type {(value?: AttributeValue) => void} */
    const set = (value) => editor.revise(details.setAttribute(span, name, value));
    if (isAllowed && text) this.dialogs.textForm(name, String(span.attributes?.[name] ?? ""), set);
    else set(isAllowed && details.nextValue(span, attribute));
  }

  /** @param {Editor} editor */
  codes(editor) {
    const { span, guideline } = editor;
    if (!span) return this.say("Select a span first.");
    const systems = guideline.codes.filter(({ labels }) => labels.includes(span.label));
    if (!systems.length && !span.codes?.length) return this.say(`The guideline has no codes for ${span.label}.`);
    /** @type {(code: Code, isThere: boolean) => MenuOption} */
    const option = (code, isThere) => ({
      row: el(
        "span.name",
        {},
        isThere && "Remove ",
        el("b", {}, `${code.system} ${code.value}`),
        ` ${code.name ?? ""}`,
      ),
      choose: () => editor.revise((isThere ? details.removeCode : details.addCode)(span, code)),
    });
    this.dialogs.menu("Code", async (query) => {
      const asked = { systems: systems.map(({ name }) => name), query, words: editor.text.quote(span) };
      /** @type {{codes: Code[]}} */
      const { codes } = await this.environment.call("work/codes", asked);
      const own = span.codes ?? [];
      const fresh = codes.filter((code) => !own.some((one) => details.isSameCode(one, code)));
      const listed = own.filter((one) => matches(`remove ${one.system} ${one.value} ${one.name}`, query));
      return [...fresh.map((code) => option(code, false)), ...listed.map((code) => option(code, true))];
    });
  }

  // List what the selected span can be linked to, nearest first. After a drag, that is only `dropped`.
  /** @param {Editor} editor @param {Span} [dropped] @param {Point} [at] */
  relations(editor, dropped, at) {
    const { span, marks } = editor;
    if (!span) return this.say("Select a span first.");
    const others = dropped ? [dropped] : marks.spans.filter((one) => one !== span);
    const nearest = others.toSorted((a, b) => Math.abs(a.start - span.start) - Math.abs(b.start - span.start));
    const links = details.linksIn(marks.spans).filter(({ source, target }) => source === span || target === span);
    const added = nearest.flatMap((other) => newRelations(editor, span, other, links));
    const joined = nearest.filter((one) => one.label === span.label && !(span.entity && one.entity === span.entity));
    if (dropped && added.length === 1 && !joined.length) return added[0].choose();
    const options = [
      ...added,
      ...joined.map((other) =>
        option(editor, "Same entity as", other, () => details.linkMentions(marks.spans, span, other)),
      ),
      ...(dropped ? [] : removals(editor, span, links)),
    ];
    if (!options.length) return this.say(`Nothing links ${span.label} to ${dropped?.label ?? "another span here"}.`);
    const find = (/** @type {string} */ query) => options.filter(({ words }) => matches(words, query));
    this.dialogs.menu("Relation", (query) => find(query).slice(0, MOST_OPTIONS), at);
  }
}

/** @type {(words: string, query: string) => boolean} */
const matches = (words, query) =>
  query
    .toLowerCase()
    .split(/\s+/)
    .every((typed) => words.toLowerCase().includes(typed));

/** @param {Editor} editor @param {string} what @param {Span} other @param {() => Changes} change */
function option(editor, what, other, change) {
  const { text } = editor;
  const after = text.string.slice(other.end, other.end + CONTEXT).replace(/\s\S*$/, "");
  return {
    words: `${what} ${text.quote(other)}`,
    row: el(
      "span.name",
      {},
      el("b", {}, what),
      " ",
      quoted(text.quote(other)),
      el("span.count", { dir: "auto" }, `${after}…`),
    ),
    choose: () => editor.revise(change()),
  };
}

/** @param {Editor} editor @param {Span} span @param {Span} other @param {Link[]} links */
function newRelations(editor, span, other, links) {
  const allowed = editor.guideline.relations.filter(
    ({ source, target, directed }) =>
      (source.includes(span.label) && target.includes(other.label)) ||
      (!directed && source.includes(other.label) && target.includes(span.label)),
  );
  /** @type {(type: RelationType) => boolean} */
  const isThere = ({ name, directed }) =>
    links.some(
      ({ source, relation, target }) =>
        relation.label === name && (target === other || (!directed && source === other)),
    );
  return [...new Map(allowed.filter((one) => !isThere(one)).map((one) => [one.name, one])).values()].map(
    ({ name, role }) =>
      option(editor, `${name} →`, other, () =>
        details.relate(editor.marks.spans, span, role ? { label: name, is_role: true } : { label: name }, other),
      ),
  );
}

/** @param {Editor} editor @param {Span} span @param {Link[]} links */
function removals(editor, span, links) {
  const { spans } = editor.marks;
  const mentions = details.otherMentions(spans, span);
  const unlink = `Remove from the entity of ${plural(mentions.length, "other mention")}, such as`;
  return [
    ...links.map((link) => {
      const [arrow, other] = link.source === span ? ["→", link.target] : ["←", link.source];
      return option(editor, `Remove ${link.relation.label} ${arrow}`, other, () => details.unrelate(link));
    }),
    ...mentions.slice(0, 1).map((other) => option(editor, unlink, other, () => details.unlinkMention(spans, span))),
  ];
}

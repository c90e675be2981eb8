// A curator's page: the annotators' versions of each dispute, one above the other, and a key for each.

import { decidingButton, el, kbd, update } from "./dom.js";
import { EditorPage } from "./editor_page.js";
import { questionOn, spansInQuestion } from "./logic/detail_disputes.js";
import { choices, contestAt, openPlaces, readingsAt, unshared } from "./logic/disputes.js";
import { cover, overlap } from "./logic/spans.js";
import { plural } from "./logic/words.js";
import { LANE_COLOURS } from "./view.js";

/** @import { Editor } from "./logic/editor.js" */

const CONTEXT = 36;
const DIGITS = 10;

export class Curating extends EditorPage {
  /** @type {[string, string][]} */
  ownKeys = [
    ["1 to 9", "Take that version of the dispute"],
    ["0", "Take none of them, and keep what is marked there now"],
    ["Enter", "Show the next document, once no dispute is left here"],
    ["> <", "Leave this one open; go back to the last"],
  ];
  // The documents that were shown before this one.
  /** @type {string[]} */
  #trail = [];

  /** @param {HTMLElement} root @param {PageData} data @param {AbortSignal} signal */
  constructor(root, data, signal) {
    super(root, data, "desk", signal);
  }

  /** @type {EditorPage["commands"]} */
  commands(editor, opened) {
    const contest = contestAt(editor.marks, editor.place);
    const question = questionOn(editor.marks.spans, editor.span);
    /** @type {((key: string) => void)[]} */
    const answers = question.length
      ? [undefined, ...question].map((one) => (key) => this.session.decideDetail(one, key))
      : (contest ? choices(editor.marks, opened.readings, contest) : []).map(
          ({ spans }) =>
            (key) =>
              this.session.decide(spans, key),
        );
    /** @type {(direction: number) => unknown} */
    const jump = (direction) =>
      editor.jump(openPlaces(editor.marks), direction) || this.say("No dispute is left here.");
    return {
      Enter: () => {
        if (!openPlaces(editor.marks).length) return this.#next("Enter");
        if (!answers.length) jump(1);
        return this.say("Decide this first, or press > to leave it open.");
      },
      ">": () => this.#next(">"),
      "<": () => this.#back(),
      ".": () => jump(1),
      ",": () => jump(-1),
      ...Object.fromEntries(answers.slice(0, DIGITS).map((act, digit) => [digit, () => act(String(digit))])),
    };
  }

  /** @param {string} key */
  async #next(key) {
    const document = this.session.saver?.opened.document;
    if (document && (await this.session.leave({ after: document }, key))) this.#trail.push(document);
  }

  async #back() {
    if (!this.#trail.length) this.say("There is no earlier document.");
    else if (await this.session.leave({ document: this.#trail.at(-1) })) this.#trail.pop();
  }

  // Select the words that the address names, or else the first dispute.
  /** @type {EditorPage["begin"]} */
  begin(editor) {
    const query = new URLSearchParams(location.search);
    const [start, end] = ["at", "to"].map((name) => editor.text.fromCodePoints(Number(query.get(name))));
    const place = query.has("at") && (end > start ? { start, end } : editor.text.wordAt(start));
    editor.select(place ? (editor.spanOn(place) ?? place) : (openPlaces(editor.marks)[0] ?? null));
  }

  /** @type {EditorPage["drawOwn"]} */
  drawOwn(editor, opened) {
    const { parts } = this;
    const { marks, place } = editor;
    const { readings, version } = opened;
    const contest = contestAt(marks, place);
    update(parts.title, [editor], () => [
      el("h2", { dir: "auto" }, opened.document),
      el("span.count", {}, `${plural(opened.disputed, "document")} in dispute`),
    ]);
    update(parts.tools, [editor], () => {
      const commands = this.commands(editor, opened);
      return [
        this.editingTools(editor),
        decidingButton("Back", "<", commands["<"]),
        decidingButton("Leave open", ">", commands[">"]),
        decidingButton("Next document", "↵", commands.Enter, "primary"),
      ];
    });
    update(parts.below, [marks, place, JSON.stringify(readings)], () =>
      editor.span && questionOn(marks.spans, editor.span).length
        ? this.#alternatives(editor, editor.span)
        : this.#versions(editor, readings, contest),
    );
    // Once there is gold, what every annotator has needs no underline.
    const lanes = (version ? unshared(readings) : readings).flatMap(({ spans }, lane) =>
      spans.map((span) => ({ span, lane, classes: "" })),
    );
    return {
      layers: [
        ...lanes,
        ...[...marks.disputes, ...spansInQuestion(marks.spans)].map((span) => ({ span, classes: "disputed" })),
      ],
      notices: version
        ? []
        : [["This document has no gold yet, so it can only be looked at. Merge the readings first."]],
      label: contest?.candidates[0].label,
    };
  }

  /** @param {Editor} editor @param {Reading[]} readings @param {Contest | undefined} contest @returns {Child} */
  #versions(editor, readings, contest) {
    const { marks, text } = editor;
    const place = contest ?? editor.place;
    const [none, ...others] = contest ? choices(marks, readings, contest) : [];
    const versions = contest ? others : readingsAt(readings, place ?? { start: 0, end: 0 });
    const all = place && cover([place, ...[none, ...versions].flatMap((one) => one?.spans ?? [])]);
    const stretch = all && text.snapped({ start: all.start - CONTEXT, end: all.end + CONTEXT });
    /** @type {(version: Reading, digit: number) => HTMLElement} */
    const row = ({ name, spans }, digit) => {
      const cells = [
        contest && digit < DIGITS ? kbd(String(digit)) : el("span"),
        el(
          "span.reader",
          { style: { "--colour": (digit <= readings.length && LANE_COLOURS[digit - 1]) || "transparent" } },
          name,
        ),
        el("span.words", { dir: "auto" }, stretch && aligned(editor, stretch, spans)),
        el("span.verdict", {}, place && (spans.map((span) => span.label).join(", ") || "nothing")),
      ];
      return Object.assign(
        decidingButton(cells, "", () => this.session.decide(spans, String(digit)), "version"),
        { disabled: !contest },
      );
    };
    return [el("h4", {}, heading(editor, contest)), versions.map((one, at) => row(one, at + 1)), none && row(none, 0)];
  }

  /** @param {Editor} editor @param {Span} span @returns {Child} */
  #alternatives({ marks, text }, span) {
    const question = questionOn(marks.spans, span);
    /** @type {(detail: DisputedDetail | undefined, digit: number) => HTMLElement} */
    const row = (detail, digit) => {
      const target = marks.spans.find((one) => detail?.target && one.id === detail.target);
      const words = detail && describeDetail(detail, target ? text.name(target) : "");
      const cells = [
        digit < DIGITS ? kbd(String(digit)) : el("span"),
        el("span.reader", {}, detail ? detail.marked_by.join(", ") || "a ruling" : "None of them"),
        el("span.words", { dir: "auto" }, words ? el("b", {}, words) : question.length > 1 ? "" : "It does not hold"),
      ];
      return decidingButton(cells, "", () => this.session.decideDetail(detail, String(digit)), "version");
    };
    return [
      el("h4", { dir: "auto" }, `What holds of ${text.name(span)}? ${leftHere(marks)}`),
      question.map((one, at) => row(one, at + 1)),
      row(undefined, 0),
    ];
  }

  /** @type {EditorPage["ending"]} */
  ending({ has_gold: hasGold }) {
    if (!hasGold)
      return ["There is no gold yet", "Once annotators have finished some documents, merge their readings above."];
    const back = this.view && decidingButton("Back to the last one", "", () => this.#back());
    return [
      "No dispute is open",
      "Merge again when annotators have finished more. The Export page has the gold.",
      back,
    ];
  }
}

/** @param {Editor} editor @param {Contest | undefined} contest */
function heading(editor, contest) {
  const left = openPlaces(editor.marks).length;
  if (editor.isFrozen && !left) return "What each annotator marked";
  if (!left) return "No dispute is left here. Enter goes on.";
  return contest
    ? `Whose version is right? ${leftHere(editor.marks)}`
    : `${leftHere(editor.marks)} Press . for the next.`;
}

/** @type {(marks: Marks) => string} */
const leftHere = (marks) => `${plural(openPlaces(marks).length, "dispute")} left here.`;

/** @param {DisputedDetail} detail @param {string} target */
function describeDetail({ kind, name, value, given }, target) {
  if (kind === "entity") return `The same entity as ${target}`;
  if (kind === "relation") return `${name} → ${target}`;
  if (kind === "code") return `${name} ${value} ${/** @type {Code} */ (given)?.name ?? ""}`;
  return value === true ? name : `${name}: ${value}`;
}

// Every row has the same words in the same places, so only the marks differ.
/** @param {Editor} editor @param {Place} stretch @param {Span[]} spans @returns {Child} */
function aligned(editor, { start, end }, spans) {
  const cuts = [...new Set([start, end, ...spans.flatMap((span) => [span.start, span.end])])].sort((a, b) => a - b);
  return cuts.slice(1).map((cut, at) => {
    const place = { start: cuts[at], end: cut };
    const [span, words] = [spans.findLast((one) => overlap(one, place)), editor.text.quote(place)];
    return span ? el("mark", { style: { "--colour": editor.colourOf(span.label) } }, words) : words;
  });
}

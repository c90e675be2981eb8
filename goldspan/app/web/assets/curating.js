// A curator's page: the annotators' versions of each dispute, one above the other, and a key for each.

import { Bench } from "./bench.js";
import { button, el, fill, kbd, plural } from "./dom.js";
import { keyOf } from "./marks.js";
import { call } from "./saving.js";
import { overlap } from "./text.js";
import { LANE_COLOURS } from "./view.js";

const CONTEXT = 36;
const MOST_KEYS = 9;

export class Curating extends Bench {
  // The documents that were shown before this one.
  trail = [];
  ownKeys = [
    ["1 to 9, 0", "Take that annotator's version of the dispute, or nobody's"],
    ["Enter", "Show the next document, once no dispute is left here"],
    ["> <", "Leave this one open; go back to the last"],
  ];

  constructor(root, options, signal) {
    super(root, { ...options, route: "desk" }, signal);
  }

  work(editor) {
    return editor.marks.now;
  }

  notices() {
    return !this.sheet.version && el(".notice", {}, "This document has no gold yet, so it can only be looked at. Merge the readings first.");
  }

  // The dispute that the selection is in.
  get contest() {
    const { place, marks } = this.editor;
    return place && marks.contests().find((one) => overlap(one, place));
  }

  // A version for each annotator, and one more for what no annotator marked.
  versions(place) {
    const candidates = place.candidates ?? [];
    const versions = this.sheet.readings.map(({ name, spans }) => ({
      name,
      shown: spans.filter((span) => overlap(span, place)),
      taken: candidates.filter((span) => span.marked_by.includes(name)),
    }));
    const others = candidates.filter((span) => !versions.some((one) => one.taken.includes(span)));
    return others.length ? [...versions, { name: "a suggestion", shown: others, taken: others }] : versions;
  }

  // The version that marks nothing. It keeps what all annotators have there, such as an enclosing span.
  nobodys(contest) {
    const each = this.sheet.readings.map(({ spans }) => spans.filter((span) => overlap(span, contest)));
    return { taken: [], shown: each[0].filter((span) => each.every((own) => own.map(keyOf).includes(keyOf(span)))) };
  }

  commands() {
    const { contest } = this;
    const choices = contest ? [this.nobodys(contest), ...this.versions(contest)].slice(0, MOST_KEYS + 1) : [];
    return {
      Enter: () => (this.editor.marks.now.disputes.length ? this.jump(1, "Decide this first, or press > to leave it open.") : this.next()),
      ">": () => this.next(),
      "<": () => this.back(),
      ".": () => this.jump(1),
      ",": () => this.jump(-1),
      ...Object.fromEntries(choices.map((version, digit) => [digit, () => this.decide(contest, version)])),
    };
  }

  jump(direction, words) {
    const isThere = words && this.contest;
    if (!isThere && !this.editor.jump(this.editor.marks.contests(), direction)) this.say("No dispute is left here.");
    if (words) this.say(words);
  }

  decide(contest, { taken, shown }) {
    const remove = this.editor.marks.spans.filter((span) => overlap(span, contest) && !shown.map(keyOf).includes(keyOf(span)));
    const add = taken.map(({ marked_by: _, ...span }) => span);
    this.editor.apply({ add, remove, settle: contest.candidates }, { start: contest.start, end: contest.end });
    this.editor.jump(this.editor.marks.contests(), 1);
  }

  next() {
    return this.turn(async () => {
      if (this.sheet.version) await this.saver.save();
      const sheet = await call("desk/open", { after: this.sheet.document });
      this.trail.push(this.sheet.document);
      this.show(sheet);
    });
  }

  back() {
    if (!this.trail.length) return this.say("There is no earlier document.");
    return this.turn(async () => {
      if (this.editor && this.sheet.version) await this.saver.save();
      this.show(await call("desk/open", { document: this.trail.pop() }));
    });
  }

  opened(sheet) {
    const { editor } = this;
    const marks = sheet.readings.flatMap(({ spans }, lane) => spans.map((span) => ({ span, lane, classes: "" })));
    // What every annotator has needs no underline.
    const alike = Map.groupBy(marks, ({ span }) => keyOf(span));
    const lanes = marks.filter(({ span }) => !sheet.version || alike.get(keyOf(span)).length < sheet.readings.length);
    editor.isFrozen = !sheet.version;
    editor.extraLayers = () => [...lanes, ...editor.marks.now.disputes.map((span) => ({ span, classes: "disputed" }))];
    fill(this.parts.title, el("h2", { dir: "auto" }, sheet.document), el("span.count", {}, `${plural(sheet.disputed, "document")} in dispute`));
    fill(this.parts.tools,
      this.editingTools(),
      button("Back", "<", () => this.back()),
      button("Leave open", ">", () => this.next()),
      button("Next document", "↵", () => this.commands().Enter(), "primary"),
    );
    const start = Number(new URLSearchParams(location.search).get("at") ?? NaN);
    const place = start >= 0 && editor.text.wordAt([...editor.text.string].slice(0, start).join("").length);
    editor.select(place ? (editor.spanUnder(place) ?? place) : editor.marks.contests()[0]);
  }

  moved() {
    const { editor, contest } = this;
    const left = editor.marks.contests().length;
    const place = contest ?? editor.place;
    const heading = contest ? `Whose version is right? ${plural(left, "dispute")} left here.`
      : left ? `${plural(left, "dispute")} left here. Press . for the next.` : "No dispute is left here. Enter goes on.";
    const versions = this.versions(place ?? { start: 0, end: 0 });
    const all = [place, ...versions.flatMap((one) => one.shown)].filter(Boolean);
    const stretch = place && editor.text.snapped({
      start: Math.min(...all.map((one) => one.start)) - CONTEXT,
      end: Math.max(...all.map((one) => one.end)) + CONTEXT,
    });
    const row = (version, lane) => {
      const { name, shown } = version;
      const node = button([
        contest && lane < MOST_KEYS ? kbd(String(lane + 1)) : el("span"),
        el("span.reader", { style: { "--colour": LANE_COLOURS[lane] ?? "transparent" } }, name),
        el("span.words", { dir: "auto" }, stretch && this.aligned(stretch, shown)),
        el("span.verdict", {}, place && (shown.map((span) => span.label).join(", ") || "nothing")),
      ], "", () => this.decide(contest, version), "version");
      return Object.assign(node, { disabled: !contest });
    };
    const none = contest && button([kbd("0"), el("span", {}, "Nobody's"), el("span.words", {}, "Mark nothing here")], "", () => this.decide(contest, this.nobodys(contest)), "version");
    fill(this.parts.below, el("h4", {}, heading), versions.map(row), none);
  }

  // Every row has the same words in the same places, so only the marks differ.
  aligned({ start, end }, spans) {
    const cuts = [...new Set([start, end, ...spans.flatMap((span) => [span.start, span.end])])].sort((a, b) => a - b);
    return cuts.slice(1).map((cut, at) => {
      const place = { start: cuts[at], end: cut };
      const [span, words] = [spans.findLast((one) => overlap(one, place)), this.editor.text.quote(place)];
      return span ? el("mark", { style: { "--colour": this.editor.view.colourOf(span.label) } }, words) : words;
    });
  }

  showEnd({ has_gold: hasGold }) {
    if (hasGold) this.showNothing("No dispute is open", "Merge again when annotators have finished more. The Export page has the gold.", this.trail.length > 0 && button("Back to the last one", "", () => this.back()));
    else this.showNothing("There is no gold yet", "Once annotators have finished some documents, merge their readings above.");
  }
}

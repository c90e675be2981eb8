// Random edits, undos, reloads, second tabs, outages and merges, checked against `Model`.
// `node random_sequences.js ROUTE SEED STEPS` runs one sequence, under `test_editor_logic.py`.

import assert from "node:assert/strict";
import { questionOn, spansInQuestion } from "../../../../goldspan/app/web/assets/logic/detail_disputes.js";
import * as details from "../../../../goldspan/app/web/assets/logic/details.js";
import { choices, contestAt, contests } from "../../../../goldspan/app/web/assets/logic/disputes.js";
import { keyOf, overlap } from "../../../../goldspan/app/web/assets/logic/spans.js";
import { Browser, pause, server } from "./fake_browser.js";
import { detailsOf, keysOf, Model } from "./model.js";

const [route, seed, steps] = process.argv.slice(2);
const DOCUMENTS = ["d0", "d1", "d2"];
const NAMES = [
  "Ana Gil",
  "<PER>Ana Gil</PER>",
  "<PER><given>Ana</given> <family>Gil</family></PER>",
  "<LOC>Ana</LOC> Gil",
];
const PLACES = ["Lugo", "<LOC>Lugo</LOC>", "<ORG>Lugo</ORG>", "<PER><family>Lugo</family></PER>"];

let state = Number(seed) + 1;
// Park and Miller's generator.
function below(count) {
  state = (state * 48271) % 2147483647;
  return state % count;
}
const pick = (list) => list[below(list.length)];
const reading = () => `🙂 ${pick(NAMES)} y ${pick(NAMES)}\n${pick(PLACES)}, ${pick(PLACES)}`;

const browser = new Browser(route);
const stored = (document) => server(`${route}/open`, { document });
const log = [];

if (route === "work") server("suggest", { documents: DOCUMENTS.map(reading) });
else {
  for (const document of DOCUMENTS) server("read", { document, readings: { ana: reading(), ben: reading() } });
  server("merge");
}
const model = new Model(new Map(DOCUMENTS.map((document) => [document, stored(document)])), route === "work");

// Each returns the spans that it names.
const EDITS = {
  drag(editor) {
    const start = below(editor.text.string.length - 2) + 2;
    const range = { start, end: Math.min(start + 1 + below(9), editor.text.string.length) };
    editor.add(below(4) ? (editor.text.snapped(range) ?? range) : range);
    return [];
  },
  doubleClick: (editor) => editor.addWord(editor.text.word(below(editor.text.count))) ?? [],
  labelKey: (editor, { span } = editor) => editor.chooseLabel(pick(editor.guideline.labels).name) ?? [span],
  labelClick: (editor, { span, isChosen } = editor) =>
    editor.pickLabel(pick(editor.guideline.labels).name) ?? [isChosen && span],
  deleteKey: (editor, span = editor.span ?? editor.spanUnder(editor.range)) => editor.remove() ?? [span],
  rightClick: (editor, span = pick(editor.marks.spans)) => (span && editor.remove(span)) ?? [span],
  stretch: (editor, { span } = editor) =>
    editor.stretch(pick([1, -1]), { atStart: !below(2), fine: !below(4) }) ?? [span],
  everyMention(editor, { marks, span, range, text } = editor) {
    const mentions = span || range ? [...text.mentions(span ?? range)] : [{ start: 0, end: Infinity }];
    editor.everyMention();
    return marks.spans.filter((one) => mentions.some((place) => overlap(one, place)));
  },
};

const DETAIL_EDITS = {
  attribute: (editor, { span } = editor, [type] = editor.guideline.attributes) =>
    (span && editor.revise(details.setAttribute(span, type.name, details.nextValue(span, type)))) ?? [],
  relate: (editor, { span, marks: { spans } } = editor) =>
    (span && editor.revise(details.relate(spans, span, { label: "Knows" }, pick(spans)))) ?? [],
  unrelate: (editor, link = pick(details.linksIn(editor.marks.spans))) =>
    (link && editor.revise(details.unrelate(link))) ?? [],
};
const hasDetails = stored("d0").guideline.attributes.length > 0;

const EVENTS = [
  [hasDetails ? 20 : 0, "detail", (tab) => edit(tab, pick(Object.values(DETAIL_EDITS)))],
  [hasDetails && route === "desk" ? 12 : 0, "decide a detail", decideDetail],
  [10, "select", (tab) => tab.editor?.jump(pick([tab.editor.marks.spans, contests(tab.editor.marks)]), pick([1, -1]))],
  [3, "move", (tab) => tab.editor?.move(pick([1, -1]))],
  [30, "edit", (tab) => edit(tab, pick(Object.values(EDITS)))],
  [route === "desk" ? 12 : 0, "decide", decide],
  [6, "undo", (tab) => byHand(tab, () => tab.editor.undo())],
  [2, "redo", (tab) => byHand(tab, () => tab.editor.redo())],
  [route === "work" ? 6 : 0, "finish", finish],
  [3, "leave", (tab) => tab.session.leave({ document: pick(DOCUMENTS) })],
  [3, "refresh", (tab) => tab.session.refresh()],
  [4, "choose", choose],
  [14, "time", () => browser.tick(pick([100, 600, 2500]))],
  [
    30,
    "network",
    () => browser.requests.length && browser.move(pick(browser.requests), browser.isOffline || !below(8)),
  ],
  [5, "flush", () => browser.flush()],
  [3, "outage", () => Object.assign(browser, { isOffline: !below(3) })],
  [3, "reload", (tab) => [browser.close(tab), load(pick([tab.document, null]))]],
  [2, "second tab", (tab) => (browser.tabs.length > 1 ? browser.close(tab) : load(tab.document))],
  [route === "desk" ? 3 : 0, "merge", merge],
  [2, "settle", settle],
].flatMap(([weight, name, act]) => Array(weight).fill([name, act]));

function load(wanted) {
  const tab = browser.load(wanted);
  tab.onShown = () => Object.assign(tab, { shownAt: browser.time, keyThatShowed: tab.saver && tab.lastKey });
  return tab;
}

// Rule 3: the model is told of all that a person changes.
function byHand(tab, act, { editor, document } = tab) {
  if (!editor) return;
  const isAlone = Object.keys(browser.storage).every((key) => key.startsWith(tab.id) || !key.endsWith(document));
  const isCurrent = !tab.saver.conflicts.length && tab.saver.opened.version === stored(document).version;
  const seesAll = isAlone && isCurrent && !browser.requests.length;
  const { marks } = editor;
  const result = act();
  model.note(document, tab.id, marks, editor.marks, seesAll);
  return result;
}

// Rule 2: an edit changes only what it names, says what else it displaced, and can be undone.
function edit(tab, act, { editor } = tab) {
  if (!editor) return;
  const [{ marks, actions, text }, { conflicts }] = [editor, tab.saver];
  tab.words = "";
  log.push(act.name);
  const named = byHand(tab, () => act(editor)) || [];
  const [after, words] = [editor.marks, tab.words];
  const kept = new Set(after.spans.map(keyOf));
  const isNamed = (span) => named.includes(span) || words.includes(text.name(span));
  const isAmended = editor.actions === actions;
  // An edit that ends a conflict also brings in the other side's marks, which undo leaves.
  if (after === marks || (conflicts.length && !tab.saver.conflicts.length)) return;
  for (const span of after.spans) assert.equal(text.quote(span), text.quote(span).trim(), "white space at an edge");
  // A second step of one gesture starts again from before the first, and names all that the two displace.
  editor.undo();
  const before = editor.marks;
  if (!isAmended) assert.equal(before, marks, "undo restores");
  editor.redo();
  assert.equal(editor.marks, after, "redo restores");
  const lost = before.spans.filter((span) => !kept.has(keyOf(span)) && !isNamed(span));
  assert.ok(lost.length <= Number(isAmended), `${lost.map(keyOf)} went in silence`);
  const relations = new Set(details.linksIn(after.spans).map((one) => one.relation));
  const cut = details.linksIn(before.spans).filter((one) => !relations.has(one.relation));
  if (cut.length && !isAmended && !(act.name in DETAIL_EDITS)) assert.match(words, /also removed Knows/);
  const settled = before.disputes.filter((span) => !after.disputes.includes(span) && !kept.has(keyOf(span)));
  assert.deepEqual(
    settled.filter((span) => !isNamed(span)),
    [],
    "a dispute went in silence",
  );
}

function decide(tab, { editor } = tab) {
  if (!editor || editor.isFrozen) return;
  if (!contestAt(editor.marks, editor.place)) editor.jump(contests(editor.marks), 1);
  const contest = contestAt(editor.marks, editor.place);
  if (!contest) return;
  const { spans } = pick(choices(editor.marks, tab.saver.opened.readings, contest));
  edit(tab, function version() {
    tab.session.decide(spans, String(log.length));
    return contest.candidates;
  });
  assert.deepEqual(keysOf({ spans: editor.marks.spans.filter((one) => overlap(one, contest)) }), keysOf({ spans }));
}

function decideDetail(tab, { editor } = tab) {
  if (!editor || editor.isFrozen || !editor.jump(spansInQuestion(editor.marks.spans), 1)) return;
  const chosen = pick([undefined, ...questionOn(editor.marks.spans, editor.span)]);
  edit(tab, function attribute() {
    tab.session.decideDetail(chosen, String(log.length));
  });
}

// Rule 4, and rule 1 for an Accept: the server gets only what was on the screen at a key press that was meant.
const meant = new Set();
const describe = (document, status, marks) => `${document} ${status} ${keysOf(marks)}`;

function finish(tab, { editor, document } = tab) {
  const status = pick(["done", "done", "skipped"]);
  if (!editor || tab.session.isBusy || (status === "skipped" && tab.saver.opened.accepted)) return;
  const isSlip = tab.keyThatShowed === status && browser.time - tab.shownAt < 700;
  if (!isSlip) meant.add(describe(document, status, editor.marks));
  tab.lastKey = status;
  tab.session.finish(status);
  if (isSlip) assert.equal(tab.saver.status, null, "a repeated key acted on an unseen document");
}

browser.onRequest = ({ body }) => {
  if (body.status && body.status !== "draft")
    assert.ok(meant.has(describe(body.document, body.status, body)), "unseen work was finished");
};

function choose(tab, { saver, document } = tab) {
  if (!saver?.conflicts.length || tab.session.isBusy) return;
  const [side, other] = pick([
    ["mine", "theirs"],
    ["theirs", "mine"],
  ]);
  const { conflicts } = saver;
  saver.choose(side);
  for (const conflict of conflicts) {
    model.note(document, tab.id, conflict[other], conflict[side], false);
    for (const key of keysOf(conflict[side]))
      assert.ok(keysOf(saver.editor.marks).includes(key), "the choice was not taken");
  }
}

function merge() {
  const document = pick(DOCUMENTS);
  const before = DOCUMENTS.map(stored);
  server("read", { document, readings: { [pick(["ana", "ben"])]: reading() } });
  server("merge");
  for (const [at, one] of DOCUMENTS.entries()) model.note(one, "merge", before[at], stored(one), false);
}

const inFull = (marks) => [keysOf(marks), detailsOf(marks)];

// Rules 1 and 3: once all is saved, the screen and the store agree, and nobody's edit is missing.
async function settle() {
  browser.isOffline = false;
  await browser.flush();
  for (let round = 0; Object.keys(browser.storage).length || round < 1; round++) {
    assert.ok(round < 30, `never saved: ${browser.tabs.map((tab) => tab.saver?.error?.message)}`);
    for (const tab of browser.tabs) {
      choose(tab);
      await browser.wait();
      if (tab.saver?.isSaved !== false) tab.session.start();
      await browser.wait();
    }
  }
  for (const tab of browser.tabs) {
    tab.session.refresh();
    await browser.wait();
    if (tab.saver)
      assert.deepEqual([tab.saver.isSaved, ...inFull(tab.editor.marks)], [true, ...inFull(stored(tab.document))]);
  }
  for (const document of DOCUMENTS) model.check(document, stored(document));
}

try {
  load();
  for (let step = 0; step < Number(steps); step++) {
    const [[name, act], tab] = [pick(EVENTS), pick(browser.tabs)];
    log.push(`${name} in ${Number(tab.id)} at ${tab.document}`);
    if (!["finish", "time", "network", "flush", "outage"].includes(name)) tab.keyThatShowed = tab.lastKey = null;
    // A request's promise waits for the network, which only a later step moves.
    const result = act(tab);
    if (["time", "network", "flush", "settle"].includes(name)) await result;
    await pause();
  }
  await settle();
} catch (error) {
  console.error(log.slice(-60).join("\n"));
  throw error;
}

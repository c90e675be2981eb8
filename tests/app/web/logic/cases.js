// Gestures that must not lose or bend a mark. `node cases.js NAME` runs one, under `test_editor_logic.py`.

import assert from "node:assert/strict";
import { questionOn } from "../../../../goldspan/app/web/assets/logic/detail_disputes.js";
import * as details from "../../../../goldspan/app/web/assets/logic/details.js";
import { choices, contests, readingsAt } from "../../../../goldspan/app/web/assets/logic/disputes.js";
import { Browser, pause, server } from "./fake_browser.js";

const cases = {};
const test = (name, run) => Object.assign(cases, { [name]: run });
const same = assert.deepEqual;

// The documents are d0, d1 and so on, with these suggestions.
async function annotating(...documents) {
  server("suggest", { documents });
  const browser = new Browser("work");
  return [await browser.open(), browser];
}

async function curating(ana, ben) {
  server("read", { document: "d0", readings: { ana, ben } });
  server("merge");
  const browser = new Browser("desk");
  return [await browser.open("d0"), browser];
}

function versions({ editor, saver }) {
  editor.select(contests(editor.marks)[0]);
  return choices(editor.marks, saver.opened.readings, contests(editor.marks)[0]);
}

const take = (tab, digit) => tab.session.decide(versions(tab)[digit].spans, String(digit));
const exported = (set, document = "d0") => server("export", { set, document });

test("an annotator's version is taken as shown, also where it was rejected before", async () => {
  let [tab, browser] = await curating("Vino <PER>Ana</PER>", "Vino <LOC>Ana</LOC>");
  take(tab, 2);
  await browser.wait();
  server("read", { document: "d0", readings: { ben: "Vino <ORG>Ana</ORG>" } });
  server("merge");
  tab = await browser.reload(tab, "d0");
  same(
    versions(tab).map((one) => one.name),
    ["None of them", "ana", "ben", "me's ruling"],
  );
  take(tab, 1);
  await browser.wait();
  same([tab.saver.isSaved, tab.shown, exported("gold")], [true, ["PER Ana"], "Vino <PER>Ana</PER>"]);
});

const [ANA, LUGO] = ["T1\tPER 0 3\tAna\n", "T2\tLOC 7 11\tLugo\n"];
const [LIVES, SURE] = ["R1\tLives Arg1:T1 Arg2:T2\n", "A1\tSure T2\n"];

async function withDetails(route, readings) {
  for (const [name, ann] of Object.entries(readings)) server("brat", { name, text: "Ana en Lugo hoy", ann });
  if (route === "desk") server("merge");
  const browser = new Browser(route);
  return [await browser.open("d0"), browser];
}

test("a change of an attribute alone is stored", async () => {
  const [tab, browser] = await withDetails("work", { me: ANA });
  tab.editor.revise(details.setAttribute(tab.select("Ana").span, "Sure", true));
  same(tab.session.hasUnacceptedEdits, true);
  await Promise.all([tab.session.finish("done"), browser.flush()]);
  same(server("details", { set: "me" }), ["PER 0-3 Sure"]);
});

test("a relation follows a resized span, and is named when it goes with a deleted one", async () => {
  const [tab, browser] = await withDetails("work", { me: ANA + LUGO + LIVES });
  tab.select("Lugo").stretch(1, {});
  tab.editor.remove();
  assert.match(tab.words, /also removed Lives from PER “Ana” to LOC “Lugo hoy”/);
  same(tab.editor.marks.spans[0].relations, []);
  tab.editor.undo();
  await Promise.all([tab.session.finish("done"), browser.flush()]);
  same(server("details", { set: "me" }), ["PER 0-3 Lives LOC 7-15"]);
});

test("a span that the curator takes brings its details, and undo takes all away again", async () => {
  const [tab, browser] = await withDetails("desk", { ana: ANA + LUGO + LIVES + SURE, ben: ANA });
  take(tab, 1);
  await browser.wait();
  const all = ["LOC 7-11 Sure", "PER 0-3 Lives LOC 7-11"];
  same([server("details", { set: "gold" }), details.linksIn(tab.editor.marks.spans).length], [all, 1]);
  tab.editor.undo();
  await browser.wait();
  same([tab.shown, tab.saver.isSaved, server("details", { set: "gold" })], [["PER Ana"], true, false]);
  tab.editor.redo();
  await browser.wait();
  same(server("details", { set: "gold" }), all);
});

test("a ruling on a detail follows its span when that is resized, and outlasts a merge", async () => {
  const [tab, browser] = await withDetails("desk", { ana: ANA + LUGO + LIVES + SURE, ben: ANA + LUGO + SURE });
  tab.editor.revise(details.setAttribute(tab.select("Lugo").span, "Sure"));
  await browser.wait();
  tab.editor.stretch(1, {});
  await browser.wait();
  same(server("details", { set: "gold" }), false);
  tab.session.decideDetail(questionOn(tab.editor.marks.spans, tab.select("Ana").span)[0], "1");
  await browser.wait();
  server("merge");
  same(server("details", { set: "gold" }), ["PER 0-3 Lives LOC 7-15"]);
});

test("marking one word of a disputed address leaves the dispute open", async () => {
  const [tab, browser] = await curating("En <LOC>Calle Mayor 3</LOC>", "En Calle Mayor 3");
  tab.mark("Mayor", "PER");
  await browser.wait();
  same([tab.editor.marks.disputes.length, exported("gold")], [1, null]);
  tab.mark("En Calle Mayor 3", "ORG");
  assert.match(tab.words, /replaced PER “Mayor”. That rejected the disputed LOC “Calle Mayor 3”/);
});

test("both sides of a boundary disagreement are shown from any of its words", async () => {
  const [tab] = await curating("<PER>Dra Ana Gil</PER>", "Dra <PER>Ana Gil</PER>");
  const readings = readingsAt(tab.saver.opened.readings, tab.place("Dra"));
  same(
    readings.map(({ spans }) => tab.editor.text.quote(spans[0])),
    ["Dra Ana Gil", "Ana Gil"],
  );
});

test("a merge during a ruling keeps both", async () => {
  const [tab, browser] = await curating("<PER>Ana</PER> en Lugo", "Ana en Lugo");
  take(tab, 1);
  server("read", { document: "d0", readings: { ben: "Ana en <LOC>Lugo</LOC>" } });
  server("merge");
  await browser.wait();
  same([tab.saver.isSaved, tab.shown, versions(tab)[2].spans[0].label], [true, ["PER Ana"], "LOC"]);
});

test("a repeated digit does not decide the next dispute", async () => {
  const [tab, browser] = await curating("<PER>Ana</PER> y <PER>Eva</PER>", "Ana y Eva");
  tab.editor.select(contests(tab.editor.marks)[0]);
  tab.session.decide([], "2");
  tab.session.decide([], "2");
  same(tab.editor.marks.disputes.length, 1);
  await browser.tick(300);
  tab.session.decide([], "2");
  same(tab.editor.marks.disputes.length, 0);
});

test("a click on a label after an edit only chooses it for the next drag", async () => {
  const [tab] = await annotating("Ana y Ana en <LOC>Lugo</LOC>");
  const { editor } = tab;
  editor.add(tab.place("Ana"));
  editor.everyMention();
  editor.pickLabel("ORG");
  editor.remove(editor.marks.spans[2]);
  editor.pickLabel("LOC");
  same([tab.shown, editor.label], [["PER Ana", "PER Ana"], "LOC"]);
});

test("each click on a label relabels the span that the person selected", async () => {
  const [tab] = await annotating("<PER>Lugo</PER>");
  tab.select("Lugo").pickLabel("ORG");
  tab.editor.pickLabel("LOC");
  same(tab.shown, ["LOC Lugo"]);
});

test("resizing never leaves white space at a span's edge", async () => {
  const [tab] = await annotating("<PER>A b</PER> c");
  tab.select("A b").resize({ start: 1, end: 2 });
  same(tab.shown, ["PER A b"]);
  tab.editor.stretch(1, { atStart: true, fine: true });
  tab.editor.stretch(-1, { atStart: false, fine: true });
  same(tab.shown, ["PER b"]);
});

test("relabelling a child at every mention keeps the parents", async () => {
  const [tab] = await annotating("<PER><given>Gil</given></PER> y <PER><given>Gil</given></PER>");
  tab.mark("Gil", "family");
  tab.editor.everyMention();
  same(tab.shown, ["PER Gil", "family Gil", "PER Gil", "family Gil"]);
});

test("a parent grows with its child, and a child is cut with its parent", async () => {
  const [tab] = await annotating("<PER>Ana <family>Gil</family></PER> Paz");
  tab.select("Gil").resize({ end: 11 });
  same(tab.shown, ["PER Ana Gil Paz", "family Gil Paz"]);
  assert.match(tab.words, /also resized PER “Ana Gil”/);
  tab.select("Ana Gil Paz").resize({ end: 7 });
  same(tab.shown, ["PER Ana Gil", "family Gil"]);
});

test("on one word, a child's key adds the child, which stays innermost after a reload", async () => {
  server("guideline", { rename: ["given", "Alpha"] });
  let [tab, browser] = await annotating("<PER>Ana</PER>");
  tab.mark("Ana", "Alpha");
  await browser.wait();
  tab = await browser.reload(tab);
  same(tab.shown, ["PER Ana", "Alpha Ana"]);
});

test("Accept warns once of a child without its parent", async () => {
  const [tab, browser] = await annotating("<given>Ana</given>");
  tab.session.finish("done");
  tab.session.finish("done");
  await browser.wait();
  assert.match(tab.words, /given “Ana” belongs inside PER/);
  same(exported("me"), null);
  tab.session.finish("done");
  await browser.flush();
  same(exported("me"), "<given>Ana</given>");
});

test("a reloaded tab does not take the edits of another that is still open", async () => {
  let [first, browser] = await annotating("Ana");
  const second = await browser.open();
  first.mark("Ana", "PER");
  await browser.wait();
  second.mark("Ana", "LOC");
  await browser.wait();
  first = await browser.reload(first);
  same(
    [first.shown, first.saver.isSaved, second.shown, second.saver.conflicts.length],
    [["PER Ana"], true, ["LOC Ana"], 1],
  );
});

test("keeping mine in a conflict keeps the other tab's other spans", async () => {
  const [first, browser] = await annotating("Ana en Lugo");
  const second = await browser.open();
  first.mark("Ana", "PER");
  first.mark("Lugo", "LOC");
  await browser.wait();
  second.mark("Ana", "ORG");
  await browser.wait();
  second.saver.choose("mine");
  await browser.wait();
  same([second.shown, second.saver.isSaved], [["ORG Ana", "LOC Lugo"], true]);
});

test("two tabs' offline edits both outlast the tabs", async () => {
  const [first, browser] = await annotating("Ana en Lugo");
  const second = await browser.open();
  browser.isOffline = true;
  first.mark("Ana", "PER");
  second.mark("Lugo", "LOC");
  await browser.wait();
  browser.close(second);
  browser.isOffline = false;
  const third = await browser.reload(first);
  await browser.wait();
  third.session.refresh();
  await browser.wait();
  same([third.shown, third.saver.isSaved, browser.storage], [["PER Ana", "LOC Lugo"], true, {}]);
});

test("a closed page's save that arrives late does not bring back what was deleted after it", async () => {
  const [tab, browser] = await annotating("Vino Ana");
  tab.mark("Ana", "PER");
  await browser.tick(600);
  const late = browser.requests.pop();
  tab.editor.remove();
  const next = await browser.reload(tab, "d0");
  await browser.wait();
  await browser.move(late);
  next.session.refresh();
  await browser.wait();
  same([next.saver.isSaved, next.shown], [true, []]);
});

test("an Accept during an outage is made once the server is back, even after a reload", async () => {
  let [tab, browser] = await annotating("Ana", "Eva");
  browser.isOffline = true;
  tab.mark("Ana", "PER");
  tab.session.finish("done");
  await browser.wait();
  browser.isOffline = false;
  tab = await browser.reload(tab);
  await browser.wait();
  same([exported("me"), tab.document], ["<PER>Ana</PER>", "d1"]);
});

test("nobody accepts what another tab added unseen", async () => {
  const [first, browser] = await annotating("Ana");
  const second = await browser.open();
  first.mark("Ana", "PER");
  await browser.wait();
  second.session.finish("done");
  await browser.wait();
  same([exported("me"), second.shown], [null, ["PER Ana"]]);
});

test("a waiting Skip does not discard edits to what another tab has accepted meanwhile", async () => {
  const [tab, browser] = await annotating("Vino Ana");
  const other = await browser.open("d0");
  await Promise.all([other.session.finish("done"), browser.flush()]);
  tab.mark("Ana", "PER");
  tab.session.finish("skipped");
  await browser.wait();
  same([tab.saver.isSaved, tab.session.hasUnacceptedEdits, tab.shown], [true, true, ["PER Ana"]]);
});

test("a Skip does not discard edits made after an Accept whose answer was lost", async () => {
  const [tab, browser] = await annotating("Vino Ana");
  tab.session.finish("done");
  await pause();
  await browser.move(browser.requests[0]);
  await browser.move(browser.requests[0], true);
  tab.mark("Ana", "PER");
  tab.saver.finish("skipped");
  await browser.wait();
  same([tab.saver.isSaved, tab.session.hasUnacceptedEdits, tab.shown], [true, true, ["PER Ana"]]);
});

test("Skip straight after Accept does not skip an unseen document", async () => {
  const [tab, browser] = await annotating("Ana", "Eva", "Leo");
  await Promise.all([tab.session.finish("done"), browser.flush()]);
  await Promise.all([tab.session.finish("skipped"), browser.flush()]);
  same(tab.document, "d1");
});

test("a double click on a word of a parent, and a child's key, mark that word", async () => {
  const [tab] = await annotating("Vino <PER>Marta <family>Ruiz</family></PER>");
  tab.select("Marta Ruiz").addWord(tab.place("Marta"));
  tab.editor.chooseLabel("given");
  same(tab.shown, ["PER Marta Ruiz", "given Marta", "family Ruiz"]);
});

test("a tab does not take over the edits of one that is being reloaded", async () => {
  const [tab, browser] = await annotating("Vino Ana");
  const other = await browser.open("d0");
  other.mark("Ana", "LOC");
  browser.close(other);
  await Promise.all([tab.session.refresh(), browser.flush()]);
  same([tab.shown, (await browser.open("d0")).shown], [[], ["LOC Ana"]]);
});

test("spans and rulings of a dropped label outlast later edits, and are back when it is", async () => {
  const text = "<PER>Ana</PER> en <LOC>Lugo</LOC> hoy";
  const [desk, browser] = await curating(text, text);
  desk.select("Lugo").remove();
  desk.mark("hoy", "LOC");
  await browser.wait();
  server("guideline", { drop: ["LOC"] });
  const tab = await browser.reload(desk, "d0");
  tab.mark("Ana", "ORG");
  await browser.wait();
  server("read", { document: "d0", readings: { ben: "<PER>Ana</PER> en Lugo hoy" } });
  server("merge");
  server("guideline", { add: ["LOC"] });
  server("merge");
  same([exported("gold"), exported("ben")], ["<ORG>Ana</ORG> en Lugo <LOC>hoy</LOC>", text]);
});

test("a repeated Skip skips one document", async () => {
  const [tab, browser] = await annotating("Ana", "Eva", "Leo");
  for (let press = 0; press < 5; press++) {
    tab.session.finish("skipped");
    await browser.wait(300);
  }
  same(tab.document, "d1");
});

test("edits to a finished document are said to be unaccepted, and Skip warns before it drops them", async () => {
  const [tab, browser] = await annotating("Ana");
  tab.session.finish("done");
  await browser.wait();
  const again = await browser.reload(tab, "d0");
  again.mark("Ana", "PER");
  again.session.finish("skipped");
  await browser.wait();
  same([again.session.hasUnacceptedEdits, again.shown], [true, ["PER Ana"]]);
  assert.match(again.words, /discards your edits/);
});

test("an open editor follows a merge of labels", async () => {
  const [tab, browser] = await annotating("<ORG>ONU</ORG> en Lugo");
  server("guideline", { merge: [["ORG"], "LOC"] });
  tab.mark("Lugo", "ORG");
  await browser.wait();
  same([tab.shown, tab.saver.isSaved, tab.editor.labelNamed("ORG")], [["LOC ONU", "LOC Lugo"], true, undefined]);
});

test("edits that the server refuses stay until the person discards them", async () => {
  let [tab, browser] = await annotating("ONU");
  server("guideline", { drop: ["ORG"] });
  tab.mark("ONU", "ORG");
  await browser.wait();
  tab = await browser.reload(tab);
  await browser.wait();
  same([tab.shown, tab.saver.error.status], [["ORG ONU"], 400]);
  tab.session.discard("d0");
  await browser.wait();
  same([tab.shown, browser.storage], [[], {}]);
});

await cases[process.argv[2]]();

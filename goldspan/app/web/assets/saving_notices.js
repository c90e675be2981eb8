// Tell the person whether their edits are saved and, if they are not, what they can do.

import { decidingButton, el, fill, quoted, update } from "./dom.js";
import { isPassing } from "./logic/saver.js";

/** @import { Saver } from "./logic/saver.js" */
/** @import { Session } from "./logic/session.js" */

const STATES = { saving: "Saving…", saved: "Saved", failed: "Not saved yet" };
const WAITING = {
  done: " It will be accepted as soon as the server answers, unless you edit it again.",
  skipped: " It will be skipped as soon as the server answers, unless you edit it again.",
};

/** @param {HTMLElement} node @param {Saver} saver */
export function savingState(node, saver) {
  const state = saver.isSaved ? "saved" : saver.error || saver.conflicts.length ? "failed" : "saving";
  if (node.dataset.state !== state) fill(node, STATES[state]);
  node.dataset.state = state;
}

// `own` are the page's notices: each is a sentence, or a question and its answer.
/** @param {HTMLElement} node @param {Session} session @param {string[][]} own */
export function savingNotices(node, session, own) {
  const { saver } = session;
  const error = session.error ?? saver?.error;
  const problem = error ? error.message + (isPassing(error) ? comfort(session) : "") : "";
  const refused = error && !isPassing(error) && saver?.isSaved === false && saver.opened.document;
  const left = [...new Set(session.left.map((one) => one.document))].filter((one) => one !== saver?.opened.document);
  const conflicts = saver?.conflicts.map((conflict) => describe(conflict, saver)) ?? [];
  /** @type {(document: string) => HTMLElement} */
  const discard = (document) => decidingButton("Discard my edits", "", () => session.discard(document));
  update(node, [saver, JSON.stringify([problem, refused, left, conflicts, own])], () => [
    problem && el(".notice.problem", {}, el("span", {}, problem), refused && discard(refused)),
    saver &&
      conflicts.length > 0 &&
      el(
        ".notice.problem",
        {},
        el(
          "span",
          {},
          "This document was changed in another tab, or by someone else, where you changed it too. ",
          conflicts.join(" "),
        ),
        decidingButton("Load that version", "", () => saver.choose("theirs")),
        decidingButton("Keep mine instead", "", () => saver.choose("mine")),
      ),
    left.map((document) =>
      el(
        ".notice.problem",
        {},
        el("span", {}, "Your edits to ", quoted(document), " have not been saved."),
        decidingButton("Open it", "", () => session.leave({ document })),
        session.error && !isPassing(session.error) && discard(document),
      ),
    ),
    own.map(([first, answer]) =>
      el(".notice", {}, answer ? [quoted(first), el("span", { dir: "auto" }, answer)] : first),
    ),
  ]);
}

/** @param {Session} session */
function comfort({ saver, environment }) {
  if (!saver || saver.isSaved) return "";
  const kept = environment.unsaved.isFull
    ? "This browser has no room for your edits, so keep this tab open."
    : "Your edits are kept in this browser, and will be saved.";
  return ` ${kept}${saver.status ? WAITING[saver.status] : ""}`;
}

/** @param {Conflict} conflict @param {Saver} saver */
function describe({ mine, theirs }, { editor: { text } }) {
  /** @type {(marks: Marks) => string} */
  const named = ({ spans, disputes }) =>
    [...spans.map((span) => text.name(span)), ...disputes.map((span) => `a dispute over ${text.name(span)}`)].join(
      ", ",
    ) || "nothing";
  return `That version has ${named(theirs)}; yours has ${named(mine)}.`;
}

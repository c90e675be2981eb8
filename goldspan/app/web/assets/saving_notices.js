// Tell the person whether their edits are saved and, if they are not, what they can do.

import { decidingButton, el, fill, quoted, update } from "./dom.js";
import { summaryOf } from "./logic/details.js";
import { isPassing } from "./logic/saver.js";

/** @import { Saver } from "./logic/saver.js" */
/** @import { Session } from "./logic/session.js" */

const STATES = { saving: "Saving…", saved: "Saved", failed: "Not saved yet" };
const WAITING = {
  done: " It will be accepted as soon as the server answers, unless you edit it again.",
  skipped: " It will be skipped as soon as the server answers, unless you edit it again.",
};

const CONFLICT = {
  own: {
    cause: "This document was changed in another tab, or by someone else, where you changed it too. ",
    versions: ["That version has", "yours has"],
    theirs: "Load that version",
    mine: "Keep mine instead",
  },
  // The page that made them may have been this one before a reload, or another tab.
  restored: {
    cause: "A page that was closed or reloaded left edits that were never saved, where the saved version differs. ",
    versions: ["The saved version has", "the unsaved edits have"],
    theirs: "Keep the saved version",
    mine: "Take the unsaved edits",
  },
};
/** @type {(saver: Saver) => typeof CONFLICT.own} */
const wording = (saver) => (saver.isRestored ? CONFLICT.restored : CONFLICT.own);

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
        el("span", {}, wording(saver).cause, conflicts.join(" ")),
        decidingButton(wording(saver).theirs, "", () => saver.choose("theirs")),
        decidingButton(wording(saver).mine, "", () => saver.choose("mine")),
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
function describe({ mine, theirs }, saver) {
  const [{ text }, [stored, unsaved]] = [saver.editor, wording(saver).versions];
  /** @type {(span: Span) => string} */
  const inFull = (span) => {
    const details = [...summaryOf(span), ...(span.relations ?? []).map((one) => `${one.label} →`)];
    return text.name(span) + (details.length ? ` (${details.join(", ")})` : "");
  };
  /** @type {(marks: Marks) => string} */
  const named = ({ spans, disputes }) =>
    [...spans.map(inFull), ...disputes.map((span) => `a dispute over ${text.name(span)}`)].join(", ") || "nothing";
  return `${stored} ${named(theirs)}; ${unsaved} ${named(mine)}.`;
}

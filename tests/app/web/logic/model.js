// What should be stored: a mark is there unless someone took it away, and is not there unless someone added it.

import assert from "node:assert/strict";
import { linksIn } from "../../../../goldspan/app/web/assets/logic/details.js";
import { keyOf } from "../../../../goldspan/app/web/assets/logic/spans.js";

export const keysOf = ({ spans, disputes = [] }) =>
  [...spans.map(keyOf), ...disputes.map((one) => `dispute ${keyOf(one)}`)].sort();

const attributesOf = ({ spans }) =>
  spans.flatMap((span) => Object.entries(span.attributes ?? {}).map((one) => `${keyOf(span)} has ${one}`));

export const detailsOf = ({ spans }) =>
  [
    ...attributesOf({ spans }),
    ...linksIn(spans).map(({ source, target }) => `${keyOf(source)} knows ${keyOf(target)}`),
    ...spans.flatMap((span) => (span.disputed ?? []).map((one) => `${keyOf(span)} may have ${one.name} ${one.value}`)),
  ].sort();

export class Model {
  // For each document and mark: whether each author, when they last touched it, wanted it there.
  #wishes = new Map();

  // Without `withAttributes`, they are not checked: at the desk, the server adds those that win a vote.
  constructor(stored, withAttributes) {
    this.keysOf = (marks) => [...keysOf(marks), ...(withAttributes ? attributesOf(marks) : [])];
    this.stored = stored;
    for (const document of stored.keys()) this.#wishes.set(document, new Map());
  }

  // An author who `seesAll` that others have done overrules them.
  note(document, author, before, after, seesAll) {
    const [old, now, wishes] = [this.keysOf(before), this.keysOf(after), this.#wishes.get(document)];
    for (const key of [...old, ...now].filter((one) => old.includes(one) !== now.includes(one))) {
      wishes.set(key, { ...(seesAll ? {} : wishes.get(key)), [author]: now.includes(key) });
    }
  }

  // Where two authors wanted opposite things unknown to each other, either may hold.
  check(document, marks) {
    const [old, now, wishes] = [this.keysOf(this.stored.get(document)), this.keysOf(marks), this.#wishes.get(document)];
    for (const key of new Set([...old, ...now, ...wishes.keys()])) {
      const wanted = Object.values(wishes.get(key) ?? { nobody: old.includes(key) });
      assert.ok(
        wanted.includes(now.includes(key)),
        `${document}: ${key} is ${now.includes(key) ? "there" : "gone"}, against ${JSON.stringify(wishes.get(key))}`,
      );
    }
    this.stored.set(document, marks);
    wishes.clear();
  }
}

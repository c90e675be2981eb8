// A document's words and lines. Offsets are UTF-16 units here; the server converts them.

import { pieces, samePlace } from "./spans.js";

const LONGEST_BLOCK = 2000;
const LONGEST_QUOTE = 60;
const GRAPHEMES = new Intl.Segmenter();

// The first index below `count` for which `holds`, which must hold for all after it.
/** @param {number} count @param {(index: number) => boolean} holds */
export function firstWhere(count, holds) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export class Text {
  /** @param {string} string @param {number[]} edges The start and end of each word. */
  constructor(string, edges) {
    this.string = string;
    this.edges = edges;
    this.count = edges.length / 2;
  }

  /** @param {number} index @returns {Place} */
  word(index) {
    const at = 2 * Math.max(0, Math.min(index, this.count - 1));
    return { start: this.edges[at] ?? 0, end: this.edges[at + 1] ?? 0 };
  }

  /** @param {number} count */
  fromCodePoints(count) {
    return [...this.string].slice(0, count).join("").length;
  }

  /** @param {number} offset */
  after(offset) {
    return firstWhere(this.count, (index) => this.edges[2 * index + 1] > offset);
  }

  /** @param {number} offset */
  before(offset) {
    return firstWhere(this.count, (index) => this.edges[2 * index] >= offset) - 1;
  }

  /** @param {number} offset */
  wordAt(offset) {
    const [next, last] = [this.word(this.after(offset)), this.word(this.before(offset))];
    return next.start <= offset || last.end < offset ? next : last;
  }

  // Null if the range touches no word.
  /** @param {Place} range */
  snapped({ start, end }) {
    const [first, last] = [this.after(start), this.before(end)];
    return first <= last ? { start: this.word(first).start, end: this.word(last).end } : null;
  }

  // Without white space at its edges. Null if nothing is left.
  /** @param {Place} range */
  trimmed({ start, end }) {
    const words = this.string.slice(start, end);
    const first = end - words.trimStart().length;
    return words.trim() ? { start: first, end: first + words.trim().length } : null;
  }

  // Where a range's start or end goes with one step, of a word or of a character.
  /** @param {Edge} edge @param {number} offset @param {number} direction @param {boolean} fine @returns {number} */
  step(edge, offset, direction, fine) {
    if (fine) {
      const next = GRAPHEMES.segment(this.string).containing(direction > 0 ? offset : offset - 1);
      if (!next) return offset;
      const moved = next.index + (direction > 0 ? next.segment.length : 0);
      const isOnBlank = /\s/.test(this.string[edge === "end" ? moved - 1 : moved] ?? "");
      return isOnBlank ? this.step(edge, moved, direction, fine) : moved;
    }
    const index =
      edge === "end" ? this.after(offset - Number(direction < 0)) : this.before(offset + Number(direction > 0));
    const isOnIt = (edge === "end") === direction > 0;
    const moved = this.word(isOnIt ? index : index + direction)[edge];
    return (moved - offset) * direction > 0 ? moved : offset;
  }

  /** @param {Place} span */
  quote(span) {
    return pieces(span)
      .map(({ start, end }) => this.string.slice(start, end))
      .join(" ");
  }

  // A span as a message names it.
  /** @param {Span} span */
  name(span) {
    const letters = [...this.quote(span)];
    return `${span.label} “${letters.slice(0, LONGEST_QUOTE).join("")}${letters.length > LONGEST_QUOTE ? "…" : ""}”`;
  }

  // Other places with the same words, and not inside longer ones.
  /** @param {Place} span */
  *mentions(span) {
    const words = this.quote(span);
    for (let start = this.string.indexOf(words); start >= 0; start = this.string.indexOf(words, start + words.length)) {
      const place = { start, end: start + words.length };
      const whole = this.snapped(place);
      if (whole && samePlace(whole, place)) yield place;
    }
  }

  /** @param {string} words @param {number} from */
  find(words, from) {
    const pattern = new RegExp(words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
    pattern.lastIndex = from;
    const match = pattern.exec(this.string) ?? pattern.exec(this.string);
    return match && { start: match.index, end: match.index + match[0].length };
  }

  // Lines, with a long one cut between words so that an edit redraws little.
  *blocks() {
    let start = 0;
    const breaks = this.string.matchAll(/\r\n|[\n\r\v\f\x85\u2028\u2029]|$/g);
    for (const { index: end, 0: ending } of breaks) {
      while (end - start > LONGEST_BLOCK) {
        const stop = this.string.slice(start, start + LONGEST_BLOCK).lastIndexOf(". ");
        const cut = this.word(this.after(start + (stop > 0 ? stop + 2 : LONGEST_BLOCK))).start;
        if (cut <= start || cut >= end) break;
        yield { start, end: cut };
        start = cut;
      }
      yield { start, end };
      start = end + ending.length;
    }
  }
}

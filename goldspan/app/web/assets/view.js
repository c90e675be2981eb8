// Draw the text and its spans. Only the lines that changed are drawn again.

import { el, fill } from "./dom.js";
import { keyOf, pieces, within } from "./logic/spans.js";
import { firstWhere } from "./logic/text.js";

/** @import { Text } from "./logic/text.js" */
/** @typedef {Layer & Place & {opens: boolean, closes: boolean}} LayerPart The part of a layer that is in one block. */

export const LANE_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56636f"];

/** @type {WeakMap<object, number>} */
const numbers = new WeakMap();
let lastNumber = 0;

// What a layer's drawing depends on. A tag belongs to just one span, and not to another that is like it.
/** @param {Layer} layer */
function stateOf({ span, classes, isTagged, lane }) {
  if (isTagged && !numbers.has(span)) numbers.set(span, ++lastNumber);
  return `${isTagged ? numbers.get(span) : keyOf({ label: "", ...span })} ${classes} ${lane}`;
}

/** @type {(node: Node) => number} */
const offsetOf = (node) => Number(/** @type {HTMLElement} */ (node).dataset.at);

export class View {
  // Which span each tag, grip and stretch of text belongs to.
  /** @type {WeakMap<Element, Span>} */
  owners = new WeakMap();

  /**
   * @param {HTMLElement} node @param {Text} text @param {(label: string) => string} colourOf
   * @param {(span: Span) => string} tagOf
   */
  constructor(node, text, colourOf, tagOf) {
    this.tagOf = tagOf;
    this.node = node;
    this.text = text;
    this.colourOf = colourOf;
    this.blocks = [...text.blocks()].map((block) => ({ ...block, drawn: "never", node: el(".line", { dir: "auto" }) }));
    const lines = document.createDocumentFragment();
    for (const block of this.blocks) {
      block.node.dataset.at = String(block.end);
      block.node.style.containIntrinsicBlockSize = `auto ${1 + Math.floor((block.end - block.start) / 100)}lh`;
      lines.append(block.node);
    }
    node.replaceChildren(lines);
    node.scrollTop = 0;
  }

  /** @param {number} offset */
  blockIndex(offset) {
    return Math.min(
      firstWhere(this.blocks.length, (at) => this.blocks[at].end >= offset),
      this.blocks.length - 1,
    );
  }

  /** @param {Layer[]} layers */
  draw(layers) {
    /** @type {LayerPart[][]} */
    const onBlock = this.blocks.map(() => []);
    for (const layer of layers) {
      for (const { start, end } of pieces(layer.span)) {
        const [first, last] = [this.blockIndex(start + 1), this.blockIndex(end)];
        for (let at = first; at <= last; at++) {
          onBlock[at].push({ ...layer, start, end, opens: at === first, closes: at === last });
        }
      }
    }
    this.blocks.forEach((block, at) => {
      const state = onBlock[at].map(stateOf).join();
      if (state !== block.drawn) fill(block.node, [...this.parts(block, onBlock[at])]);
      block.drawn = state;
    });
  }

  /** @param {Place} block @param {LayerPart[]} layers @returns {Generator<Child>} */
  *parts(block, layers) {
    /** @type {(offset: number) => number} */
    const clamp = (offset) => Math.max(block.start, Math.min(offset, block.end));
    const edges = [block, ...layers].flatMap(({ start, end }) => [clamp(start), clamp(end)]);
    const cuts = [...new Set(edges)].sort((a, b) => a - b);
    const tagged = layers.filter((one) => one.isTagged);
    for (const [index, start] of cuts.entries()) {
      const ending = tagged.filter((one) => one.closes && clamp(one.end) === start).reverse();
      yield ending.filter((one) => clamp(one.start) < start || !one.opens).map((one) => this.closing(one));
      yield tagged
        .filter((one) => one.opens && clamp(one.start) === start)
        .map((one) => this.piece(".grip", one, "start"));
      yield ending.filter((one) => clamp(one.start) === start && one.opens).map((one) => this.closing(one));
      const place = { start, end: cuts[index + 1] };
      if (place.end)
        yield this.stretch(
          place,
          layers.filter((one) => within(place, one)),
        );
    }
  }

  /** @param {LayerPart} layer */
  closing(layer) {
    const tag = this.piece(".tag", layer, "end");
    const label = this.tagOf(/** @type {Span} */ (layer.span));
    tag.dataset.label = label;
    tag.setAttribute("role", "img");
    tag.setAttribute("aria-label", label);
    return [
      this.piece(".grip", layer, "end"),
      tag,
      layer.classes.includes("linkable") && this.piece(".dot", layer, "end"),
    ];
  }

  /** @param {string} kind @param {LayerPart} layer @param {Edge} edge */
  piece(kind, layer, edge) {
    const span = /** @type {Span} */ (layer.span);
    const style = { "--colour": this.colourOf(span.label) };
    const node = el(`span${kind}.${edge}`, { "data-at": layer[edge], "data-edge": edge, style });
    node.className += ` ${layer.classes}`;
    this.owners.set(node, span);
    return node;
  }

  /** @param {Place} place @param {Layer[]} layers */
  stretch({ start, end }, layers) {
    const node = el("span", { "data-at": start }, this.text.string.slice(start, end));
    const tagged = layers.filter((one) => one.isTagged).map((one) => /** @type {Span} */ (one.span));
    const innermost = tagged.pop();
    node.className = layers.map((one) => one.classes).join(" ");
    if (innermost) {
      node.style.setProperty("--colour", this.colourOf(innermost.label));
      this.owners.set(node, innermost);
    }
    // Beneath the words: an underline for each enclosing span, or for each annotator who marked them.
    const rules = tagged.map((span) => this.colourOf(span.label));
    const lanes = layers.filter((one) => one.lane !== undefined);
    if (lanes.length)
      rules.splice(
        0,
        Infinity,
        ...LANE_COLOURS.map((colour, lane) => (lanes.some((one) => one.lane === lane) ? colour : "")),
      );
    const shadows = rules.flatMap((colour, depth) => [
      `0 ${4 * depth + 2}px 0 var(--paper)`,
      `0 ${4 * depth + 4}px 0 ${colour || "var(--paper)"}`,
    ]);
    node.style.boxShadow = shadows.slice(0, 2 * rules.findLastIndex(Boolean) + 2).join();
    return node;
  }

  /** @param {number} left @param {number} top */
  offsetAt(left, top) {
    const box = this.node.getBoundingClientRect();
    const [x, y] = [
      Math.max(box.left + 1, Math.min(left, box.right - 20)),
      Math.max(box.top + 1, Math.min(top, box.bottom - 1)),
    ];
    const caret = document.caretPositionFromPoint?.(x, y);
    const range = caret ? null : document.caretRangeFromPoint?.(x, y);
    const [node, offset = 0] = [caret?.offsetNode ?? range?.startContainer, caret?.offset ?? range?.startOffset];
    if (!node || !this.node.contains(node) || node === this.node) return null;
    return node.nodeType === Node.TEXT_NODE
      ? offsetOf(node.parentNode ?? node) + offset
      : offsetOf(node.childNodes[offset] ?? node);
  }

  // The box of the character at an offset, or of its line if it is a line break.
  /** @param {number} offset */
  boxAt(offset) {
    const block = this.blocks[this.blockIndex(offset + 1)];
    const stretch = [...block.node.children].findLast((one) => one.firstChild && offsetOf(one) <= offset);
    const [index, length] = stretch ? [offset - offsetOf(stretch), stretch.textContent.length] : [0, 0];
    if (!stretch?.firstChild || index >= length) return block.node.getBoundingClientRect();
    const range = new Range();
    range.setStart(stretch.firstChild, index);
    range.setEnd(stretch.firstChild, Math.min(index + 2, length));
    return range.getClientRects()[0] ?? range.getBoundingClientRect();
  }

  /** @param {number} offset */
  reveal(offset) {
    const [box, pane] = [this.boxAt(offset), this.node.getBoundingClientRect()];
    if (box.top < pane.top + 16 || box.bottom > pane.bottom - 40) {
      this.node.scrollTop += box.top - pane.top - pane.height / 3;
    }
  }

  /** @param {number} offset */
  isRightToLeft(offset) {
    return this.blocks[this.blockIndex(offset + 1)].node.matches(":dir(rtl)");
  }

  // The word of the next row, up or down, that is nearest to this one.
  /** @param {Place} word @param {number} direction */
  wordBeside(word, direction) {
    const [from, text] = [this.boxAt(word.start), this.text];
    let [best, row, gap] = [word, NaN, Infinity];
    for (let at = text.after(word.start) + direction; at >= 0 && at < text.count; at += direction) {
      const box = this.boxAt(text.word(at).start);
      if (Math.abs(box.top - from.top) < from.height / 2) continue;
      if (Number.isNaN(row)) row = box.top;
      if (Math.abs(box.top - row) > from.height / 2) break;
      if (Math.abs(box.left - from.left) < gap) [best, gap] = [text.word(at), Math.abs(box.left - from.left)];
    }
    return best;
  }
}

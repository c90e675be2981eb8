// Draw the text and its spans. Only the lines that changed are drawn again.

import { el, fill } from "./dom.js";
import { firstWhere, pieces, within } from "./text.js";

export const LANE_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56636f"];

const numbers = new WeakMap();
let lastNumber = 0;
const numberOf = (span) => numbers.get(span) ?? (numbers.set(span, ++lastNumber), lastNumber);

export class View {
  // Which span each tag, grip and stretch of text belongs to.
  owners = new WeakMap();

  constructor(node, text, colourOf) {
    Object.assign(this, { node, text, colourOf });
    this.blocks = [...text.blocks()].map((block) => ({ ...block, drawn: null, node: el(".line", { dir: "auto" }) }));
    const lines = document.createDocumentFragment();
    for (const block of this.blocks) {
      block.node.dataset.at = block.end;
      block.node.style.containIntrinsicBlockSize = `auto ${1 + Math.floor((block.end - block.start) / 100)}lh`;
      lines.append(block.node);
    }
    node.replaceChildren(lines);
    node.scrollTop = 0;
  }

  blockIndex(offset) {
    return Math.min(firstWhere(this.blocks.length, (at) => this.blocks[at].end >= offset), this.blocks.length - 1);
  }

  // A layer is {span, classes}, with `isTagged` or `lane` for the two kinds of annotation.
  draw(layers) {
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
      const state = onBlock[at].map((one) => `${numberOf(one.span)} ${one.classes}`).join();
      if (state !== block.drawn) fill(block.node, [...this.parts(block, onBlock[at])]);
      block.drawn = state;
    });
  }

  *parts(block, layers) {
    const clamp = (offset) => Math.max(block.start, Math.min(offset, block.end));
    const edges = [block, ...layers].flatMap(({ start, end }) => [clamp(start), clamp(end)]);
    const cuts = [...new Set(edges)].sort((a, b) => a - b);
    const tagged = layers.filter((one) => one.isTagged);
    for (const [index, start] of cuts.entries()) {
      const ending = tagged.filter((one) => one.closes && clamp(one.end) === start).reverse();
      yield ending.filter((one) => clamp(one.start) < start || !one.opens).map((one) => this.closing(one));
      yield tagged.filter((one) => one.opens && clamp(one.start) === start).map((one) => this.piece(".grip", one, "start"));
      yield ending.filter((one) => clamp(one.start) === start && one.opens).map((one) => this.closing(one));
      const place = { start, end: cuts[index + 1] };
      if (place.end) yield this.stretch(place, layers.filter((one) => within(place, one)));
    }
  }

  closing(layer) {
    const tag = this.piece(".tag", layer, "end");
    Object.assign(tag.dataset, { label: layer.span.label });
    tag.setAttribute("role", "img");
    tag.setAttribute("aria-label", layer.span.label);
    return [this.piece(".grip", layer, "end"), tag];
  }

  piece(kind, layer, edge) {
    const style = { "--colour": this.colourOf(layer.span.label) };
    const node = el(`span${kind}.${edge}`, { "data-at": layer[edge], "data-edge": edge, style });
    node.className += ` ${layer.classes}`;
    this.owners.set(node, layer.span);
    return node;
  }

  stretch({ start, end }, layers) {
    const node = el("span", { "data-at": start }, this.text.string.slice(start, end));
    const tagged = layers.filter((one) => one.isTagged);
    node.className = layers.map((one) => one.classes).join(" ");
    if (tagged.length) {
      node.style.setProperty("--colour", this.colourOf(tagged.at(-1).span.label));
      this.owners.set(node, tagged.at(-1).span);
    }
    // Beneath the words: an underline for each enclosing span, or for each annotator who marked them.
    const rules = tagged.slice(0, -1).map((one) => this.colourOf(one.span.label));
    const lanes = layers.filter((one) => one.lane !== undefined);
    if (lanes.length) rules.splice(0, Infinity, ...LANE_COLOURS.map((colour, lane) => lanes.some((one) => one.lane === lane) && colour));
    const shadows = rules.flatMap((colour, depth) => [
      `0 ${4 * depth + 2}px 0 var(--paper)`,
      `0 ${4 * depth + 4}px 0 ${colour || "var(--paper)"}`,
    ]);
    node.style.boxShadow = shadows.slice(0, 2 * rules.findLastIndex(Boolean) + 2).join();
    return node;
  }

  offsetAt(x, y) {
    const box = this.node.getBoundingClientRect();
    [x, y] = [Math.max(box.left + 1, Math.min(x, box.right - 20)), Math.max(box.top + 1, Math.min(y, box.bottom - 1))];
    const caret = document.caretPositionFromPoint?.(x, y) ?? document.caretRangeFromPoint?.(x, y);
    const [node, offset] = [caret?.offsetNode ?? caret?.startContainer, caret?.offset ?? caret?.startOffset];
    if (!this.node.contains(node) || node === this.node) return null;
    if (node.nodeType === Node.TEXT_NODE) return Number(node.parentNode.dataset.at) + offset;
    return Number((node.childNodes[offset] ?? node).dataset.at);
  }

  // The box of the character at an offset, or of its line if it is a line break.
  boxAt(offset) {
    const block = this.blocks[this.blockIndex(offset + 1)];
    const stretch = [...block.node.children].findLast((one) => one.firstChild && one.dataset.at <= offset);
    const index = offset - stretch?.dataset.at;
    if (!(index < stretch?.firstChild.length)) return block.node.getBoundingClientRect();
    const range = new Range();
    range.setStart(stretch.firstChild, index);
    range.setEnd(stretch.firstChild, Math.min(index + 2, stretch.firstChild.length));
    return range.getClientRects()[0] ?? range.getBoundingClientRect();
  }

  reveal(offset) {
    const [box, pane] = [this.boxAt(offset), this.node.getBoundingClientRect()];
    if (box.top < pane.top + 16 || box.bottom > pane.bottom - 40) {
      this.node.scrollTop += box.top - pane.top - pane.height / 3;
    }
  }

  isRightToLeft(offset) {
    return this.blocks[this.blockIndex(offset + 1)].node.matches(":dir(rtl)");
  }

  // The word of the next row, up or down, that is nearest to this one.
  wordBeside(word, direction) {
    const [from, text] = [this.boxAt(word.start), this.text];
    let [best, row, gap] = [word, null, Infinity];
    for (let at = text.after(word.start) + direction; at >= 0 && at < text.count; at += direction) {
      const box = this.boxAt(text.word(at).start);
      if (Math.abs(box.top - from.top) < from.height / 2) continue;
      if (Math.abs(box.top - (row ??= box.top)) > from.height / 2) break;
      if (Math.abs(box.left - from.left) < gap) [best, gap] = [text.word(at), Math.abs(box.left - from.left)];
    }
    return best;
  }
}

// Draw each relation as an arrow above the words. One that leaves its row goes on from the margin of the other.

import { fill } from "../dom.js";
import { pieces } from "../logic/spans.js";

/** @import { View } from "../view.js" */
/** @typedef {Link & {classes: string}} Arc */
/** @typedef {{arc: Arc, top: number, from: number, to: number, starts: boolean, ends: boolean}} Stretch */

const LANES = 3;
const LANE_HEIGHT = 12;
const LETTER_WIDTH = 6;

/** @param {string} name @param {Record<string, string | number>} attributes @param {Child[]} children */
function svg(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  fill(node, children);
  return node;
}

export class Arcs {
  node = svg("svg", { class: "arcs", "aria-hidden": "true" });
  /** @type {Arc[]} */
  #arcs = [];
  /** @type {View | null} */
  #view = null;
  #frame = 0;
  /** @type {[Point, Point] | null} */
  #dragged = null;

  /** @param {HTMLElement} text */
  constructor(text) {
    text.addEventListener("scroll", () => this.#soon());
    new ResizeObserver(() => this.#soon()).observe(text);
  }

  /** @param {View} view @param {Arc[]} arcs */
  draw(view, arcs) {
    [this.#view, this.#arcs] = [view, arcs];
    this.#soon();
  }

  // The line of a relation that is being dragged.
  /** @param {[Point, Point] | null} line */
  drag(line) {
    this.#dragged = line;
    this.#soon();
  }

  #soon() {
    cancelAnimationFrame(this.#frame);
    if (this.#arcs.length || this.#dragged || this.node.firstChild)
      this.#frame = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const pane = view.node.getBoundingClientRect();
    this.node.setAttribute("viewBox", `${pane.left} ${pane.top} ${pane.width} ${pane.height}`);
    this.node.setAttribute("height", String(pane.height));
    const stretches = this.#arcs.flatMap((arc) => stretchesOf(arc, view, pane));
    /** @type {{top: number, lane: number, left: number, right: number}[]} */
    const taken = [];
    const drawn = stretches
      .sort((a, b) => Math.abs(a.to - a.from) - Math.abs(b.to - b.from))
      .map((one) => {
        const [middle, width] = [(one.from + one.to) / 2, Math.abs(one.to - one.from)];
        const reach = Math.max(width, one.arc.relation.label.length * LETTER_WIDTH) / 2;
        const [left, right] = [middle - reach, middle + reach];
        const crossed = taken.filter((it) => Math.abs(it.top - one.top) < 4 && it.left < right && left < it.right);
        let lane = 0;
        while (crossed.some((it) => it.lane === lane)) lane++;
        taken.push({ top: one.top, lane, left, right });
        return arrow(one, one.top - 8 - (lane % LANES) * LANE_HEIGHT);
      });
    const [from, to] = this.#dragged ?? [];
    // The selected span's come last, and so lie on top.
    drawn.sort((a, b) => Number(a.matches(".chosen")) - Number(b.matches(".chosen")));
    fill(this.node, drawn, from && to && svg("path", { class: "dragged", d: `M${from.x} ${from.y}L${to.x} ${to.y}` }));
  }
}

// The middle of the top of a span's first words, if they are near enough to be seen.
/** @param {Span} span @param {View} view @param {DOMRect} pane */
function anchorOf(span, view, pane) {
  const { start, end } = pieces(span)[0];
  const line = view.blocks[view.blockIndex(start + 1)].node.getBoundingClientRect();
  if (line.bottom < pane.top || line.top > pane.bottom) return null;
  const [first, last] = [view.boxAt(start), view.boxAt(end - 1)];
  const isOneRow = Math.abs(first.top - last.top) < first.height / 2;
  return { x: isOneRow ? (first.left + last.left) / 2 + 4 : first.left + 4, y: first.top };
}

/** @param {Arc} arc @param {View} view @param {DOMRect} pane @returns {Stretch[]} */
function stretchesOf(arc, view, pane) {
  const [from, to] = [arc.source, arc.target].map((span) => anchorOf(span, view, pane));
  // Arrows arrive beside where others leave.
  if (from && to && Math.abs(from.y - to.y) < 4)
    return [{ arc, top: from.y, from: from.x + 4, to: to.x - 4, starts: true, ends: true }];
  const isForwards = arc.source.start < arc.target.start !== view.isRightToLeft(arc.source.start);
  const [out, back] = isForwards ? [pane.right - 24, pane.left + 8] : [pane.left + 8, pane.right - 24];
  return [
    ...(from ? [{ arc, top: from.y, from: from.x + 4, to: out, starts: true, ends: false }] : []),
    ...(to ? [{ arc, top: to.y, from: back, to: to.x - 4, starts: false, ends: true }] : []),
  ];
}

/** @param {Stretch} stretch @param {number} level */
function arrow({ arc, top, from, to, starts, ends }, level) {
  const bend = Math.sign(to - from) * Math.min(6, Math.abs(to - from) / 2);
  const rise = starts ? `M${from} ${top}V${level + 4}Q${from} ${level} ${from + bend} ${level}` : `M${from} ${level}`;
  const fall = ends ? `H${to - bend}Q${to} ${level} ${to} ${level + 4}V${top}` : `H${to}`;
  // A label stays near its span, and not half way to the margin.
  const near = starts ? from + Math.sign(to - from) * 60 : to - Math.sign(to - from) * 60;
  const x = (starts && ends) || Math.abs(to - from) < 120 ? (from + to) / 2 : near;
  return svg(
    "g",
    { class: `arc ${arc.classes}` },
    svg("path", { d: rise + fall }),
    ends && !arc.classes.includes("undirected") && svg("path", { class: "head", d: `M${to - 3} ${top - 5}h6l-3 6z` }),
    svg("text", { x, y: level + 3 }, arc.relation.label),
  );
}

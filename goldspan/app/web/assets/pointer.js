// The mouse: drag or double-click to add, drag a bracket to resize, press a tag to relabel, right-click to delete.
// Drag a dot to relate its span to another, and drag with Shift to add or take out a fragment.

/** @import { Editor } from "./logic/editor.js" */
/** @import { View } from "./view.js" */
/** @typedef {Point & {editor: Editor, view: View, from: number, span?: Span, edge?: Edge, hasMoved?: boolean, isLink?: boolean}} Drag */

const STILL = 4;
const SCROLL_MARGIN = 24;
// A click redraws the words under the pointer, after which browsers send no `dblclick`.
const DOUBLE_CLICK = 500;

/** @type {(event: MouseEvent, from: Point) => boolean} */
const hasMoved = (event, from) => Math.hypot(event.clientX - from.x, event.clientY - from.y) > STILL;

/** @param {Drag} drag @param {MouseEvent} event */
function rangeTo({ editor, view, from, edge }, event) {
  const offset = view.offsetAt(event.clientX, event.clientY);
  if (offset === null || offset === from) return null;
  const range = { start: Math.min(from, offset), end: Math.max(from, offset) };
  if (edge && range[edge] !== offset) return null;
  return event.altKey ? range : editor.text.snapped(range);
}

/**
 * @param {HTMLElement} node
 * @param {() => {editor: Editor, view: View} | null | undefined} current
 * @param {object} tell
 * @param {(editor: Editor, at: Point) => void} tell.openLabels
 * @param {(line: [Point, Point] | null) => void} tell.linking
 * @param {(editor: Editor, target: Span | undefined, at: Point) => void} tell.linked Without a target after a click.
 */
export function followPointer(node, current, { openLabels, linking, linked }) {
  /** @type {Drag | null} */
  let drag = null;
  /** @type {(Drag & {time: number}) | null} */
  let click = null;
  /** @type {(event: MouseEvent) => boolean} */
  const isSecondClick = (event) =>
    Boolean(
      click &&
        click.editor === current()?.editor &&
        event.timeStamp - click.time < DOUBLE_CLICK &&
        !hasMoved(event, click),
    );

  node.addEventListener("pointerdown", (event) => {
    const { editor, view } = current() ?? {};
    const target = /** @type {HTMLElement} */ (event.target);
    if (!editor || !view || event.button || event.ctrlKey || (target === node && event.offsetX > node.clientWidth))
      return;
    const [span, at] = [view.owners.get(target), { x: event.clientX, y: event.clientY }];
    if (span && target.matches(".tag")) {
      event.preventDefault();
      editor.select(span, { isChosen: false });
      return openLabels(editor, at);
    }
    const edge = target.matches(".grip") ? /** @type {Edge} */ (target.dataset.edge) : undefined;
    const from = span && edge ? span[edge === "end" ? "start" : "end"] : view.offsetAt(at.x, at.y);
    if (from === null) return;
    drag = { ...at, editor, view, span, edge, from, isLink: target.matches(".dot") };
    node.setPointerCapture(event.pointerId);
    if (span && drag.isLink) editor.select(span, { isChosen: false });
  });

  node.addEventListener("pointermove", (event) => {
    if (!drag || !(drag.hasMoved || hasMoved(event, drag))) return;
    drag.hasMoved = true;
    const { top, bottom } = node.getBoundingClientRect();
    if (event.clientY > bottom - SCROLL_MARGIN) node.scrollTop += 12;
    if (event.clientY < top + SCROLL_MARGIN) node.scrollTop -= 12;
    if (drag.isLink) linking([drag, { x: event.clientX, y: event.clientY }]);
    else drag.editor.select(rangeTo(drag, event), { isChosen: false });
  });

  /** @param {Drag} link @param {Point} at */
  function endLink({ editor, view, span, hasMoved }, at) {
    const target = view.owners.get(document.elementFromPoint(at.x, at.y) ?? node);
    linking(null);
    if (!hasMoved || (target && target !== span)) linked(editor, hasMoved ? target : undefined, at);
  }

  node.addEventListener("pointerup", (event) => {
    if (!drag) return;
    const { editor, span, edge, from } = drag;
    const [range, isSecond] = [drag.hasMoved && rangeTo(drag, event), isSecondClick(event)];
    if (drag.isLink) endLink(drag, { x: event.clientX, y: event.clientY });
    else if (event.shiftKey && !edge) editor.toggleWords(range || editor.text.wordAt(from));
    else if (range && span && edge) {
      editor.select(span, { isChosen: false });
      editor.resize({ [edge]: range[edge] });
    } else if (range) editor.add(range);
    else if (isSecond && !edge) editor.addWord(editor.text.wordAt(from));
    else editor.select(span ?? editor.text.wordAt(from), { reveal: false });
    click = range || isSecond ? null : { ...drag, time: event.timeStamp };
    drag = null;
  });

  node.addEventListener("pointercancel", () => {
    drag = null;
    linking(null);
  });

  // A deleted span's tag goes with it, which may bring the next span under the pointer.
  let deleted = { x: 0, y: 0, time: -Infinity };
  node.addEventListener("contextmenu", (event) => {
    if (event.timeStamp - deleted.time < DOUBLE_CLICK && !hasMoved(event, deleted)) return event.preventDefault();
    const span = current()?.view.owners.get(/** @type {HTMLElement} */ (event.target));
    // A long touch is not a wish to delete.
    if (!span || /** @type {PointerEvent} */ (event).pointerType === "touch") return;
    event.preventDefault();
    deleted = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    current()?.editor.remove(span);
  });
}

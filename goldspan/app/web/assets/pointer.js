// The mouse: drag to add, drag a bracket to resize, press a tag to relabel, right-click to delete.

const STILL = 4;
const SCROLL_MARGIN = 24;

export function followPointer(node, current, openLabels) {
  let drag = null;

  const rangeTo = (event) => {
    const { view, text } = current();
    const offset = view.offsetAt(event.clientX, event.clientY);
    if (offset === null || offset === drag.from) return null;
    const range = { start: Math.min(drag.from, offset), end: Math.max(drag.from, offset) };
    if (drag.edge && range[drag.edge] !== offset) return null;
    return event.altKey ? range : text.snapped(range);
  };

  node.addEventListener("pointerdown", (event) => {
    const editor = current();
    if (!editor || event.button || event.ctrlKey || event.offsetX > node.clientWidth) return;
    const [span, { classList, dataset }] = [editor.view.owners.get(event.target), event.target];
    // What follows is a new gesture, unless it names the span that was just drawn.
    if (!classList.contains("tag")) editor.last = null;
    if (classList.contains("tag")) {
      event.preventDefault();
      editor.select(span, { reveal: false });
      return openLabels({ x: event.clientX, y: event.clientY });
    }
    const edge = classList.contains("grip") && dataset.edge;
    const from = edge ? span[edge === "end" ? "start" : "end"] : editor.view.offsetAt(event.clientX, event.clientY);
    if (from === null) return;
    drag = { span, edge, from, x: event.clientX, y: event.clientY };
    node.setPointerCapture(event.pointerId);
  });

  node.addEventListener("pointermove", (event) => {
    if (!drag || !(drag.hasMoved ||= Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > STILL)) return;
    const { top, bottom } = node.getBoundingClientRect();
    node.scrollTop += 12 * ((event.clientY > bottom - SCROLL_MARGIN) - (event.clientY < top + SCROLL_MARGIN));
    current().select(rangeTo(event), { reveal: false });
  });

  node.addEventListener("pointerup", (event) => {
    if (!drag) return;
    const editor = current();
    const range = drag.hasMoved && rangeTo(event);
    if (range && drag.edge) {
      editor.select(drag.span, { reveal: false });
      editor.resize({ [drag.edge]: range[drag.edge] });
    } else if (range) editor.add(range);
    else editor.select(drag.span ?? editor.text.wordAt(drag.from), { reveal: false });
    drag = null;
  });

  node.addEventListener("pointercancel", () => (drag = null));
  node.addEventListener("dblclick", () => current()?.range && current().add(current().range));
  node.addEventListener("contextmenu", (event) => {
    const span = current()?.view.owners.get(event.target);
    if (!span) return;
    event.preventDefault();
    current().remove(span);
  });
}

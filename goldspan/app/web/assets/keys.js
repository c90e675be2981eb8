// The keyboard. Letters and digits belong to the labels, so commands use the other keys.

/** @import { Editor } from "./logic/editor.js" */
/** @import { View } from "./view.js" */

export const HELP = [
  ["← → ↑ ↓", "Move by word or row"],
  ["Tab, Shift+Tab", "Next or last span"],
  [". ,", "Next or last doubtful span, or dispute"],
  ["/", "Go to some words"],
  ["A label's key", "Add a span on the selected words, or relabel the selected span"],
  ["Space", "Choose a label by name"],
  ["Delete, Backspace", "Delete the span"],
  ["Shift+← →", "Select more words, or move the span's end"],
  ["Ctrl+Shift+← →", "Move the start"],
  ["with Alt", "By character, not by word"],
  ["=", "Do the same at every mention"],
  ["-", "Link the span to another: by a relation, or as one entity"],
  ["+, Shift+drag", "Add the selected words to the last span as a fragment, or take them out of it"],
  ["Ctrl+Z, Ctrl+Shift+Z", "Undo, redo"],
  ["Esc", "Select nothing; again, leave the text"],
  ["Drag, double-click", "Add a span with the present label; with Alt, by character"],
  ["Drag a bracket", "Resize"],
  ["Press a tag", "Relabel"],
  ["Right-click", "Delete"],
];

const MAY_BE_HELD = ["ArrowDown", "ArrowUp", "Tab", ".", ","];

// On a layout without Latin letters, a key stands for what it would be on one that has them.
/** @param {KeyboardEvent} event */
function hotkeyOf(event) {
  const typed = event.key.toLowerCase();
  const isForeign = /^\p{L}$/u.test(typed) || (/^Digit/.test(event.code) && event.shiftKey);
  const key = /^[a-z0-9]$/.test(typed) ? typed : isForeign && event.code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase();
  return key ? `${event.shiftKey ? "shift+" : ""}${key}` : "";
}

// Returns what to do, or nothing if the key is the browser's. `commands` are the page's own.
/**
 * @param {KeyboardEvent} event @param {Editor} editor @param {View} view @param {Commands} commands
 * @param {(attribute: AttributeType) => void} setAttribute
 */
export function commandFor(event, editor, view, commands, setAttribute) {
  const { key, shiftKey, altKey } = event;
  const isAltGr = event.getModifierState("AltGraph");
  const control = (event.ctrlKey || event.metaKey) && !isAltGr;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const direction = (key === "ArrowRight") !== view.isRightToLeft(editor.place?.start ?? 0) ? 1 : -1;
    if (shiftKey) return () => editor.stretch(direction, { atStart: control, fine: altKey });
    return !altKey && !control && (() => editor.move(direction));
  }
  const hotkey = hotkeyOf(event);
  /** @type {Commands} */
  const history = { z: () => editor.undo(), "shift+z": () => editor.redo(), y: () => editor.redo() };
  if (control) return history[hotkey];
  if (altKey && !isAltGr) return;
  /** @type {(direction: number) => void} */
  const moveRow = (direction) =>
    editor.place ? editor.select(view.wordBeside(editor.text.wordAt(editor.place.start), direction)) : editor.move(1);
  const label = editor.guideline.labels.find((one) => one.hotkey === hotkey);
  const attribute = editor.guideline.attributes.find((one) => one.hotkey === hotkey);
  /** @type {Commands} */
  const all = {
    ArrowDown: () => moveRow(1),
    ArrowUp: () => moveRow(-1),
    Tab: () => editor.jump(editor.marks.spans, shiftKey ? -1 : 1),
    Delete: () => editor.remove(),
    Backspace: () => editor.remove(),
    "=": () => editor.everyMention(),
    "+": () => editor.toggleWords(),
    ...commands,
  };
  const act =
    all[key] ?? (label && (() => editor.chooseLabel(label.name))) ?? (attribute && (() => setAttribute(attribute)));
  const isHeld = event.repeat && !MAY_BE_HELD.includes(key);
  return (key in all || label || attribute) && isHeld ? () => {} : act;
}

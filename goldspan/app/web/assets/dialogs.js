// What opens over the text: the label menu, the search box, the question form and the help.

import { button, el, fill, kbd } from "./dom.js";
import { HELP } from "./keys.js";

export const keyName = (hotkey) => hotkey.replace("shift+", "⇧").toUpperCase();
export const labelRow = (label) => [el("span.name", {}, label.name), label.hotkey && kbd(keyName(label.hotkey))];

function open(root, kind, name, children, at) {
  const dialog = el(`dialog.${kind}`, { "aria-label": name }, children);
  // At once, and not on the `close` event: the next key may come before that does.
  dialog.leave = () => {
    dialog.close();
    dialog.remove();
    root.querySelector(".text")?.focus({ preventScroll: true });
  };
  dialog.addEventListener("cancel", dialog.leave);
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.leave());
  root.append(dialog);
  dialog.showModal();
  if (at) {
    const { width, height } = dialog.getBoundingClientRect();
    const left = at.x + width + 16 < innerWidth ? at.x + 12 : at.x - width - 12;
    dialog.style.margin = `${Math.max(8, Math.min(at.y, innerHeight - height - 8))}px auto auto ${left}px`;
  }
  return dialog;
}

// A label is chosen when the mouse button is released over it, so one press and slide is enough.
export function labelMenu(root, editor, at) {
  const [list, input] = [el(".choices", { role: "listbox" }), el("input", { placeholder: "Label", "aria-label": "Label" })];
  let [found, index] = [[], 0];
  const choose = (label) => {
    dialog.leave();
    editor.chooseLabel(label.name);
  };
  const show = () => {
    const typed = input.value.toLowerCase();
    const place = (label) => label.name.toLowerCase().indexOf(typed);
    found = [...editor.labels.values()].filter((label) => place(label) >= 0).sort((a, b) => place(a) - place(b));
    index = (index + found.length) % found.length || 0;
    fill(list, found.map((label, at) => el(".label", {
      role: "option",
      "aria-selected": at === index && "true",
      style: { "--colour": label.colour },
      on: { pointerup: () => choose(label) },
    }, labelRow(label))));
    list.children[index]?.scrollIntoView({ block: "nearest" });
  };
  input.addEventListener("input", () => ((index = 0), show()));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (step) (index += step), show();
    else if (found[index]) choose(found[index]);
  });
  show();
  const dialog = open(root, "menu", "Labels", el("div", {}, input, list), at);
}

export function finder(root, editor) {
  const input = el("input", { placeholder: "Go to…  ↓ for the next", "aria-label": "Go to", dir: "auto" });
  let from = editor.place?.start ?? 0;
  const seek = () => {
    const match = input.value && editor.text.find(input.value, from);
    input.setAttribute("aria-invalid", Boolean(input.value && !match));
    if (match) editor.select(editor.text.snapped(match) ?? match);
    return match;
  };
  input.addEventListener("input", seek);
  input.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown") (from = seek()?.end ?? 0), seek();
    if (event.key !== "Enter") return;
    event.preventDefault();
    dialog.leave();
    const { range, marks } = editor;
    const span = range && marks.spans.findLast((one) => one.start === range.start && one.end === range.end);
    if (span) editor.select(span);
  });
  const dialog = open(root, "finder", "Go to", el("div", {}, input));
}

export function questionForm(root, about, send) {
  const input = el("input", { placeholder: "Your question", "aria-label": "Your question", maxlength: 2000, dir: "auto" });
  const problem = el("p.problem");
  const submit = () => input.value.trim() && send(input.value).then(dialog.leave, (error) => fill(problem, error.message));
  input.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), submit()));
  const dialog = open(root, "form", "Ask the curator", el("div", {},
    el("h3", {}, "Ask the curator"),
    el("p", {}, about ? ["About ", el("q", { dir: "auto" }, about.slice(0, 200))] : "About the whole document"),
    input, problem, button("Send", "↵", submit, "primary"),
  ));
}

export function help(root, own) {
  const rows = [...own, ...HELP].map(([keys, does]) => [el("dt", {}, keys), el("dd", {}, does)]);
  open(root, "form", "Keys", el("div", {}, el("h3", {}, "Keys and gestures"), el("dl", {}, rows)));
}

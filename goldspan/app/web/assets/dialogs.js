// What opens over the text: the label menu, the search box, the question form and the help.

import { button, el, fill, quoted } from "./dom.js";
import { HELP } from "./keys.js";
import { labelRow } from "./label_panel.js";

/** @import { Editor } from "./logic/editor.js" */
/** @typedef {{row: Child, colour?: string, choose(): void}} MenuOption */

/** @type {(name: string, more?: object) => HTMLInputElement} */
const field = (name, more) =>
  /** @type {HTMLInputElement} */ (el("input", { placeholder: name, "aria-label": name, dir: "auto", ...more }));

/** @param {HTMLElement} input @param {Commands} commands */
function onKeys(input, commands) {
  input.addEventListener("keydown", (event) => {
    // While a word is being composed, the keys are the input method's.
    if (!Object.hasOwn(commands, event.key) || event.isComposing) return;
    event.preventDefault();
    commands[event.key]();
  });
}

export class Dialogs {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;

  /** @param {HTMLElement} root @param {() => void} entered Called when Enter has closed a dialog. */
  constructor(root, entered) {
    this.root = root;
    this.entered = entered;
  }

  get isOpen() {
    return Boolean(this.#dialog?.isConnected);
  }

  // At once, and not on the `close` event: the next key may come before that does.
  #close() {
    this.#dialog?.close();
    this.#dialog?.remove();
    /** @type {HTMLElement | null} */ (this.root.querySelector(".text"))?.focus({ preventScroll: true });
  }

  // A form stays, since it may hold a question that is half typed.
  closeMenus() {
    if (!this.#dialog?.matches(".form")) this.#close();
  }

  /** @param {string} kind @param {string} name @param {Child} children @param {Point} [at] */
  #open(kind, name, children, at) {
    const dialog = /** @type {HTMLDialogElement} */ (
      el(`dialog.${kind}`, { "aria-label": name }, el("div", {}, children))
    );
    this.#close();
    this.#dialog = dialog;
    dialog.addEventListener("cancel", () => this.#close());
    dialog.addEventListener("pointerdown", (event) => event.target === dialog && this.#close());
    this.root.append(dialog);
    dialog.showModal();
    if (!at) return;
    const { width, height } = dialog.getBoundingClientRect();
    const left = at.x + width + 16 < innerWidth ? at.x + 12 : at.x - width - 12;
    // On a narrow screen it can't stand beside the pointer, and must not open under it.
    const top = left < 0 ? at.y + 16 : Math.min(at.y, innerHeight - height - 8);
    dialog.style.margin = `${Math.max(8, top)}px auto auto ${Math.max(8, left)}px`;
    dialog.style.maxHeight = `${innerHeight - Math.max(8, top) - 8}px`;
  }

  // An option is chosen when the mouse button is released over it, so one press and slide is enough.
  /** @param {string} name @param {(query: string) => MenuOption[] | Promise<MenuOption[]>} find @param {Point} [at] */
  menu(name, find, at) {
    const [list, input] = [el(".choices", { role: "listbox" }), field(name)];
    /** @type {MenuOption[]} */
    let found = [];
    let index = 0;
    // An answer that is still on its way. Enter waits for it, so that it chooses among what was typed.
    /** @type {Promise<void> | null} */
    let awaited = null;
    /** @param {MenuOption} option */
    const choose = (option) => {
      this.#close();
      option.choose();
    };
    /** @param {number} wanted */
    const show = (wanted, options = found) => {
      [found, index] = [options, (wanted + options.length) % options.length || 0];
      /** @type {(option: MenuOption, row: number) => HTMLElement} */
      const draw = (option, row) =>
        el(
          option.colour ? ".label" : ".label.uncoloured",
          {
            role: "option",
            "aria-selected": row === index,
            style: { "--colour": option.colour ?? "" },
            on: { pointerup: () => choose(option) },
          },
          option.row,
        );
      fill(list, found.map(draw));
      list.children[index]?.scrollIntoView({ block: "nearest" });
    };
    const search = () => {
      const [query, options] = [input.value, find(input.value)];
      if (Array.isArray(options)) return show(0, options);
      awaited = options.then(
        (answer) => (query === input.value ? show(0, answer) : undefined),
        (error) => {
          show(0, []);
          fill(list, el("p.problem", {}, error.message));
        },
      );
    };
    input.addEventListener("input", search);
    onKeys(input, {
      ArrowDown: () => show(index + 1),
      ArrowUp: () => show(index - 1),
      Enter: async () => {
        if (awaited) await awaited;
        if (found[index] && input.isConnected) choose(found[index]);
        this.entered();
      },
    });
    search();
    this.#open("menu", `${name}s`, [input, list], at);
  }

  /** @param {Editor} editor @param {Point} [at] */
  labelMenu(editor, at) {
    /** @param {string} query */
    const find = (query) => {
      /** @type {(label: Label) => number} */
      const place = (label) => label.name.toLowerCase().indexOf(query.toLowerCase());
      return editor.guideline.labels
        .filter((label) => place(label) >= 0)
        .sort((a, b) => place(a) - place(b))
        .map((label) => ({ row: labelRow(label), colour: label.colour, choose: () => editor.chooseLabel(label.name) }));
    };
    this.menu("Label", find, at);
  }

  /** @param {string} name @param {string} value @param {(value: string) => void} set */
  textForm(name, value, set) {
    const input = field(name, { value, maxlength: 2000 });
    const submit = () => {
      this.#close();
      if (input.value.trim() !== value) set(input.value.trim());
      this.entered();
    };
    onKeys(input, { Enter: submit });
    this.#open("menu", name, [input, button("Set", "↵", submit, "primary")]);
    input.select();
  }

  /** @param {Editor} editor */
  finder(editor) {
    const input = field("Go to", { placeholder: "Go to…  ↓ for the next" });
    let from = editor.place?.start ?? 0;
    const seek = () => {
      const match = input.value ? editor.text.find(input.value, from) : null;
      input.setAttribute("aria-invalid", String(Boolean(input.value && !match)));
      if (match) editor.select(editor.text.snapped(match) ?? match);
      return match;
    };
    input.addEventListener("input", seek);
    onKeys(input, {
      ArrowDown: () => {
        from = seek()?.end ?? 0;
        seek();
      },
      Enter: () => {
        this.#close();
        const span = editor.range && editor.spanOn(editor.range);
        if (span) editor.select(span);
        this.entered();
      },
    });
    this.#open("finder", "Go to", input);
  }

  /** @param {string | null} about @param {(question: string) => Promise<void>} send */
  questionForm(about, send) {
    const [input, problem] = [field("Your question", { maxlength: 2000 }), el("p.problem")];
    const submit = async () => {
      if (input.readOnly || !input.value.trim()) return;
      input.readOnly = true;
      try {
        await send(input.value);
        if (input.isConnected) this.#close();
        this.entered();
      } catch (error) {
        fill(problem, /** @type {Error} */ (error).message);
        input.readOnly = false;
      }
    };
    onKeys(input, { Enter: submit });
    this.#open("form", "Ask the curator", [
      el("h3", {}, "Ask the curator"),
      el("p", {}, about ? ["About ", quoted(about.slice(0, 200))] : "About the whole document"),
      [input, problem, button("Send", "↵", submit, "primary")],
    ]);
  }

  /** @param {string[][]} own The page's own keys. */
  help(own) {
    const rows = [...own, ...HELP].map(([keys, does]) => [el("dt", {}, keys), el("dd", {}, does)]);
    this.#open("form", "Keys", [el("h3", {}, "Keys and gestures"), el("dl", {}, rows)]);
  }
}

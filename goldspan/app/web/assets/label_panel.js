// Beside the text: the list of labels, and the guideline's rules for one of them.

import { button, el, kbd, update } from "./dom.js";

/** @type {(hotkey: string) => string} */
export const keyName = (hotkey) => hotkey.replace("shift+", "⇧").toUpperCase();

/** @type {(label: Label) => Child} */
export const labelRow = ({ name, hotkey }) => [el("span.name", {}, name), hotkey && kbd(keyName(hotkey))];

/** @type {(rules: RuleLists) => HTMLElement} */
const ruleList = ({ positive, negative }) =>
  el(
    "ul",
    {},
    Object.entries({ positive, negative }).map(([kind, rules]) =>
      rules.map((rule) => el(`li.${kind}`, { dir: "auto" }, rule)),
    ),
  );

export class LabelPanel {
  #list = el(".labels");
  #rules = el(".rules");

  /** @param {(label: string) => void} pick @param {HTMLElement} between What stands between the two. */
  constructor(pick, between) {
    this.pick = pick;
    this.node = el("aside", {}, this.#list, between, this.#rules);
  }

  /** @param {Guideline} guideline @param {string} name The label to describe. */
  draw(guideline, name) {
    update(this.#list, [guideline], () => guideline.labels.map((label) => this.#button(label)));
    update(this.#rules, [guideline, name], () => {
      this.#press(name);
      const label = guideline.labels.find((one) => one.name === name);
      return [
        el("h4", {}, name),
        el("p", { dir: "auto" }, label?.description ?? "The guideline has no such label."),
        label && [
          ruleList(label.rules),
          el(
            "p.examples",
            {},
            label.examples.map((example) => el("code", { dir: "auto" }, example)),
          ),
        ],
        el("h4", {}, "For all labels"),
        ruleList(guideline.rules),
        el("a", { href: "/handbook", target: "_blank" }, "The whole guideline"),
      ];
    });
  }

  /** @param {Label} label */
  #button(label) {
    const node = button(labelRow(label), "", () => this.pick(label.name), "label");
    node.style.cssText = `--colour: ${label.colour}; --depth: ${label.ancestors.length}`;
    return Object.assign(node, { title: label.description, value: label.name });
  }

  /** @param {string} name */
  #press(name) {
    const list = this.#list;
    for (const node of list.querySelectorAll("button")) {
      node.setAttribute("aria-pressed", String(node.value === name));
      if (node.value === name)
        list.scrollTop = Math.max(
          Math.min(list.scrollTop, node.offsetTop - 8),
          node.offsetTop + 36 - list.clientHeight,
        );
    }
  }
}

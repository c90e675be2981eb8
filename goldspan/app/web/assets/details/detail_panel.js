// Beside the text: the selected span's attributes, codes, relations and other mentions.

import { button, el, quoted, update } from "../dom.js";
import { keyName } from "../label_panel.js";
import * as details from "../logic/details.js";
import { plural } from "../logic/words.js";

/** @import { Editor } from "../logic/editor.js" */
/** @import { DetailActions } from "./detail_actions.js" */

export class DetailPanel {
  node = el(".details");

  /** @param {DetailActions} actions */
  constructor(actions) {
    this.actions = actions;
  }

  /** @param {Editor} editor */
  draw(editor) {
    const { span, marks, guideline } = editor;
    update(this.node, [span, span && marks, guideline], () => {
      const rows = span ? [this.#attributes(editor, span), this.#codes(editor, span), this.#links(editor, span)] : [];
      return span && rows.flat().some(Boolean) && [el("h4", { dir: "auto" }, editor.text.name(span)), rows];
    });
  }

  /** @param {Editor} editor @param {Span} span @returns {Child[]} */
  #attributes(editor, span) {
    const { attributes } = editor.guideline;
    const declared = attributes.filter(({ labels }) => labels.includes(span.label));
    const others = Object.entries(attributes.length ? (span.attributes ?? {}) : {});
    /** @type {(name: string, value?: AttributeValue) => Changes} */
    const set = (name, value) => details.setAttribute(span, name, value);
    /** @type {(node: HTMLElement, isOn: boolean) => HTMLElement} */
    const pressed = (node, isOn) => Object.assign(node, { ariaPressed: String(isOn) });
    return [
      ...declared.map((attribute) => {
        const { name, values, text, hotkey, description } = attribute;
        const value = span.attributes?.[name];
        const words = text && value ? `${name}: ${value}` : name;
        const own = button(words, hotkey ? keyName(hotkey) : "", () => this.actions.attribute(editor, attribute));
        const choices = values.map((one) =>
          pressed(
            button(one, "", () => editor.revise(set(name, one !== value && one))),
            one === value,
          ),
        );
        return el(".detail", { title: description }, values.length ? own : pressed(own, Boolean(value)), choices);
      }),
      ...others
        .filter(([name]) => !declared.some((one) => one.name === name))
        .map(([name, value]) => removable(editor, `${name}: ${value}`, () => set(name))),
    ];
  }

  /** @param {Editor} editor @param {Span} span @returns {Child[]} */
  #codes(editor, span) {
    return [
      ...(span.codes ?? []).map((code) =>
        removable(editor, `${code.system} ${code.value} ${code.name ?? ""}`, () => details.removeCode(span, code)),
      ),
      editor.guideline.codes.some(({ labels }) => labels.includes(span.label)) &&
        button("Add a code", ";", () => this.actions.codes(editor)),
    ];
  }

  /** @param {Editor} editor @param {Span} span @returns {Child[]} */
  #links(editor, span) {
    const { spans } = editor.marks;
    const mentions = details.otherMentions(spans, span).length;
    return [
      ...details.linksIn(spans).map((link) => {
        const [arrow, other] = link.source === span ? ["→", link.target] : ["←", link.source];
        const words = [`${link.relation.label} ${arrow} `, quoted(editor.text.quote(other))];
        return [link.source, link.target].includes(span) && removable(editor, words, () => details.unrelate(link));
      }),
      mentions > 0 &&
        removable(editor, `One entity with ${plural(mentions, "other mention")}`, () =>
          details.unlinkMention(spans, span),
        ),
      editor.guideline.relations.length > 0 && button("Add a relation", "-", () => this.actions.relations(editor)),
    ];
  }
}

/** @param {Editor} editor @param {Child} words @param {() => Changes} remove */
function removable(editor, words, remove) {
  const cross = button("×", "", (event) => event.detail > 1 || editor.revise(remove()), "remove");
  return el(".detail", {}, el("span", { dir: "auto" }, words), Object.assign(cross, { ariaLabel: "Remove" }));
}

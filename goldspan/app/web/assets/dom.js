// Make elements. Strings only ever become text nodes, so a document is never read as HTML.

/** @type {WeakMap<Element, unknown[]>} */
const drawnFrom = new WeakMap();

/**
 * @param {string} tag A name, classes or both, as in "span.badge".
 * @param {{on?: Record<string, (event: MouseEvent) => unknown>, style?: Record<string, string>, [name: string]: unknown}} options
 * @param {Child[]} children
 */
export function el(tag, { on = {}, style = {}, ...attributes } = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name || "div");
  if (classes.length) node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value || value === 0) node.setAttribute(key, String(value));
  }
  for (const [key, value] of Object.entries(style)) node.style.setProperty(key, value);
  for (const [type, listener] of Object.entries(on))
    node.addEventListener(type, /** @type {EventListener} */ (listener));
  fill(node, children);
  return node;
}

/** @param {Child} child @returns {(Node | string)[]} */
const flat = (child) => (Array.isArray(child) ? child.flatMap(flat) : child ? [child] : []);

/** @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...flat(children));
}

// Fill a node again only if its sources have changed. A button that is replaced while pressed loses the click.
/** @param {Element} node @param {unknown[]} sources @param {() => Child} make */
export function update(node, sources, make) {
  const last = drawnFrom.get(node);
  if (last?.length === sources.length && last.every((one, at) => one === sources[at])) return;
  drawnFrom.set(node, sources);
  fill(node, make());
}

/** @type {(key: string) => HTMLElement} */
export const kbd = (key) => el("kbd", { "aria-hidden": "true" }, key);
/** @type {(words: string) => HTMLElement} */
export const quoted = (words) => el("q", { dir: "auto" }, words);

// A click must not take the focus from the text, or Enter would press the button again.
/** @param {Child} words @param {string} key @param {(event: MouseEvent) => unknown} act */
export function button(words, key, act, kind = "plain") {
  /** @type {Record<string, (event: MouseEvent) => unknown>} */
  const on = { click: act, mousedown: (event) => event.preventDefault() };
  return el(`button.${kind}`, { type: "button", on }, words, key && kbd(key));
}

// A button whose click changes what is under the pointer, so that a double click must count once.
/** @type {typeof button} */
export const decidingButton = (words, key, act, kind) =>
  button(words, key, (event) => event.detail > 1 || act(event), kind);

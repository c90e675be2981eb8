// Make elements. Strings only ever become text nodes, so a document is never read as HTML.

export function el(tag, { on = {}, style = {}, ...attributes } = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name || "div");
  if (classes.length) node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value || value === 0) node.setAttribute(key, value);
  }
  for (const [key, value] of Object.entries(style)) node.style.setProperty(key, value);
  for (const [type, listener] of Object.entries(on)) node.addEventListener(type, listener);
  fill(node, children);
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export const kbd = (key) => el("kbd", { "aria-hidden": "true" }, key);

// A click must not take the focus from the text, or Enter would press the button again.
export function button(words, key, act, kind = "plain") {
  const on = { click: () => act(), mousedown: (event) => event.preventDefault() };
  return el(`button.${kind}`, { type: "button", on }, words, key && kbd(key));
}

export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

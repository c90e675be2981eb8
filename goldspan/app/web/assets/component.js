// The Streamlit component. It only mounts the editor, whose modules the app's own routes serve.

/** @param {{parentElement: HTMLElement & {endEditor?: () => void}, data: PageData}} component */
export default function ({ parentElement, data }) {
  const stop = new AbortController();
  const root = parentElement.appendChild(document.createElement("div"));
  root.className = "goldspan";
  import(`${location.origin}/editor/${data.page}.js`).then((module) => {
    const [Page] = Object.values(module);
    if (!stop.signal.aborted) new Page(root, data, stop.signal).session.start(data.document);
  });
  // Streamlit calls this again when the data change, without ending the last call.
  parentElement.endEditor?.();
  parentElement.endEditor = () => {
    stop.abort();
    root.remove();
  };
  return parentElement.endEditor;
}

"""Label Studio's editor in Chromium, used as an annotator uses it."""

# Where the words first stand outside a span, after the selected span if there is one.
_EDGES = """(words) => {
  const walker = document.createTreeWalker(
    document.querySelector('.lsf-htx-richtext'), NodeFilter.SHOW_TEXT);
  walker.currentNode = document.querySelector('.htx-highlight.__active') ?? walker.root;
  for (let node; node = walker.nextNode();) {
    const at = node.parentElement.closest('.htx-highlight') ? -1 : node.data.indexOf(words);
    if (at < 0) continue;
    const range = document.createRange();
    range.setStart(node, at);
    range.setEnd(node, at + words.length);
    const box = range.getBoundingClientRect();
    return [box.left, box.right, box.top + box.height / 2];
  }
}"""


class Editor:
    def __init__(self, page, account, escapes=True):
        self.page, self._escapes = page, escapes
        page.goto(f"{account.url}/user/login/")
        page.fill("#email", account.email)
        page.fill("#password", account.password)
        page.click("button[type=submit]")
        page.wait_for_url(lambda url: "login" not in url)

    def open(self, link):
        self.page.goto(link)
        self.page.wait_for_selector(".lsf-htx-richtext .htx-highlight")

    def highlights(self):
        return self.page.locator(".lsf-htx-richtext .htx-highlight").all_inner_texts()

    def add(self, words, hotkey):
        self._press(hotkey)
        left, right, y = self.page.evaluate(_EDGES, words)
        self._drag(left + 1, y, right - 1, y)
        self._deselect()

    def relabel(self, words, hotkey):
        self._select(words)
        self._press(hotkey)
        self._deselect()

    def delete(self, words):
        self._select(words)
        self._press("Backspace")

    def extend(self, words, through):
        self._select(words)
        handle = self.page.locator(".__active .__resize_right").bounding_box()
        _, right, y = self.page.evaluate(_EDGES, through)
        self._drag(
            handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2, right - 1, y
        )
        self._deselect()

    def finish(self, button="submit"):
        with self.page.expect_response(
            lambda r: "annotations" in r.url and r.request.method == "POST"
        ):
            self.page.click(f"[data-testid=bottombar-{button}-button]")

    def _deselect(self):
        if self._escapes:
            self._press("Escape")

    def _select(self, words):
        self.page.locator(".lsf-htx-richtext .htx-highlight", has_text=words).first.click()
        self.page.wait_for_selector(".htx-highlight.__active")
        self.page.wait_for_timeout(300)

    def _press(self, key):
        self.page.keyboard.press(key)
        self.page.wait_for_timeout(300)

    def _drag(self, x, y, to_x, to_y):
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(to_x, to_y, steps=8)
        self.page.mouse.up()
        self.page.wait_for_timeout(300)

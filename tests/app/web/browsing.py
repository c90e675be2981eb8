"""Run the real app, and use it as a person does."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import expect

from tests.support import GOLDSPAN, lacking

expect.set_options(timeout=60_000)

VIEWPORT = {"width": 1440, "height": 1000}

# The address bar's menus take a second for each window. This list replaces Playwright's own, so it
# also has the features that would ask outside hosts.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,DialMediaRouteProvider,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate"
)
_CHROMIUM_OPTIONS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={_FEATURES_OFF}",
]

# The place on screen of a character's left or right edge, found without the editor's own code.
_POINT = """([words, occurrence, atEnd]) => {
  const walker = document.createTreeWalker(document.querySelector('.text'), NodeFilter.SHOW_TEXT);
  const characters = [];
  let all = '';
  for (let node; node = walker.nextNode(); all += node.data)
    for (let at = 0; at < node.length; at++) characters.push([node, at]);
  let start = -1;
  for (let n = 0; n <= occurrence; n++) start = all.indexOf(words, start + 1);
  const [node, at] = characters[atEnd ? start + words.length - 1 : start];
  const range = new Range();
  range.setStart(node, at);
  range.setEnd(node, at + 1);
  const pane = document.querySelector('.text'), edges = pane.getBoundingClientRect();
  let box = range.getBoundingClientRect();
  if (box.top < edges.top + 40 || box.bottom > edges.bottom - 70)
    pane.scrollTop += box.top - edges.top - 200;
  box = range.getBoundingClientRect();
  const isRight = atEnd !== node.parentNode.matches(':dir(rtl)');
  return [isRight ? box.right - 1 : box.left + 1, box.top + box.height / 2];
}"""


def launch(playwright, name="chromium"):
    if name == "firefox":
        # This channel drives an ordinary Firefox, through WebDriver BiDi.
        program = shutil.which("firefox-esr") or lacking("Firefox ESR is not installed")
        return playwright.firefox.launch(channel="moz-firefox", executable_path=program)
    program = shutil.which("chromium") or playwright.chromium.executable_path
    if not Path(program).exists():
        lacking("Chromium is not installed")
    return playwright.chromium.launch(executable_path=program, args=_CHROMIUM_OPTIONS)


class App:
    def __init__(self, folder, *options):
        self.folder, self._options, self._port = folder, options, 0
        self.start()

    def start(self):
        command = [*GOLDSPAN, "serve", "--port", self._port, "-p", self.folder, *self._options]
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        )
        self.url = self.process.stdout.readline().split()[3]
        self._port = self.url.rpartition(":")[2]

    def close(self):
        self.process.terminate()
        self.process.communicate()

    @contextmanager
    def client(self, name=None, password="", **options):
        with httpx.Client(base_url=self.url, timeout=120, trust_env=False, **options) as client:
            if name:
                answer = client.post("/sign-in", data={"name": name, "password": password})
                assert answer.status_code == 303, answer.text
            yield client


class Visitor:
    def __init__(self, page, app):
        self.page, self.app, self.faults = page, app, []
        page.set_default_timeout(60_000)
        own = (app.url, "data:", "blob:")
        self._listeners = {
            "pageerror": lambda error: self.faults.append(error),
            "request": lambda one: one.url.startswith(own) or self.faults.append(one.url),
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def leave(self):
        """Return the tab, without this visit's listeners, routes, cookies or stored data."""
        page = self.page
        page.goto("about:blank")
        for event, listener in self._listeners.items():
            page.remove_listener(event, listener)
        page.unroute_all()
        page.context.clear_cookies()
        session = page.context.new_cdp_session(page)
        session.send("Storage.clearDataForOrigin", {"origin": self.app.url, "storageTypes": "all"})
        session.detach()
        page.set_viewport_size(VIEWPORT)
        return page

    def sign_in(self, name, password=None):
        self.page.goto(f"{self.app.url}/sign-in")
        self.page.get_by_label("Name").fill(name)
        if password:
            self.page.get_by_label("Password").fill(password)
        self.click("Sign in")
        return self

    def go(self, path):
        self.page.goto(f"{self.app.url}/{path}")

    def switch_to(self, path, title):
        """As the browser's Back button does it, which is quicker than loading the app again."""
        move = "history.pushState({}, '', path); dispatchEvent(new PopStateEvent('popstate'))"
        self.page.evaluate(f"path => {{ {move} }}", f"/{path}")
        expect(self.page).to_have_title(title)
        expect(self.page.locator('[data-test-script-state="notRunning"]')).to_be_visible()

    def click(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def sees(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible()

    def is_at(self, document_id):
        root = self.page.locator(".goldspan:not([aria-busy])")
        expect(root).to_have_attribute("data-document", document_id)
        return self

    def is_saved(self):
        expect(self.page.locator(".goldspan .state")).to_have_text("Saved")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def reads(self):
        """Wait long enough that the next Enter is not taken for a slip."""
        self.page.wait_for_timeout(750)
        return self

    def find(self, words, occurrence=0):
        self.press("/")
        self.page.keyboard.insert_text(words)
        self.press(*["ArrowDown"] * occurrence, "Enter")

    def point(self, words, occurrence=0, at_end=False):
        return self.page.evaluate(_POINT, [words, occurrence, at_end])

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def drag_over(self, words, occurrence=0):
        self.point(words, occurrence)
        end = self.point(words, occurrence, at_end=True)
        self.drag(self.point(words, occurrence), end)

    def middle(self, selector):
        (element := self.page.locator(selector)).scroll_into_view_if_needed()
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def relabel(self, selector, label):
        """Press the tag, slide to the label, and let go."""
        self.page.mouse.move(*self.middle(selector))
        self.page.mouse.down()
        self.page.mouse.move(*self.middle(f'[role=option]:has(.name:text-is("{label}"))'))
        self.page.mouse.up()

    def tags(self):
        return self.page.locator(".text .tag").evaluate_all("all => all.map(t => t.dataset.label)")

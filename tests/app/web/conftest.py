from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.app.web.browsing import VIEWPORT, App, Visitor, launch


@pytest.fixture(scope="module")
def browser(request):
    name = getattr(request, "param", "chromium")
    with sync_playwright() as playwright, closing(launch(playwright, name)) as browser:
        yield browser


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda folder, *options: stack.enter_context(closing(App(folder, *options)))


@pytest.fixture(scope="module")
def spare_tabs(browser):
    """Emptied tabs, each in a window of its own. One that has shown the app loads it far sooner."""
    return []


@pytest.fixture
def visit(browser, spare_tabs):
    """Open a window, or a tab `beside` another. No page may fail, or load from elsewhere."""
    visitors, firsts = [], []

    def open_(app, beside=None):
        if beside:
            page = beside.page.context.new_page()
        else:
            options = {"viewport": VIEWPORT, "ignore_https_errors": True}
            page = spare_tabs.pop() if spare_tabs else browser.new_context(**options).new_page()
        visitors.append(Visitor(page, app))
        firsts.extend([] if beside else visitors[-1:])
        return visitors[-1]

    yield open_
    for visitor in reversed(visitors):
        if visitor in firsts and browser.browser_type.name == "chromium":
            spare_tabs.append(visitor.leave())
        else:
            (visitor.page.context if visitor in firsts else visitor.page).close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []

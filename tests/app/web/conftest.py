from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.app.web.browsing import App, Visitor, launch


@pytest.fixture(scope="module")
def browser(request):
    name = getattr(request, "param", "chromium")
    with sync_playwright() as playwright, closing(launch(playwright, name)) as browser:
        yield browser


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda folder, *options: stack.enter_context(closing(App(folder, *options)))


@pytest.fixture
def visit(browser):
    """Open a window, or a tab `beside` another. No page may fail, or load from elsewhere."""
    visitors = []

    def open_(app, beside=None):
        options = {"viewport": {"width": 1440, "height": 1000}, "ignore_https_errors": True}
        context = beside.page.context if beside else browser.new_context(**options)
        visitors.append(Visitor(context.new_page(), app))
        return visitors[-1]

    yield open_
    for context in browser.contexts:
        context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []

import httpx
import pytest
from playwright.sync_api import sync_playwright

from tests.app.web.browsing import launch
from tests.integrations.label_studio.editor import Editor


@pytest.fixture
def api(label_studio):
    """The server's API, without goldspan's client."""
    account = label_studio.account
    headers = {"Authorization": f"Token {account.token}"}
    with httpx.Client(
        base_url=account.url, headers=headers, timeout=120, trust_env=False
    ) as client:
        yield client


@pytest.fixture
def editor(label_studio):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1500, "height": 1600})
        page.set_default_timeout(90_000)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        yield Editor(page, label_studio.account)
        browser.close()
    own = (label_studio.account.url, "data:", "blob:")
    assert [url for url in asked if not url.startswith(own)] == []

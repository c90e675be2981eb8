import os

import httpx
import pytest

from goldspan.app.server.http_server import running
from tests.integrations.inception.fake import FakeInception

LIVE_URL = os.environ.get("GOLDSPAN_TEST_INCEPTION_URL")


@pytest.fixture
def fake():
    return FakeInception({"lead": "sé:cret", "ana": "a", "ben": "b"})


@pytest.fixture
def aero(fake, monkeypatch):
    """The API of a live server if one is named, or else of the fake, without goldspan's client.

    A live one needs the users ana and ben, and the lead's account in the usual variables.
    """
    with running(fake.app, "127.0.0.1", 0) as (url, _):
        monkeypatch.setenv("INCEPTION_URL", LIVE_URL or url)
        if not LIVE_URL:
            monkeypatch.setenv("INCEPTION_USERNAME", "lead")
            monkeypatch.setenv("INCEPTION_PASSWORD", fake.passwords["lead"])
        with httpx.Client(
            base_url=f"{LIVE_URL or url}/api/aero/v1",
            auth=(os.environ["INCEPTION_USERNAME"], os.environ["INCEPTION_PASSWORD"]),
            timeout=120,
            trust_env=False,
        ) as client:
            yield client

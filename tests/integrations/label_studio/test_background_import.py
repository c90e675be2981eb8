"""Against a FAKE of the editions that import in the background, which can't be installed."""

import httpx
import pytest

from goldspan import GoldspanError
from goldspan.integrations.label_studio import client


@pytest.fixture
def importing(monkeypatch):
    def import_tasks(states):
        def answer(request):
            if request.method == "POST":
                return httpx.Response(201, json={"import": 7})
            assert request.url.path == "/api/projects/3/imports/7/"
            return httpx.Response(200, json={"status": states.pop(0), "error": "Ana vino"})

        fake = httpx.Client(base_url="http://127.0.0.1", transport=httpx.MockTransport(answer))
        monkeypatch.setattr(client, "open_client", lambda *_: fake)
        monkeypatch.setattr(client, "_POLL_SECONDS", 0)
        client.LabelStudio("http://127.0.0.1", "t").import_tasks(
            3, [{"data": {"text": "Ana vino"}}]
        )

    return import_tasks


def test_an_import_is_waited_for(importing):
    importing(states := ["created", "in_progress", "completed"])
    assert states == []


def test_one_that_fails_or_never_ends_is_an_error_without_the_text(importing, monkeypatch):
    with pytest.raises(GoldspanError, match="failed to import") as error:
        importing(["created", "failed"])
    assert "Ana" not in str(error.value)
    monkeypatch.setattr(client, "IMPORT_SECONDS", -1)
    with pytest.raises(GoldspanError, match="has not finished its import 7"):
        importing(["in_progress"])

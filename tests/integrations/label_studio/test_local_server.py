import socket
from pathlib import Path

import httpx
import pytest

from goldspan import GoldspanError
from goldspan.integrations.label_studio.local_account import account_file
from goldspan.integrations.label_studio.local_server import local_server
from tests.support import lacking


def test_it_listens_on_loopback_only(label_studio):
    if not Path("/proc/net/tcp").exists():
        lacking("listening sockets are read from /proc")
    port = httpx.URL(label_studio.account.url).port
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{port:04X}")]
    assert listening == [f"0100007F:{port:04X}"]


def test_sign_up_is_closed(label_studio):
    with httpx.Client(base_url=label_studio.account.url, trust_env=False, timeout=60) as http:
        http.get("/user/login/")
        form = {"email": "stranger@example.org", "password": "a long password 1"}
        form["csrfmiddlewaretoken"] = http.cookies["csrftoken"]
        assert http.post("/user/signup/", data=form).status_code == 403


def test_its_analytics_are_off(label_studio):
    page = httpx.get(f"{label_studio.account.url}/user/login/", trust_env=False).text
    assert "collect_analytics = false" in page and "googletagmanager" not in page


def test_its_secrets_are_private_and_not_in_its_log(label_studio):
    assert account_file().stat().st_mode & 0o077 == 0
    log = label_studio.log.read_text()
    assert label_studio.account.token not in log and label_studio.account.password not in log


def test_a_second_server_on_the_same_data_is_refused(label_studio):
    with pytest.raises(GoldspanError, match="running already"), local_server(0, print):
        pass


def test_a_busy_port_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("GOLDSPAN_LABEL_STUDIO_DATA", str(tmp_path))
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        pytest.raises(GoldspanError, match="in use"),
        local_server(busy.getsockname()[1], print),
    ):
        pass

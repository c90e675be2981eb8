import json
import math
import os
import shutil
import socket
import subprocess
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product

import httpx
import pytest

from goldspan import GoldspanError, preannotate, train
from goldspan.preannotators.llm.backends import chat_server
from goldspan.preannotators.llm.llm_settings import LlmSettings
from tests.support import NAMES, add_marked, lacking, marked, wait_for

KEY = "a-key-for-the-tests"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def llama_server(model_file):
    if not (program := shutil.which("llama-server")):
        lacking("llama.cpp's llama-server is not on the PATH")
    port = free_port()
    command = [program, "-m", model_file, "--host", "127.0.0.1", "--port", str(port), "-c", "4096"]
    environment = os.environ | {"LLAMA_API_KEY": KEY}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(600):
                with suppress(httpx.TransportError):
                    if httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success:
                        break
                assert process.poll() is None
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.fixture(autouse=True)
def _key_and_short_pauses(monkeypatch):
    monkeypatch.setenv(chat_server.KEY_VARIABLE, KEY)
    monkeypatch.setattr(chat_server, "FIRST_PAUSE_SECONDS", 0.01)


@pytest.mark.parametrize("method", ["inline", "json", "verify", "free"])
def test_a_real_server_answers_by_each_method(llama_server, project, method):
    add_marked(project, "a", *(f"Name: <PER>{name}</PER> (año 2)" for name in NAMES[1:6]))
    [new] = add_marked(project, None, "Name: Ana (año 2)", split="new")
    settings = {"url": llama_server, "method": method, "instructions": "brief"}
    # At its usual weight, `verify` isn't asked about a rule's span.
    train(project, "llm", "a", settings=settings | ({"weight": 1} if method == "verify" else {}))
    assert not preannotate(project, "llm", "llm", split="new").failed
    assert marked(project, "llm", new)[0][0] == "Ana"
    assert 0 < project.spans("llm", new)[0].confidence < 1
    assert not any(KEY.encode() in f.read_bytes() for f in project.folder.rglob("*") if f.is_file())


def test_a_real_server_s_grammar_holds_awkward_text_and_nested_labels(llama_server, new_project):
    project = new_project("mapa")
    add_marked(project, None, 'Ñ "🙂" \\ e\u0301 [x|y]\r\n王 Ana')
    settings = {"url": llama_server, "method": "inline", "instructions": "brief", "max_tokens": 999}
    assert preannotate(project, "llm", "llm", settings=settings).documents == 1


def test_a_real_server_s_truncated_answer_and_wrong_key_are_failures(
    llama_server, project, monkeypatch
):
    [new] = add_marked(project, None, "Ana vive en Lugo.")
    settings = {"url": f"{llama_server}/v1/", "max_tokens": 2}
    assert "cut off" in preannotate(project, "llm", "llm", settings=settings).failed[new]
    monkeypatch.setenv(chat_server.KEY_VARIABLE, "another")
    with pytest.raises(GoldspanError, match=chat_server.KEY_VARIABLE):
        preannotate(project, "llm", "llm", settings=settings)
    with pytest.raises(GoldspanError, match="name one of its models"):
        preannotate(project, "llm", "llm", settings=settings | {"model": "another.gguf"})
    assert project.spans("llm", new) is None


@pytest.fixture(scope="module")
def ollama(model_file, tmp_path_factory):
    if not (program := shutil.which("ollama")):
        lacking("Ollama is not on the PATH")
    home, address = tmp_path_factory.mktemp("ollama"), f"127.0.0.1:{free_port()}"
    environment = os.environ | {"HOME": str(home), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    (home / "Modelfile").write_text(f"FROM {model_file}\nPARAMETER num_thread 1")
    quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, "serve"], **quiet) as process:
        try:
            wait_for(lambda: not subprocess.run([program, "list"], **quiet).returncode)
            subprocess.run([program, "create", "small"], cwd=home, check=True, **quiet)
            yield f"http://{address}"
        finally:
            process.terminate()


def test_a_real_ollama_answers_without_thinking(ollama, project, monkeypatch):
    add_marked(project, "a", *(f"Name: <PER>{name}</PER> (año 2)" for name in NAMES[1:6]))
    [new] = add_marked(project, None, "Name: Ana (año 2)", split="new")
    train(project, "llm", "a", settings={"url": ollama, "instructions": "brief"})
    assert not preannotate(project, "llm", "llm", split="new").failed
    assert marked(project, "llm", new)[0][0] == "Ana"
    assert 0 < project.spans("llm", new)[0].confidence < 1
    server = chat_server.ChatServer(ollama, LlmSettings())
    assert server._without_thinking == {"reasoning_effort": "none"}


def test_a_real_ollama_s_copy_of_a_cloud_model_is_refused(ollama, project):
    """It is never asked, and its host is a closed port of this machine."""
    remote = {"model": "plain", "from": "big", "remote_host": f"http://127.0.0.1:{free_port()}"}
    with httpx.Client(base_url=ollama, trust_env=False) as api:
        api.post("/api/create", json=remote | {"stream": False}).raise_for_status()
        with pytest.raises(GoldspanError, match="is a cloud model"):
            preannotate(project, "llm", "llm", settings={"url": ollama, "model": "plain"})
        api.request("DELETE", "/api/delete", json={"model": "plain"}).raise_for_status()


class FakeServer(BaseHTTPRequestHandler):
    """For the faults that a real server won't show on demand. It plays its `script` in order."""

    def do_GET(self):
        listing = {"data": [self.server.model]}
        self.answer(200, listing) if self.path == "/v1/models" else self.answer(404, {})

    def do_POST(self):
        self.server.asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        step = self.server.script.pop(0)
        self.server.times.append(time.monotonic())
        step(self)

    def answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


def says(content, reason="stop", **more):
    choice = {"message": {"content": content, **more}, "finish_reason": reason}
    return lambda handler: handler.answer(200, {"choices": [choice]})


def fails(status, **headers):
    return lambda handler: handler.answer(status, {"error": "on Ana"}, **headers)


ANA = says('{"mentions": [{"text": "Ana", "label": "per"}, {"text": "Zoe", "label": "per"}]}')


@pytest.fixture
def fake(project):
    with ThreadingHTTPServer(("127.0.0.1", 0), FakeServer) as httpd:
        threading.Thread(target=httpd.serve_forever, args=[0.01], daemon=True).start()

        def play(*script, project=project, listed=None, **settings):
            httpd.script, httpd.times, httpd.model = list(script), [], listed or {"id": "m"}
            settings["url"] = f"http://127.0.0.1:{httpd.server_port}/v1"
            return preannotate(project, "llm", "llm", settings=settings), httpd

        yield play
        httpd.shutdown()


def test_passing_faults_are_retried_after_the_pause_that_is_asked_for(fake, project):
    [new] = add_marked(project, None, "Vino Ana.")
    hangs, drops = (lambda _: time.sleep(1.5)), (lambda _: None)
    report, httpd = fake(fails(429, Retry_After="1"), hangs, drops, ANA, timeout=1)
    assert marked(project, "llm", new) == [("Ana", "PER")]
    assert list(report.notes.values()) == [1]
    assert httpd.times[1] - httpd.times[0] >= 1


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([fails(503)] * 4, "answered 503"),
        ([fails(400)], "answered 400"),
        ([fails(307, Location="/elsewhere")], "answered 307"),
        ([fails(200)], "not a chat completion"),
        ([says(None, refusal="No.")], "refused"),
        ([says('{"mentions": []}', "content_filter")], "refused"),
        ([says("I won't list Ana.")], "grammar"),
    ],
)
def test_a_fault_is_a_recorded_failure_that_quotes_nothing(fake, project, script, cause):
    [new] = add_marked(project, None, "Vino Ana.")
    report, httpd = fake(*script)
    assert cause in report.failed[new] and "Ana" not in report.failed[new]
    assert (project.spans("llm", new), httpd.script) == (None, [])


@pytest.mark.parametrize("name", ["big:120b-cloud", "big:Cloud"])
def test_a_cloud_model_needs_leave_even_as_the_only_one(fake, project, name):
    add_marked(project, None, "Vino Ana.")
    with pytest.raises(GoldspanError, match="allow_remote"):
        fake(listed={"id": name})
    assert fake(ANA, listed={"id": name}, allow_remote=True)[0].documents == 1


def test_vllm_is_told_not_to_think_in_its_own_words(fake, project):
    add_marked(project, None, "Vino Ana.")
    asked = fake(ANA, listed={"id": "m", "owned_by": "vllm"})[1].asked
    assert asked["chat_template_kwargs"] == {"enable_thinking": False}
    assert "reasoning_effort" not in asked


@pytest.mark.parametrize(("spelt", "confidence"), [("Ana", 0.99), ("Eva", None)])
def test_only_the_tokens_that_spell_the_answer_give_its_confidence(
    fake, project, spelt, confidence
):
    [new] = add_marked(project, None, "Vino Ana.")
    before, after = '{"mentions": [{"text": "', '", "label": "per"}]}'
    thought = ("<think>Let me see who came, and from where.</think>", -2.6)
    tokens = [thought, (before, 0), (spelt, math.log(0.99)), (after, 0), ("<|im_end|>", -1)]
    choice = {"message": {"content": f"{before}Ana{after}"}, "finish_reason": "stop"}
    choice["logprobs"] = {"content": [{"token": one, "logprob": log} for one, log in tokens]}
    fake(lambda handler: handler.answer(200, {"choices": [choice]}))
    assert project.spans("llm", new)[0].confidence == confidence


def test_a_server_that_keeps_failing_stops_the_run(fake, project):
    add_marked(project, None, *(f"Vino Ana {number}." for number in range(20)))
    with pytest.raises(GoldspanError, match="8 requests in a row"):
        fake(*[fails(503)] * 20, retries=0, concurrency=1)


def test_a_wrapped_name_without_its_parent_is_not_lost(fake, files, new_project):
    guideline = "name: two\nlabels: [{name: PER}, {name: LOC, parent: PER}]"
    project = new_project(files({"g.yaml": guideline}) / "g.yaml")
    [new] = add_marked(project, None, "Vino de San\nRoque.")
    fake(says('{"mentions": [{"text": "San Roque", "label": "loc"}]}'), project=project)
    assert set(marked(project, "llm", new)) == set(product(["San", "Roque"], ["PER", "LOC"]))


def test_a_local_configuration_never_inherits_a_server(model_file, project):
    (project.folder / "goldspan.toml").write_text(
        f"[preannotators.llm]\nurl = 'http://llm.invalid'\n"
        f"[preannotators.own]\nkind = 'llm'\nmodel = '{model_file}'"
    )
    add_marked(project, "a", "Vino <PER>Ana</PER>.")
    train(project, "llm", "a", name="own")
    local = {"backend": "llama.cpp", "model": str(model_file)}
    for name, settings in (("own", {}), ("llm", local)):
        assert preannotate(project, name, name, settings=settings).documents == 1


def test_an_untrained_llm_says_that_it_could_have_examples(fake, project):
    add_marked(project, "a", "Vino <PER>Ana</PER>.")
    assert any("goldspan train llm" in note for note in fake(ANA)[0].notes)


def test_requests_run_side_by_side(fake, project):
    add_marked(project, None, *(f"Vino Ana {number}." for number in range(3)))
    everyone = threading.Barrier(3, timeout=20)
    report, _ = fake(
        *[lambda handler: (everyone.wait(), ANA(handler))] * 3, concurrency=3, retries=0
    )
    assert report.documents == 3


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("http://llm.invalid/v1", "allow_remote"),
        ("http://127.0.0.1.invalid/v1", "allow_remote"),
        ("http://me:secret@127.0.0.1/v1", "no secret"),
        ("localhost:8000", "must be like"),
    ],
)
def test_an_address_is_refused_before_any_request(project, monkeypatch, url, message):
    monkeypatch.setattr(httpx.Client, "send", lambda *_, **__: pytest.fail("It sent a request."))
    with pytest.raises(GoldspanError, match=message):
        preannotate(project, "llm", "llm", settings={"url": url})


def test_a_server_that_is_down_stops_the_run_at_once(project):
    with socket.socket() as deaf, pytest.raises(GoldspanError, match="can't be reached"):
        deaf.bind(("127.0.0.1", 0))
        preannotate(
            project, "llm", "llm", settings={"url": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        )

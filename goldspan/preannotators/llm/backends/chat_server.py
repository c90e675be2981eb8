"""Ask a server that speaks OpenAI's chat API: vLLM, llama.cpp's server, Ollama."""

import os
import random
import re
import time
import weakref
from collections.abc import Sequence
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import PurePath
from threading import Lock
from typing import Annotated, Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from goldspan.corpus.errors import HaltedError, PreannotatorError
from goldspan.corpus.loopback import is_loopback
from goldspan.corpus.messages.message import message
from goldspan.preannotators.llm.generation import Reply
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.methods.method import LlmAnswer, LlmMethod
from goldspan.preannotators.llm.passages import Passage
from goldspan.preannotators.llm.prompts.chat_messages import Message, closing_messages

KEY_VARIABLE = "GOLDSPAN_LLM_API_KEY"
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1, 60
MOST_FAILURES_IN_A_ROW = 8

# Ollama forwards these to its own hosts, even when it runs on this machine.
_CLOUD = re.compile(r"[:-]cloud\s*$", re.IGNORECASE)
# As they name themselves in their list of models.
_TAKE_TEMPLATE_OPTIONS = ("vllm", "llamacpp", "sglang")
_FATAL_STATUSES = {401, 403, 404}
_RETRY_STATUSES = {408, 429, 500, 502, 503, 504}
# A server's own explanation may quote the document, so it is never shown.
_STATUS_MESSAGES = {400: "llm_bad_request", 401: "llm_unauthorised", 404: "llm_not_found"}


class _Token(BaseModel):
    token: str
    logprob: float | None = None
    bytes: list[Annotated[int, Field(ge=0, le=255)]] | None = None


class _Choice(BaseModel):
    message: dict[str, Any]
    finish_reason: str | None = None
    logprobs: dict[str, list[_Token] | None] | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: dict[str, Any] | None = None


class ChatServer:
    """The back end that sends each passage to a server, and retries if it is busy."""

    parameters: int | None = None

    def __init__(self, url: str, settings: LlmSettings) -> None:
        address = _checked_address(url, settings)
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise PreannotatorError.coded("bad_llm_key", variable=KEY_VARIABLE)
        self._http = httpx.Client(
            base_url=address,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=httpx.Timeout(settings.timeout, connect=min(settings.timeout, 10)),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
            # A proxy named in the environment must never see documents meant for this machine.
            trust_env=not is_loopback(address.host),
        )
        weakref.finalize(self, self._http.close)
        self._settings, self._counting, self.tokens = settings, Lock(), 0
        self._failures = 0
        owners = self._models()
        self._model = self._choose_model(list(owners))
        self._without_thinking = self._check_server(owners.get(self._model))

    def _models(self) -> dict[str, object]:
        """Return each model's owner. This checks early that the server is there."""
        url = self._http.base_url
        try:
            listing = self._request("GET", "models").json()
            return {str(model["id"]): model.get("owned_by") for model in listing["data"] or ()}
        except PreannotatorError as error:
            raise PreannotatorError(error.message.at(str(url))) from None
        except (ValueError, LookupError, TypeError):
            raise PreannotatorError.coded("not_a_chat_server", base_url=url) from None

    def _check_server(self, owner: object) -> dict[str, Any]:
        """Refuse a model that runs elsewhere, and return what turns this server's thinking off.

        Each server has its own setting for that, and vLLM rejects Ollama's.
        """
        is_ollama = owner not in _TAKE_TEMPLATE_OPTIONS and "version" in self._ollama("version")
        listed = self._ollama("tags").get("models") or () if is_ollama else ()
        # A copy of a cloud model can have any name.
        remote = {one.get("name") for one in listed if one.get("remote_host")}
        is_remote = _CLOUD.search(self._model) or remote & {self._model, f"{self._model}:latest"}
        if is_remote and not self._settings.allow_remote:
            raise PreannotatorError.coded("llm_in_the_cloud", model=self._model)
        if owner in _TAKE_TEMPLATE_OPTIONS:
            return {"chat_template_kwargs": {"enable_thinking": False}}
        return {"reasoning_effort": "none"} if is_ollama else {}

    def _ollama(self, route: str) -> dict[str, Any]:
        """Return the answer to a route of Ollama's own, or nothing if this is another server."""
        try:
            response = self._http.get(self._http.base_url.join(f"../api/{route}"))
            return dict(response.json()) if response.is_success else {}
        except httpx.RequestError as error:
            raise PreannotatorError.coded("llm_unreachable", fault=type(error).__name__) from None
        except (ValueError, TypeError):
            return {}

    def _choose_model(self, names: list[str]) -> str:
        # llama.cpp's server answers to any name, with the one model that it has.
        if wanted := self._settings.model:
            short = PurePath(wanted).name
            alike = [n for n in names if short in (PurePath(n).name, n.removesuffix(":latest"))]
            if wanted in names or not names:
                return wanted
        if len(fitting := alike if wanted else names) != 1:
            raise PreannotatorError.coded(
                "which_model", url=self._http.base_url, models=", ".join(names)
            )
        return fitting[0]

    def open_with(self, messages: Sequence[Message]) -> None:
        self._opening = messages

    def answer_all(
        self, method: LlmMethod, passages: Sequence[Passage]
    ) -> Sequence[LlmAnswer | PreannotatorError]:
        # Unlike an executor's, these threads don't hold up Ctrl-C until their requests end.
        with ThreadPool(self._settings.concurrency) as pool:
            return list(pool.imap(partial(self._answer, method), passages))

    def _answer(self, method: LlmMethod, passage: Passage) -> LlmAnswer | PreannotatorError:
        try:
            response = self._request("POST", "chat/completions", self._body(method, passage))
            return method.read(passage, self._reply(response))
        except HaltedError:
            raise
        except PreannotatorError as error:
            return error

    def _body(self, method: LlmMethod, passage: Passage) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self._model,
            "messages": [*self._opening, *closing_messages(method, passage)],
            "temperature": 0,
            "logprobs": True,
            "max_tokens": self._settings.max_tokens or 2 * len(passage.text.encode()) + 200,
            **self._without_thinking,
        }
        schema, grammar = method.constraint(passage)
        if schema:
            named = {"name": "spans", "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        if grammar:
            # llama.cpp reads the first and vLLM the second, and each ignores the other.
            body |= {"grammar": grammar, "structured_outputs": {"grammar": grammar}}
        return body

    def _request(self, verb: str, path: str, body: object = None) -> httpx.Response:
        pause = 0.0
        for attempt in range(self._settings.retries + 1):
            time.sleep(min(pause, LONGEST_PAUSE_SECONDS))
            pause = FIRST_PAUSE_SECONDS * 2 ** min(attempt, 10) * random.uniform(0.5, 1)
            try:
                response = self._http.request(verb, path, json=body)
            except httpx.TimeoutException:
                cause = message("llm_timed_out")
                continue
            except httpx.RequestError as error:
                cause = message("llm_unreachable", fault=type(error).__name__)
                continue
            if response.is_success:
                self._failures = 0
                return response
            status = response.status_code
            code = _STATUS_MESSAGES.get(status, "llm_server_error")
            cause = message(code, status=status, variable=KEY_VARIABLE)
            if status not in _RETRY_STATUSES:
                raise (HaltedError if status in _FATAL_STATUSES else PreannotatorError)(cause)
            if (asked := response.headers.get("Retry-After", "")).isdecimal():
                pause = max(pause, int(asked))
        self._failures += 1
        if self._failures >= MOST_FAILURES_IN_A_ROW:
            raise HaltedError.coded("llm_keeps_failing", cause=cause, failures=self._failures)
        raise PreannotatorError(cause)

    def _reply(self, response: httpx.Response) -> Reply:
        try:
            completion = _Completion.model_validate_json(response.content)
        except ValidationError:
            raise PreannotatorError.coded("not_a_chat_completion") from None
        usage, choice = completion.usage or {}, completion.choices[0]
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        with self._counting:
            self.tokens += (usage.get("total_tokens") or 0) - cached
        if choice.finish_reason == "length":
            raise PreannotatorError.coded(
                "server_answer_cut_off", cause=message("llm_answer_cut_off")
            )
        text = choice.message.get("content")
        if choice.finish_reason != "stop" or choice.message.get("refusal") or not text:
            raise PreannotatorError.coded("llm_refused")
        return Reply(str(text), _spelling(str(text), (choice.logprobs or {}).get("content") or ()))


def _spelling(text: str, tokens: Sequence[_Token]) -> list[tuple[int, float]]:
    """Return the size and log probability of the tokens that spell the answer, if any do.

    Tokens of thinking may come before them, and that which ends the turn after them.
    """
    parts = [one.token.encode() if one.bytes is None else bytes(one.bytes) for one in tokens]
    start, at, found = b"".join(parts).rfind(answer := text.encode()), 0, []
    for part, token in zip(parts, tokens, strict=True) if start >= 0 else ():
        if (size := min(at + len(part), start + len(answer)) - max(at, start)) > 0:
            found.append((size, token.logprob or 0))
        at += len(part)
    return found


def _checked_address(url: str, settings: LlmSettings) -> httpx.URL:
    try:
        address = httpx.URL(url.strip())
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host:
        raise PreannotatorError.coded("bad_llm_url")
    if address.userinfo or address.query:
        raise PreannotatorError.coded("secret_in_llm_url", variable=KEY_VARIABLE)
    if not (is_loopback(address.host) or settings.allow_remote):
        raise PreannotatorError.coded("llm_is_remote", host=address.host)
    return address if address.path.strip("/") else address.copy_with(path="/v1")

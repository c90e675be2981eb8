"""Run many answers side by side on a model in this process, over one cached prompt."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from jinja2 import TemplateError
from rapidfuzz.distance import Prefix

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.llm.generation import (
    LlmVocabulary,
    Logits,
    LogitsRequest,
    Prompt,
    ReadingTime,
    Work,
    usual_reading_time,
)
from goldspan.preannotators.llm.methods.method import LlmAnswer, LlmMethod
from goldspan.preannotators.llm.passages import Passage
from goldspan.preannotators.llm.prompts.chat_messages import Message, closing_messages

# Tokens that an answer is expected to add.
GROWTH = 400

_GAP = "\0"
_CLOSINGS = (["user"], ["user", "assistant", "user"])
# The last tokens before a question may merge with its first.
_UNSETTLED = 2

_T = TypeVar("_T")


class Extension(NamedTuple):
    """Cut a lane back to its first `kept` tokens, and add `tokens`."""

    lane: int
    kept: int
    tokens: Sequence[int]
    # The indexes of those after which the logits are wanted.
    outputs: Sequence[int] = ()


@dataclass(slots=True)
class _Job:
    number: int
    lane: int
    work: Work[Any]
    request: LogitsRequest = field(init=False)
    cached: list[int] = field(default_factory=list)

    def extension(self) -> Extension:
        tokens, places = self.request
        # Logits are not kept, so the token before the first wanted is always read again.
        kept = min(Prefix.similarity(self.cached, tokens), places[0] - 1)
        self.cached = list(tokens)
        return Extension(self.lane, kept, tokens[kept:], [place - 1 - kept for place in places])


class LocalModel(ABC):
    """The base of the back ends that run in this process.

    A lane is one sequence in the model's key-value cache. Each starts with the shared prompt.
    """

    vocabulary: LlmVocabulary
    parameters: int | None

    def __init__(self, context: int, lanes: int) -> None:
        self._context, self._lanes = context, lanes
        self._reading_time: ReadingTime = usual_reading_time
        self.tokens = 0

    @abstractmethod
    def _render(self, messages: Sequence[Message]) -> str:
        """Apply the model's chat template, up to where its answer starts."""

    @abstractmethod
    def _tokenize_prompt(self, prompt: str) -> list[int]: ...

    @abstractmethod
    def _share(self, tokens: Sequence[int]) -> None:
        """Empty the cache, and start every lane with these."""

    @abstractmethod
    def _extend(self, extensions: Sequence[Extension]) -> list[Logits]:
        """Return all the logits that are wanted, in order."""

    def open_with(self, messages: Sequence[Message]) -> None:
        # Rendered once, with gaps, since some templates write in the day's date.
        self._frames = {len(roles): self._frame(messages, roles) for roles in _CLOSINGS}
        first, second = (frame[0] for frame in self._frames.values())
        start = first[: Prefix.similarity(first, second)]
        self._shared = self._tokenize_prompt(start)[:-_UNSETTLED]
        self._is_cached = False

    def _frame(self, opening: Sequence[Message], roles: Sequence[str]) -> list[str]:
        gaps = [{"role": role, "content": _GAP} for role in roles]
        system, first, *rest = list(opening) + gaps
        try:
            prompt = self._render([system, first, *rest])
        except (ValueError, TemplateError):
            # Some templates, such as Gemma 2's, refuse a system message.
            both = {"role": "user", "content": f"{system['content']}\n\n{first['content']}"}
            prompt = self._render([both, *rest])
        return prompt.rsplit(_GAP, len(roles))

    def prompt_for(self, method: LlmMethod, passage: Passage) -> Prompt:
        """Return a passage's prompt, without the tokens that all passages share."""
        return self.prompt_of([message["content"] for message in closing_messages(method, passage)])

    def prompt_of(self, contents: Sequence[str]) -> Prompt:
        """Return the prompt for a question, which an example and its answer may come before."""
        pairs = zip(self._frames[len(contents)], [*contents, ""], strict=True)
        tokens = self._tokenize_prompt("".join(part + content for part, content in pairs))
        return Prompt(self.vocabulary, tokens[len(self._shared) :], self._reading_time)

    def answer_all(
        self, method: LlmMethod, passages: Sequence[Passage]
    ) -> Sequence[LlmAnswer | PreannotatorError]:
        return self.run(
            method.decode(passage, self.prompt_for(method, passage)) for passage in passages
        )

    def run(self, works: Iterable[Work[_T]]) -> list[_T | PreannotatorError]:
        """Return what each coroutine returns, or why it failed."""
        waiting, idle = enumerate(works), list(range(self._lanes))
        running: deque[_Job] = deque()
        results: dict[int, _T | PreannotatorError] = {}

        def resume(job: _Job, rows: Any) -> None:
            try:
                job.request = job.work.send(rows)
                self._check_fit(job.request)
                running.append(job)
                return
            except StopIteration as end:
                results[job.number] = end.value
            except PreannotatorError as error:
                results[job.number] = error
            self._evict(job)
            idle.append(job.lane)

        while True:
            while idle and (new := next(waiting, None)):
                resume(_Job(new[0], idle.pop(), new[1]), None)
            if not running:
                return [results[number] for number in sorted(results)]
            jobs = self._admit(running)
            rows = iter(self._evaluate([job.extension() for job in jobs]))
            for job in jobs:
                resume(job, [next(rows) for _ in job.request.places])

    def _check_fit(self, request: LogitsRequest) -> None:
        if len(self._shared) + len(request.tokens) > self._context:
            raise PreannotatorError.coded("context_too_small", context=self._context)

    def _admit(self, running: deque[_Job]) -> list[_Job]:
        """Take out the oldest jobs, as many as the context holds. The rest give up their room."""
        room = self._context - len(self._shared)
        admitted: list[_Job] = []
        for job in sorted(running, key=lambda job: job.number):
            room -= len(job.request.tokens)
            # A job only starts if those before it can grow, or it would soon lose its room again.
            if room >= (0 if job.cached else GROWTH * len(admitted)):
                running.remove(job)
                admitted.append(job)
            else:
                self._evict(job)
        return admitted

    def _evict(self, job: _Job) -> None:
        if job.cached:
            job.cached = []
            self._extend([Extension(job.lane, 0, ())])

    def _evaluate(self, extensions: Sequence[Extension]) -> list[Logits]:
        if not self._is_cached:
            self._share(self._shared)
            self.tokens += len(self._shared)
            self._is_cached = True
        self.tokens += sum(len(extension.tokens) for extension in extensions)
        return self._extend(extensions)

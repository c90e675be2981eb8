"""The inline fast path beside its limit, an earlier commit or slower decoders.

Each batch's results are kept as they come, so a second run resumes the first. The drafts
then start again from nothing learnt.
"""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llama_cpp
import outlines
from earlier_code import code_of, with_code_of
from llm_setup import smollm, trained
from measures import ratio
from workspace import meddocan_project, parser

from goldspan import Document, PreannotatorError, Project, Span
from goldspan.analysis.comparison import Comparison
from goldspan.analysis.scores.strict import strict_scores
from goldspan.analysis.workload.edit_counts import measure_workload
from goldspan.analysis.workload.edit_distance import UNIT_COSTS
from goldspan.preannotators.folds import stable_random
from goldspan.preannotators.llm.backends.model_files import find_model_file
from goldspan.preannotators.llm.generation import LogitsRequest, Prompt, Reply, Work
from goldspan.preannotators.llm.passages import Passage, as_shown
from goldspan.preannotators.llm.prompts.chat_messages import closing_messages
from goldspan.projects.suggestions.recipe_lookup import find_recipe

# It returns each document's spans, if it finds any, and the tokens that it used.
Tag = Callable[[Sequence[Document]], tuple[Sequence[Sequence[Span]], int]]
# That commit reads every line, and shows each example whole.
EARLIER, FAST, LIMIT = "25efd7d", "The fast path", "The limit"


def warmed(project: Project, name: str, **settings: Any) -> Any:
    """Return an engine that has its shared prompt in the cache, as it has after one document."""
    engine: Any = find_recipe(project, name, settings).build()
    engine.backend.run([prefill([0])])
    return engine


def prefill(tokens: Sequence[int]) -> Work[None]:
    yield LogitsRequest(tokens, [len(tokens)])


def as_it_is(engine: Any) -> Tag:
    def tag(documents: Sequence[Document]) -> Any:
        before, results = engine.tokens, engine.attempt_all(documents)
        assert not any(result.failure for result in results), results
        return [result.spans for result in results], engine.tokens - before

    return tag


def token_by_token(engine: Any) -> Tag:
    """The same automaton, with one call of the model for each token that it writes."""
    decode = engine.method.decode

    def singly(passage: Passage, turn: Prompt) -> Work[Any]:
        read, work, rows = len(turn.tokens) - 1, decode(passage, turn), None
        while True:
            try:
                tokens, _ = work.send(rows)
            except StopIteration as end:
                return end.value
            for length in range(read + 1, len(tokens) + 1):
                rows = yield LogitsRequest(tokens[:length], [length])
            read = len(tokens)

    engine.method.decode = singly
    return as_it_is(engine)


def limit_of(fast: Any, reader: Any) -> Tag:
    """Read, in one go, the very tokens that `fast` has just been given and written."""
    turns, make_turn = [], fast.backend.prompt_for
    fast.backend.prompt_for = lambda *parts: turns.append(make_turn(*parts)) or turns[-1]

    def read(_: Sequence[Document]) -> Any:
        before = reader.tokens
        reader.backend.run(prefill(turn.tokens) for turn in turns)
        turns.clear()
        return [], reader.tokens - before

    return read


def outlines_json(engine: Any) -> Tag:
    """Our `json` prompt and schema, and a whole document to a call: outlines keeps no cache."""
    file = str(find_model_file(engine.settings.model))
    model = outlines.from_llamacpp(llama_cpp.Llama(file, n_ctx=8192, n_threads=2, verbose=False))
    schema = outlines.types.JsonSchema(engine.method.constraint(Passage("")).json_schema)
    generator = outlines.Generator(model, schema, backend="llguidance")
    pool = engine.prompt_setup.give()

    def tag(document: Document) -> Sequence[Span]:
        passage = pool.with_example(Passage(as_shown(document.text)))
        messages = [*engine.prompt_setup.opening, *closing_messages(engine.method, passage)]
        text = generator(outlines.inputs.Chat(messages), max_tokens=800, temperature=0)
        with suppress(PreannotatorError):
            return engine.method.read(passage, Reply(text)).spans
        return ()

    return lambda documents: (list(map(tag, documents)), 0)


def timed(tag: Tag, project: Project, ids: Sequence[str]) -> dict[str, Any]:
    documents = list(map(project.store.documents.get, ids))
    started, (spans, tokens) = time.perf_counter(), tag(documents)
    found = {
        one: [(s.start, s.end, s.label) for s in own] for one, own in zip(ids, spans, strict=False)
    }
    return {"seconds": time.perf_counter() - started, "tokens": tokens, "spans": found}


def timed_alone(folder: Path, name: str, ids: Sequence[str]) -> dict[str, Any]:
    """For a process with the earlier code, which then has the same examples and bias."""
    with Project(folder) as project:
        return timed(as_it_is(warmed(project, name, threads=None)), project, ids)


def report(project: Project, batches: Sequence[dict[str, dict[str, Any]]], count: int) -> None:
    """The intervals come from resampling the batches."""

    def column(name: str, figure: str) -> list[float]:
        return [batch[name][figure] for batch in batches]

    print(
        "| | Seconds a document | ÷ fast path's | Tokens a document | ÷ fast path's | F1 | Edits |"
    )
    print("|---" * 7 + "|")
    for name in batches[0]:
        cells = [name]
        for figure in ("seconds", "tokens"):
            own = column(name, figure)
            cells += [f"{sum(own) / count:,.1f}", ratio(own, column(FAST, figure))]
        found = [
            Comparison(one, [Span(*key) for key in keys], project.spans("dev", one))
            for batch in batches
            for one, keys in batch[name]["spans"].items()
        ]
        if found:
            edits = measure_workload(found, UNIT_COSTS).total.actions
            cells += [f"{strict_scores(found)[0].f1 or 0:.3f}", str(edits)]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--documents", type=int, default=40)
    options.add_argument("--size", default="360M")
    options.add_argument("--beside", choices=["limit", "earlier", "slow"], default="limit")
    given = options.parse_args()
    project = meddocan_project(given.meddocan, given.work)
    ids = sorted(project.store.sets.done("dev"), key=lambda one: stable_random(one, "compare"))
    ids = ids[: given.documents]
    print(llama_cpp.llama_print_system_info().decode())
    settings = {"model": smollm(given.size), "method": "inline"}
    name = trained(project, "llm", f"{given.size} inline corrected", settings)
    make = partial(warmed, project, name, threads=None)
    fast = make()
    print(f"Bias {fast.method.bias}; needs an example: {fast.prompt_setup.needs_example}")
    taggers = {FAST: as_it_is(fast)}
    if given.beside == "slow":
        # On a CPU, flash attention halves the speed of single tokens.
        single = make(draft=0, concurrency=1, flash_attention=False)
        taggers["Token by token"] = token_by_token(single)
        taggers["outlines' own JSON generation"] = outlines_json(make(method="json"))
    elif given.beside == "limit":
        taggers[LIMIT] = limit_of(fast, make(concurrency=1))
    (kept := given.work / "llm-speed").mkdir(exist_ok=True)
    batches = []
    with TemporaryDirectory() as scratch:
        earlier = code_of(EARLIER, Path(scratch)) if given.beside == "earlier" else None
        # In turns, so that a busy moment of the machine slows them all alike.
        for first in range(0, len(ids), fast.batch_documents):
            own = ids[first : first + fast.batch_documents]
            file = kept / f"{given.size} {first} {len(own)} {given.beside}.json"
            if not file.exists():
                rows = {title: timed(tag, project, own) for title, tag in taggers.items()}
                if earlier:
                    job = timed_alone, project.folder, name, own
                    rows[f"Commit {EARLIER}"] = with_code_of(earlier, *job)
                file.write_text(json.dumps(rows))
            batches.append(json.loads(file.read_text()))
    report(project, batches, len(ids))


if __name__ == "__main__":
    main()

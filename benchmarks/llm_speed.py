"""The inline fast path beside its limit, token-by-token decoding, the cascade and outlines."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import llama_cpp
import outlines
from llm_setup import smollm, tagger, trained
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

Tag = Callable[[Document], Sequence[Span] | None]
BASELINE, FAST, LIMIT = "token by token", "fast path", "the limit: prefill"


def warmed(project: Project, name: str, **settings: Any) -> Any:
    """Return an engine that has its shared prompt in the cache, as it has after one document."""
    engine: Any = find_recipe(project, name, settings).build()
    if hasattr(engine, "backend"):
        engine.backend.run([prefill([0])])
    return engine


def prefill(tokens: Sequence[int]) -> Work[None]:
    yield LogitsRequest(tokens, [len(tokens)])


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
    return engine.suggest


def limit_of(fast: Any, reader: Any) -> Tag:
    """Read, in one go, the very tokens that `fast` has just been given and written."""
    turns, make_turn = [], fast.backend.prompt_for
    fast.backend.prompt_for = lambda *parts: turns.append(make_turn(*parts)) or turns[-1]

    def read(_: Document) -> None:
        reader.backend.run(prefill(turn.tokens) for turn in turns)
        turns.clear()

    return read


def outlines_json(engine: Any) -> Tag:
    """Our `json` prompt and schema, and a whole document to a call: outlines keeps no cache."""
    file = str(find_model_file(engine.settings.model))
    model = outlines.from_llamacpp(llama_cpp.Llama(file, n_ctx=8192, n_threads=2, verbose=False))
    schema = outlines.types.JsonSchema(engine.method.constraint(Passage("")).json_schema)
    generator, pool = (
        outlines.Generator(model, schema, backend="llguidance"),
        engine.prompt_setup.give(),
    )

    def tag(document: Document) -> Sequence[Span]:
        passage = pool.with_example(Passage(as_shown(document.text)))
        messages = [*engine.prompt_setup.opening, *closing_messages(engine.method, passage)]
        text = generator(outlines.inputs.Chat(messages), max_tokens=800, temperature=0)
        with suppress(PreannotatorError):
            return engine.method.read(passage, Reply(text)).spans
        return ()

    return tag


def runners(project: Project, size: str, similar: bool, bias: float) -> dict[str, Tag]:
    settings = {"model": smollm(size), "method": "inline", "similar_examples": similar}
    title = f"{size} inline corrected" + ("" if similar else " similar_examples False")
    make = partial(warmed, project, trained(project, "llm", title, settings), threads=None)
    # Every span that the model writes is counted, however unsure it is.
    whole = partial(make, reuse_lines=False, least_confidence=0, bias=bias)
    fast_tagger = [tagger(project)]
    fast = whole()
    made: dict[str, Tag] = {
        # On a CPU, flash attention halves the speed of single tokens.
        BASELINE: token_by_token(whole(draft=0, concurrency=1, flash_attention=False)),
        FAST: fast.suggest,
        LIMIT: limit_of(fast, whole(concurrency=1)),
    }
    if similar:
        made["cascade"] = make(cascade=True, taggers=fast_tagger).suggest
        made["the tagger alone"] = warmed(project, fast_tagger[0]).suggest
        made["outlines' JSON"] = outlines_json(make(method="json"))
    return made


def report(project: Project, taggers: dict[str, Tag], documents: Sequence[Document]) -> None:
    seconds, found = defaultdict(float), defaultdict(list)
    # In turns, so that a busy moment of the machine slows them all alike.
    for document in documents:
        for name, tag in taggers.items():
            started = time.perf_counter()
            spans = tag(document)
            seconds[name] += time.perf_counter() - started
            if spans is not None:
                found[name].append(
                    Comparison(document.id, spans, project.spans("dev", document.id))
                )
    print(
        f"| | Seconds a document | ÷ {BASELINE} | Spans ÷ gold's | F1 | Edits |\n"
        + "|---" * 6
        + "|"
    )
    for name, taken in seconds.items():
        quality = " | | "
        if found[name]:
            score = strict_scores(found[name])[0]
            edits = measure_workload(found[name], UNIT_COSTS).total.actions
            quality = f"{score.suggested / score.reference:.2f} | {score.f1:.3f} | {edits}"
        ratio = seconds[BASELINE] / taken
        print(f"| {name} | {taken / len(documents):.2f} | {ratio:.2f} | {quality} |")
    slow, fast = (
        {(one.document_id, span.key) for one in found[name] for span in one.suggested}
        for name in (BASELINE, FAST)
    )
    print(f"\nShare of the limit: {seconds[LIMIT] / seconds[FAST]:.0%}.")
    print(
        f"Spans that only one decoder has: {len(slow ^ fast)} of {len(slow | fast)}.\n", flush=True
    )


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--documents", type=int, default=3)
    options.add_argument("--size", default="360M")
    options.add_argument("--bias", type=float, default=2, help="one that gives gold's density")
    options.add_argument("--no-similar-examples", action="store_true")
    arguments = options.parse_args()
    project = meddocan_project(arguments.meddocan, arguments.work)
    ids = sorted(project.store.sets.done("dev"), key=lambda one: stable_random(one, "compare"))
    documents = list(map(project.store.documents.get, ids[: arguments.documents]))
    print(llama_cpp.llama_print_system_info().decode())
    similar = not arguments.no_similar_examples
    report(project, runners(project, arguments.size, similar, arguments.bias), documents)


if __name__ == "__main__":
    main()

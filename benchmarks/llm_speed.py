"""The inline fast path beside its limit and an earlier commit, or beside slower decoders."""

import json
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llama_cpp
import outlines
from earlier_code import code_of
from llm_setup import smollm, trained
from workspace import draw, meddocan_project, parser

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


def print_row(name: str, documents: int, seconds: float, tokens: int, quality: str) -> None:
    print(
        f"| {name} | {seconds / documents:.1f} | {tokens / documents:,.0f} | {quality} |",
        flush=True,
    )


def report(project: Project, taggers: dict[str, Tag], ids: Sequence[str], batch: int) -> None:
    seconds, tokens, found = defaultdict(float), Counter(), defaultdict(list)
    # In turns, so that a busy moment of the machine slows them all alike.
    for first in range(0, len(ids), batch):
        documents = list(map(project.store.documents.get, ids[first : first + batch]))
        for name, tag in taggers.items():
            started, (spans, used) = time.perf_counter(), tag(documents)
            seconds[name] += time.perf_counter() - started
            tokens[name] += used
            for one, own in zip(documents, spans, strict=False):
                found[name].append(Comparison(one.id, own, project.spans("dev", one.id)))
    print("| | Seconds a document | Tokens a document | F1 | Edits |\n" + "|---" * 5 + "|")
    for name, taken in seconds.items():
        quality = " | "
        if found[name]:
            edits = measure_workload(found[name], UNIT_COSTS).total.actions
            quality = f"{strict_scores(found[name])[0].f1 or 0:.3f} | {edits}"
        print_row(name, len(ids), taken, tokens[name], quality)


def report_earlier(meddocan: Path, sets: dict[str, Sequence[str]], fast: Any) -> None:
    """Its own commands, on the same documents, with the same model and the same bias."""
    with TemporaryDirectory() as scratch:
        code, folder = code_of(EARLIER, Path(scratch)), Path(scratch) / "project"

        def run(*words: Any) -> bytes:
            command = [sys.executable, "-m", "goldspan", *words]
            return subprocess.run(command, cwd=code, check=True, stdout=subprocess.PIPE).stdout

        run("init", folder, "--guideline", "meddocan")
        with (folder / "goldspan.toml").open("a") as settings:
            settings.write(f"\n[preannotators.llm]\nbias = {fast.method.bias}\n")
        for split, ids in sets.items():
            files = [meddocan / split / "brat" / f"{one}.ann" for one in ids]
            run("import", *files, "--set", split, "--split", split, "-p", folder)
        options = ["--model", fast.settings.model, "--method", "inline", "-p", folder]
        run("train", "llm", "--from", "train", *options)
        options = ["--out", Path(scratch) / "plot.svg", "--json", "-p", folder]
        [row] = json.loads(run("compare", "--against", "dev", "--with", "llm", *options))["results"]
    quality = f"{row['f1']:.3f} | {row['actions']}"
    print_row(f"Commit {EARLIER}", len(sets["dev"]), row["seconds"], row["tokens"], quality)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--documents", type=int, default=20)
    options.add_argument("--size", default="360M")
    options.add_argument("--slow", action="store_true", help="token by token, and outlines")
    given = options.parse_args()
    project = meddocan_project(given.meddocan.resolve(), given.work)
    ids = sorted(project.store.sets.done("dev"), key=lambda one: stable_random(one, "compare"))
    ids = ids[: given.documents]
    print(llama_cpp.llama_print_system_info().decode())
    settings = {"model": smollm(given.size), "method": "inline"}
    name = trained(project, "llm", f"{given.size} inline corrected", settings)
    make = partial(warmed, project, name, threads=None)
    fast = make()
    print(f"Bias {fast.method.bias}; needs an example: {fast.prompt_setup.needs_example}")
    taggers = {FAST: as_it_is(fast)}
    if given.slow:
        # On a CPU, flash attention halves the speed of single tokens.
        single = make(draft=0, concurrency=1, flash_attention=False)
        taggers["Token by token"] = token_by_token(single)
        taggers["outlines' own JSON generation"] = outlines_json(make(method="json"))
    else:
        taggers[LIMIT] = limit_of(fast, make(concurrency=1))
    report(project, taggers, ids, fast.batch_documents)
    if not given.slow:
        corrected = project.store.sets.done(draw(project, 10, 0))
        report_earlier(given.meddocan.resolve(), {"train": corrected, "dev": ids}, fast)


if __name__ == "__main__":
    main()

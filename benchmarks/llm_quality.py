"""Each LLM method and model size, as `goldspan compare` measures them, beside the taggers."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from llm_setup import biographies_project, smollm, tagger, trained
from workspace import meddocan_project, parser

from goldspan import Project
from goldspan.projects.measures.preannotator_comparison import Contestant, compare

METHODS = ("inline", "json", "verify", "free")
SIZES = ("135M", "360M", "1.7B")
VARIANTS = {
    "marks": "xml",
    "label_names": "full",
    "instructions": "full",
    "similar_examples": False,
}


class Entry(NamedTuple):
    corpus: str
    documents: int
    # A model's size, or a tagger.
    model: str
    method: str = ""
    corrected: bool = True
    variant: tuple[str, Any] | tuple[()] = ()
    # The tagger that `verify` or the cascade is weighed with, given corrected documents.
    beside: str = "ensemble"

    @property
    def title(self) -> str:
        given = "corrected" if self.corrected else "guideline"
        more = [*map(str, self.variant), f"beside {self.beside}" * (self.beside != "ensemble")]
        return " ".join(filter(None, [self.model, self.method, given, *more]))


def entries() -> Iterator[Entry]:
    yield Entry("meddocan", 20, "starter", corrected=False)
    yield Entry("meddocan", 20, "360M", "verify", corrected=False)
    for kind in ("ensemble", "crf"):
        yield Entry("meddocan", 20, kind)
        yield Entry("meddocan", 20, "360M", "verify", beside=kind)
    yield Entry("meddocan", 20, "360M", "inline", variant=("cascade", True))
    yield Entry("meddocan", 2, "360M", "inline", corrected=False)
    for corpus in ("meddocan", "biographies"):
        yield Entry(corpus, 2, "ensemble")
        yield from (Entry(corpus, 2, size, method) for size in SIZES for method in METHODS)
    # Choices are made on documents of the training split.
    for variant in ((), *VARIANTS.items()):
        yield Entry("meddocan-train", 2, "360M", "inline", variant=variant)


def contestant(project: Project, entry: Entry, threads: int | None) -> Contestant:
    if not entry.method:
        return Contestant(
            entry.title, tagger(project, entry.model) if entry.corrected else entry.model
        )
    settings = {"model": smollm(entry.model), "method": entry.method, "threads": threads}
    settings |= dict([entry.variant] if entry.variant else [])
    # Fitting would take the largest model longer than its documents do.
    settings |= {"bias": 0} if entry.model == "1.7B" else {}
    if not entry.corrected:
        return Contestant(entry.title, "llm", settings)
    cascade = settings.pop("cascade", False)
    alone = entry._replace(variant=() if cascade else entry.variant, beside="ensemble")
    name = trained(project, "llm", alone.title, settings)
    is_weighed = cascade or entry.method == "verify"
    leans = {"taggers": [tagger(project, entry.beside)]} if is_weighed else {}
    return Contestant(entry.title, name, {"cascade": cascade, "threads": threads, **leans})


def measure(entry: Entry, arguments: Any) -> dict[str, Any]:
    is_english = entry.corpus == "biographies"
    with (
        biographies_project(arguments.biographies, arguments.work)
        if is_english
        else meddocan_project(arguments.meddocan, arguments.work)
    ) as project:
        against = "train" if entry.corpus == "meddocan-train" else "dev"
        list_contestants = [contestant(project, entry, arguments.threads)]
        return asdict(compare(project, list_contestants, against, limit=entry.documents).results[0])


def main() -> None:
    options = parser(__doc__)
    options.add_argument("biographies", type=Path, help="the corpus's ZIP file")
    options.add_argument("--only", nargs="+", metavar="START", help="run just the rows so named")
    options.add_argument("--threads", type=int)
    arguments = options.parse_args()
    (folder := arguments.work / "llm-results").mkdir(parents=True, exist_ok=True)
    print("| Corpus | Documents | | F1 | Recall | Edits | Saving | Tokens | Seconds | Invalid |")
    print("|---" * 10 + "|")
    for entry in entries():
        name = f"{entry.corpus} {entry.documents} {entry.title}"
        file = folder / f"{name}.json"
        if not file.exists() and f"{name}.".startswith(tuple(arguments.only or [""])):
            file.write_text(json.dumps(measure(entry, arguments)))
        if file.exists():
            row = json.loads(file.read_text())
            print(
                f"| {entry.corpus} | {entry.documents} | {entry.title} | {row['f1']:.3f} "
                f"| {row['recall']:.3f} | {row['actions']} | {row['saving'] or 0:.1f} "
                f"| {row['tokens'] or 0:,} | {row['seconds']:.0f} | {row['invalid']} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

"""Relations and codes on NEREL: what survives two readers' gold, and what suggestions save.

NEREL is a folder with `annotation.conf`, `train` and `dev`, from github.com/nerel-ds/NEREL.
"""

import argparse
import re
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import goldspan
from goldspan import ImportOptions, Project, Span
from goldspan.corpus.details import related, with_ids, without_details
from goldspan.corpus.span import Relation, in_reading_order
from goldspan.formats.records import ReadOptions
from goldspan.preannotators.details.detail_features import SpansInText
from goldspan.preannotators.details.detail_model import DetailModel
from goldspan.projects.documents.guideline_from_corpus import derive_guideline
from goldspan.projects.project import start_project

DOCUMENTS, DRAWS = 50, 3


def written(folder: Path) -> set[tuple[str, ...]]:
    """Read each relation and code by its spans' offsets, without goldspan's help."""
    found = set()
    for file in folder.glob("*.ann"):
        rows = [one.split("\t") for one in file.read_text("utf-8-sig").split("\n") if "\t" in one]
        spans = {row[0]: str(sorted(re.split("[ ;]", row[1]))) for row in rows if row[0][0] == "T"}
        for kind, (name, *parts) in ((row[0][0], row[1].split()) for row in rows):
            ends = [spans.get(part.partition(":")[2] if kind == "R" else part) for part in parts]
            if kind == "R" and all(ends):
                found.add(("relations", file.stem, name, *ends))
            elif kind == "N" and ends[0]:
                found.add(("codes", file.stem, ends[0], parts[1]))
    return found


def survival(project: Project, nerel: Path, out: Path) -> None:
    goldspan.consolidate(project, ["first", "second"], "gold")
    goldspan.export(project, "gold", "brat", out)
    before, after = written(nerel / "train") | written(nerel / "dev"), written(out)
    imported = set(project.store.documents.ids())
    print("| | In the files | In documents that were refused | In the gold | Others in the gold |")
    print("|---" * 5 + "|")
    for kind in ("relations", "codes"):
        own, kept = ({one for one in side if one[0] == kind} for side in (before, after))
        refused = sum(one[1] not in imported for one in own)
        print(f"| {kind} | {len(own):,} | {refused} | {len(own & kept):,} | {len(kept - own)} |")


class MostFrequent:
    """Gives each two neighbouring spans the most frequent relation for their labels and order.

    With `may_abstain`, that may be no relation.
    """

    def __init__(self, examples: list, may_abstain: bool) -> None:
        self._counts = defaultdict(Counter)
        for document, spans in examples:
            labels = {(a.key, b.key): relation.label for a, relation, b in related(spans)}
            for key, source, target in self._pairs(document.text, spans):
                if (label := labels.get((source.key, target.key))) or may_abstain:
                    self._counts[key][label] += 1

    def _pairs(self, text: str, spans: tuple[Span, ...]):
        spans = in_reading_order(spans)
        for a, b in SpansInText(text, spans).pairs():
            if abs(a - b) == 1:
                yield (spans[a].label, spans[b].label, a < b), spans[a], spans[b]

    def suggest(self, text: str, spans: tuple[Span, ...], _: object) -> list[Span]:
        spans, relations = with_ids(spans), defaultdict(list)
        for key, source, target in self._pairs(text, spans):
            if self._counts[key] and (label := self._counts[key].most_common(1)[0][0]):
                relations[source.key].append(Relation(label, target.id))
        return [replace(span, relations=tuple(relations[span.key])) for span in spans]


def suggestions(project: Project, size: int) -> None:
    train, dev = (project.store.documents.ids(split) for split in ("train", "dev"))
    makers = {
        "goldspan": lambda examples: DetailModel.fit(examples, project.guideline),
        "The most frequent, or none": lambda examples: MostFrequent(examples, True),
        "The most frequent": lambda examples: MostFrequent(examples, False),
    }
    print(f"\nAfter {size} documents, on {len(dev)}. The mean and range of {DRAWS} draws.\n")
    print("| | Relation F1 | Relations' saving | Codes' saving | Seconds to train |")
    print("|---" * 5 + "|")
    for title, make in makers.items():
        rows = []
        for seed in range(DRAWS):
            ids, started = Random(seed).sample(train, size), process_time()
            model = make([(project.document(doc), project.spans("first", doc)) for doc in ids])
            seconds = process_time() - started
            for doc in dev:
                bare = tuple(map(without_details, project.spans("first", doc)))
                spans = model.suggest(project.document(doc).text, bare, project.guideline)
                goldspan.save_spans(project, "suggested", doc, spans, kind="model")
            score, edits = (
                run(project, "suggested", "first", by="none", resamples=0).value
                for run in (goldspan.score, goldspan.workload)
            )
            rows.append(
                (score("relation_f1"), edits("relation_saving"), edits("code_saving"), seconds)
            )
        cells = (
            f"{sum(c) / DRAWS:.2f} ({min(c):.2f}–{max(c):.2f})" for c in zip(*rows, strict=True)
        )
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nerel", type=Path)
    parser.add_argument("--documents", type=int, default=DOCUMENTS)
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        start_project(Path(scratch, "project"), derive_guideline(given.nerel, ReadOptions(), "ru"))
        with Project(Path(scratch, "project")) as project:
            for name in ("first", "second"):
                for split in ("train", "dev"):
                    options = ImportOptions(set_name=name, split=split, skip_bad=True)
                    goldspan.import_files(project, given.nerel / split, options)
            survival(project, given.nerel, Path(scratch, "gold"))
            suggestions(project, given.documents)


if __name__ == "__main__":
    main()

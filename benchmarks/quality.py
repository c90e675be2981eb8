"""The pre-annotators on MEDDOCAN dev, beside a plain CRF trained on the same documents.

python benchmarks/quality.py MEDDOCAN_FOLDER [--model GGUF_OR_HUB_NAME]
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import pycrfsuite

import goldspan
from goldspan import ImportOptions, Project, Span
from goldspan.analysis.comparison import Comparison
from goldspan.analysis.edits import Costs
from goldspan.analysis.scores import strict_scores
from goldspan.analysis.workload import measure_workload
from goldspan.corpus.tags import spans_to_tags, tags_to_runs
from goldspan.corpus.tokens import tokenize_lines
from goldspan.formats.records import Reading
from goldspan.projects.deriving import derive_guideline

LLM_DOCUMENTS = 5

Suggestions = dict[str, Sequence[Span]]


def plain_features(text: str, tokens: list[tuple[int, int]]) -> list[list[str]]:
    """Word, shape and affixes in a window of three, and the field name before a colon."""
    words = [text[start:end] for start, end in tokens]
    shapes = [re.sub(r"(.)\1+", r"\1", "".join(map(character_class, word))) for word in words]
    features, field = [], ""
    for index, word in enumerate(words):
        token = [f"p={word[:3].lower()}", f"e={word[-3:].lower()}", f"f={field}"]
        for near in range(max(0, index - 3), min(len(words), index + 4)):
            token += [f"w{near - index}={words[near].lower()}", f"s{near - index}={shapes[near]}"]
        features.append(token)
        field = words[index - 1].lower() if word == ":" and index else field
    return features


def character_class(char: str) -> str:
    return "X" if char.isupper() else "x" if char.isalpha() else "9" if char.isdigit() else char


def plain_crf(project: Project) -> tuple[Suggestions, float, float]:
    started = time.perf_counter()
    trainer = pycrfsuite.Trainer("pa", {"max_iterations": 10}, verbose=False)
    for document in project.documents():
        if spans := project.spans("train", document.id):
            for line in tokenize_lines(document.text, spans):
                trainer.append(
                    plain_features(document.text, line), spans_to_tags(line, spans, "iob2")
                )
    trainer.train(str(project.folder / "plain.crfsuite"))
    trained = time.perf_counter()
    tagger = pycrfsuite.Tagger()
    tagger.open(str(project.folder / "plain.crfsuite"))
    suggestions = {
        document.id: [
            Span(line[run[0]][0], line[run[-1]][1], label)
            for line in tokenize_lines(document.text)
            for run, label in tags_to_runs(tagger.tag(plain_features(document.text, line)))
        ]
        for document in project.documents()
        if document.split == "dev"
    }
    return suggestions, trained - started, time.perf_counter() - trained


def ours(project: Project, name: str, model: str | None = None) -> tuple[Suggestions, float, float]:
    started = time.perf_counter()
    if name == "crf":
        # As a user runs it: CRFsuite shuffles with the C library's generator, so a model depends
        # on what its process trained before.
        command = ["goldspan", "train", "crf", "--from", "train", "-p", str(project.folder)]
        subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)
    trained = time.perf_counter()
    settings, limit = ({"model": model}, LLM_DOCUMENTS) if model else ({}, None)
    report = goldspan.preannotate(project, name, name, split="dev", settings=settings, limit=limit)
    assert not report.failed, report.failed
    finished = time.perf_counter()
    suggestions = {doc: project.spans(name, doc) or () for doc in project.store.sets.done(name)}
    return suggestions, trained - started, finished - trained


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("meddocan", type=Path)
    parser.add_argument("--model")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        labels_only = Path(scratch, "labels.yaml")
        source = derive_guideline(arguments.meddocan, Reading("brat"), None)
        labels_only.write_text(source, encoding="utf-8")
        full, bare = (
            Project.create(f"{scratch}/a", "meddocan"),
            Project.create(f"{scratch}/b", labels_only),
        )
        for project in (full, bare):
            for split in ("train", "dev"):
                options = ImportOptions(set_name=split, split=split)
                goldspan.import_files(project, [arguments.meddocan / split / "brat"], options)
        runs = {
            "plain CRF (the peer)": plain_crf(full),
            "`crf`": ours(full, "crf"),
            "`crf`, `--guideline-from`": ours(bare, "crf"),
            "`rules`": ours(full, "rules"),
        }
        if arguments.model:
            runs["`llm`"] = ours(full, "llm", arguments.model)
        print(
            "| | documents | F1 | recall | saving | ÷ peer's | exact-boundary "
            "| training s | documents/s |"
        )
        print("|---" * 9 + "|")
        peer = runs["plain CRF (the peer)"][0]
        for name, (suggestions, training, tagging) in runs.items():
            mine, peers = (
                [Comparison(doc, side[doc], full.spans("dev", doc) or ()) for doc in suggestions]
                for side in (suggestions, peer)
            )
            score = strict_scores(mine)[0]
            effort, peer_effort = (measure_workload(c, Costs()).total for c in (mine, peers))
            print(
                f"| {name} | {len(mine)} | {score.f1:.3f} | {score.recall:.3f} "
                f"| {effort.saving:.1f} | {peer_effort.actions / effort.actions:.2f} "
                f"| {effort.exact_boundary_saving:.1f} | {training:.0f} "
                f"| {len(mine) / tagging:.2f} |"
            )


if __name__ == "__main__":
    main()

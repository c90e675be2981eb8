"""Seeded readings of texts whose tokens are all alike, also in the forms of other libraries."""

from random import Random

from goldspan import Document, Span
from tests.support import put

LABELS = ("PER", "LOC", "ORG")
TOKENS = 40
TEXT = "abc " * TOKENS


def over(first, last, label="PER"):
    return Span(4 * first, 4 * last + 3, label)


def add_readings(project, names, documents=12, absence=0.0):
    """Each reader has at most one span in each run of four tokens, and mostly the same one."""
    random, readings = Random(1), {name: {} for name in names}

    def draw(run):
        first = run + random.randrange(2)
        return random.choice([None, *(over(first, first + random.randrange(3), n) for n in LABELS)])

    with project.store.transaction():
        for number in range(documents):
            doc, usual = f"d{number}", {run: draw(run) for run in range(0, TOKENS, 4)}
            project.store.documents.add(Document(doc, TEXT, metadata={"Ward": "AB"[number % 2]}))
            for name in (name for name in names if random.random() >= absence):
                spans = (
                    span if random.random() < 0.7 else draw(run) for run, span in usual.items()
                )
                readings[name][doc] = list(filter(None, spans))
                put(project, name, doc, readings[name][doc])
    return readings


def iob(spans):
    tags = ["O"] * TOKENS
    for span in spans:
        for index in range(span.start // 4, span.end // 4 + 1):
            tags[index] = f"{'B' if 4 * index == span.start else 'I'}-{span.label}"
    return tags


def classes(reading, documents=None):
    return [tag.rpartition("-")[2] for doc in documents or reading for tag in iob(reading[doc])]


def row(findings, figure, slice="all", measure=None):
    rows = findings.figures.query("figure == @figure and slice == @slice")
    return (rows.query("measure == @measure") if measure else rows).iloc[0]

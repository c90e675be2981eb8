"""Which documents a model may learn from, and with which spans."""

from collections import defaultdict
from collections.abc import Container, Sequence

from goldspan.analysis.gold.votes import majority
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.span import Span
from goldspan.preannotators.protocol import Example
from goldspan.projects.project import Project
from goldspan.store.revision import Revision


def learnable_documents(project: Project, split: str | None = None) -> set[str]:
    """Return those that a model may train on, or an LLM be shown: all but the sealed ones."""
    return set(project.store.documents.ids(split)) - project.store.seals.ids()


def finished_examples(project: Project, set_name: str, among: Container[str]) -> list[Example]:
    """Return those of the documents that the set has finished, in the order of import."""
    store = project.store
    store.sets.require(set_name)
    return [
        (store.documents.get(name), store.sets.get(set_name, name).annotation.spans)
        for name in store.sets.done(set_name)
        if name in among
    ]


def best_examples(project: Project, sources: Sequence[str], split: str | None) -> list[Example]:
    """Return the best reading of each learnable document, in the order of finishing.

    Without `sources`, take every gold set and every person's.
    """
    store = project.store
    with store.snapshot():
        kinds = {name: store.sets.require(name) for name in sources} or {
            name: kind
            for name, kind in store.sets.kinds().items()
            if kind in (SetKind.GOLD, SetKind.PERSON)
        }
        wanted = learnable_documents(project, split)
        readings: defaultdict[str, dict[str, Revision]] = defaultdict(dict)
        for name in kinds:
            finished = wanted.intersection(store.sets.done(name))
            for document_id in finished.difference(store.sets.stale(name)):
                readings[document_id][name] = store.sets.get(name, document_id)
        gold = {name for name, kind in kinds.items() if kind is SetKind.GOLD}
        ids = sorted(readings, key=lambda doc: min(one.key for one in readings[doc].values()))
        return [(store.documents.get(doc), _best(readings[doc], gold)) for doc in ids]


def _best(readings: dict[str, Revision], gold: set[str]) -> Sequence[Span]:
    """Gold, or else the readers' majority, or where they tie the latest reading."""
    if gold.isdisjoint(readings):
        verdict = majority({name: reading.annotation.spans for name, reading in readings.items()})
        if not verdict.disputes:
            return verdict.spans
    best = max(readings, key=lambda name: (name in gold, readings[name].key))
    return readings[best].annotation.spans

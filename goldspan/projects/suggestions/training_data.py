"""Which documents a model may learn from, and with which spans. Every route to a model asks here.

Sealed documents never train anything. Held-out documents and left-out sets do only if named.
"""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from goldspan.analysis.gold.detail_votes import DetailBallot
from goldspan.analysis.gold.rulings import DecisionMethod
from goldspan.analysis.gold.votes import majority
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.details import with_details
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.preannotators.protocol import Example
from goldspan.projects.app_settings import app_settings_of, sets_of
from goldspan.projects.project import Project
from goldspan.store.revision import Revision
from goldspan.store.suggestions.models import checksum

TABLE = "learning"

_FOR_TESTING = re.compile(
    r"(?<![a-z])(test(s|ing|a|b)?|dev(el|elopment|test)?|val(id|idation)?|eval(uation)?"
    r"|h[eo]ld[-_ ]?out)(set)?(?![a-z])"
)


class TrainingChoice(NamedTuple):
    """What the user named to learn from. Without sets, it is gold and people's."""

    sources: Sequence[str] = ()
    split: str | None = None


def remembered_choice(project: Project) -> TrainingChoice:
    """Return what the learning loop was last told to learn from."""
    settings = project.settings
    return TrainingChoice(settings.names(TABLE, "from"), settings.text(TABLE, "split") or None)


def loop_choice(project: Project, sources: Sequence[str], split: str | None) -> TrainingChoice:
    """Take what is given, and else what is remembered. An empty name stands for no limit."""
    remembered = remembered_choice(project)
    choice = TrainingChoice(
        list(filter(None, sources)) if sources else remembered.sources,
        remembered.split if split is None else split or None,
    )
    # Learning from everything instead might take in what the limit was meant to keep out.
    if split is None and choice.split not in (None, *project.store.documents.count_by_split()):
        raise ProjectError.coded("remembered_split_is_gone", split=choice.split)
    project.store.documents.check_split(choice.split)
    for name in choice.sources:
        if not sources and name not in project.store.sets.kinds():
            raise ProjectError.coded("remembered_set_is_gone", name=name)
        project.store.sets.require(name)
    return choice


def remember_choice(project: Project, choice: TrainingChoice) -> None:
    """Have every later round of the learning loop keep to this choice."""
    remembered = remembered_choice(project)
    if list(choice.sources) != remembered.sources:
        project.settings.put(TABLE, "from", list(choice.sources))
    if choice.split != remembered.split:
        project.settings.put(TABLE, "split", choice.split or "")


def is_for_testing(split: str) -> bool:
    """Whether a split's name says that it is for measuring on.

    >>> [is_for_testing(name) for name in ("Test", "dev-2", "held_out", "latest", "train+dev")]
    [True, True, True, False, False]
    """
    return bool(_FOR_TESTING.search(split.lower())) and "train" not in split.lower()


def held_out_splits(project: Project) -> list[str]:
    """Return the splits that `held_out` lists or, without that setting, those named like tests."""
    splits = filter(None, project.store.documents.count_by_split())
    if "held_out" not in project.settings.table(TABLE):
        return list(filter(is_for_testing, splits))
    listed = {name.casefold() for name in project.settings.names(TABLE, "held_out")}
    return [split for split in splits if split.casefold() in listed]


def held_out_documents(
    project: Project, split: str | None = None, sources: Sequence[str] = ()
) -> set[str]:
    """Return the held-out splits' documents and their subjects' others, less those named.

    A split is named by `split`, or by a set in `sources` that is called the same.
    """
    documents, splits = project.store.documents, held_out_splits(project)
    if not (held := [name for name in splits if name not in (split, *sources)]):
        return set()
    groups = documents.groups()
    # Notes copy each other, so a subject's other documents would give the answers away.
    subjects = {groups.get(doc) for name in held for doc in documents.ids(name)}
    named = {doc for name in {split, *splits} - {None, *held} for doc in documents.ids(name)}
    return {doc for doc, group in groups.items() if group in subjects} - named


def unsealed_documents(project: Project, split: str | None = None) -> set[str]:
    """Return those that an LLM may be asked to tag."""
    return set(project.store.documents.ids(split)) - project.store.seals.ids()


def learnable_documents(
    project: Project, split: str | None = None, sources: Sequence[str] = ()
) -> set[str]:
    """Return those whose spans or text a model may learn, or an LLM be given as examples."""
    return unsealed_documents(project, split) - held_out_documents(project, split, sources)


def left_out_notes(project: Project, sources: Sequence[str], split: str | None) -> Notes:
    """Count the finished documents that are not learnt from, by the reason."""
    store, notes = project.store, Notes()
    finished = {doc for name in _sets(project, sources) for doc in store.sets.done(name)}
    finished.intersection_update(store.documents.ids(split))
    sealed = finished & store.seals.ids()
    notes.add("sealed_left_out", len(sealed))
    held_out = finished & held_out_documents(project, split, sources)
    notes.add("held_out_left_out", len(held_out - sealed))
    return notes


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

    Without `sources`, take every gold set and every person's, except those in `leave_out`.
    """
    with project.store.snapshot():
        return _best_readings(project, sources, learnable_documents(project, split, sources))


def learnt_examples(project: Project, model: str) -> list[Example]:
    """Return a model's training documents, each with the reading that it was taught from."""
    store = project.store
    with store.snapshot():
        learnt = store.models.training_documents(model)
        source, kinds = store.models.all()[model].trained_from, store.sets.kinds()
        own = finished_examples(project, source, learnt) if source in kinds else []
        examples = {document.id: (document, spans) for document, spans in own}
        sources = [name for name in remembered_choice(project).sources if name in kinds]
        # The loop's models have no one set, and a distilled one has people's work too.
        for document, spans in _best_readings(project, sources, set(learnt)):
            if document.id not in examples or checksum(spans) == learnt[document.id]:
                examples[document.id] = document, spans
    return list(examples.values())


def finished_anywhere(project: Project, besides: Sequence[Example]) -> list[Example]:
    """Return the best reading of every other finished document, to measure on, not to learn."""
    wanted = set(project.store.documents.ids()) - {document.id for document, _ in besides}
    with project.store.snapshot():
        return _best_readings(project, (), wanted)


def _sets(project: Project, sources: Sequence[str]) -> Sequence[str]:
    if sources:
        return sources
    leave_out = app_settings_of(project).leave_out
    return [n for n in sets_of(project, SetKind.GOLD, SetKind.PERSON) if n not in leave_out]


def _best_readings(project: Project, sources: Sequence[str], wanted: set[str]) -> list[Example]:
    store = project.store
    kinds = {name: store.sets.require(name) for name in _sets(project, sources)}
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
        verdict = majority(spans := {name: one.annotation.spans for name, one in readings.items()})
        details = DetailBallot(spans, verdict.spans, DecisionMethod.MAJORITY).decide()
        if not verdict.disputes and all(one.accepted for one in details):
            agreed = [one.detail for one in details]
            return with_details(verdict.spans, agreed) if agreed else verdict.spans
    best = max(readings, key=lambda name: (name in gold, readings[name].key))
    return readings[best].annotation.spans

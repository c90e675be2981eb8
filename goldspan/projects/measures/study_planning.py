"""Plan a cross-over study and assign its documents, or cancel it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from goldspan.analysis.findings import table
from goldspan.analysis.study.crossover_plan import BLOCK, Slot, plan_crossover
from goldspan.analysis.study.speed_up import fewest_documents
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import listed
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes, message
from goldspan.preannotators.batch.single_batch import do_batch
from goldspan.preannotators.folds import stable_random
from goldspan.projects.app_settings import app_settings_of, sets_of
from goldspan.projects.measures.measurement import ASSISTED, UNASSISTED
from goldspan.projects.people.names import people_named
from goldspan.projects.project import Project
from goldspan.projects.suggestions.preannotation import PreannotationRun
from goldspan.projects.suggestions.recipe_lookup import STARTER
from goldspan.projects.suggestions.shown_suggestions import SuggestionPolicy, WhyNone


class StudyPlan(NamedTuple):
    """A study's whole plan, what planning changed, and why the study may have no answer."""

    schedule: pd.DataFrame
    notes: Notes
    warnings: list[str]


def plan_study(
    project: Project,
    annotators: Sequence[str],
    documents: int,
    *,
    checker: str | None = None,
    split: str | None = None,
    seed: int = 0,
) -> pd.DataFrame:
    """Assign documents that nobody has seen until the study has so many, and return its plan.

    The number is rounded up to whole blocks. `checker` reads every one as well, as a reference.
    """
    plan = extend_study(project, annotators, documents, checker=checker, split=split, seed=seed)
    return plan.schedule


def extend_study(
    project: Project,
    annotators: Sequence[str],
    documents: int,
    *,
    checker: str | None = None,
    split: str | None = None,
    seed: int = 0,
    starts_now: bool = False,
) -> StudyPlan:
    """As `plan_study`. A study that `starts_now`, in the editor, is refused if it can't answer.

    Any other gets warnings, since it may yet be extended or pre-annotated before it is pushed.
    """
    store, typed = project.store, listed(annotators)
    team = people_named(project, typed)
    checkers = people_named(project, [*typed, checker])[len(team) :] if checker else []
    if not team or (checker and not checkers):
        raise ProjectError.coded("no_study_team")
    # Drawing is slow in a large project, so it holds up no save, and is redone if one overtakes it.
    while True:
        with store.snapshot():
            earlier = store.study.slots()
            new = _draw(project, earlier, team, documents, split, seed)
        if starts_now:
            _check_size(earlier | new)
            _check_editor_suggests(project, [doc for doc, slot in new.items() if slot.assisted])
        with store.transaction():
            is_free = (store.queue.is_waiting(doc) and not store.seals.covers(doc) for doc in new)
            if all(is_free) and store.study.slots() == earlier:
                notes = _assign(project, new, checkers)
                break
    slots = store.study.slots()
    return StudyPlan(schedule(slots), notes, [] if starts_now else _warnings(project, slots))


def cancel_study(project: Project, *, may_lose_result: bool = False) -> int:
    """Make the study's documents ordinary ones, and return how many it had. All work stays.

    The arms are forgotten, so once a document is finished this needs `may_lose_result`.
    """
    store = project.store
    with store.transaction():
        if not (slots := store.study.slots()):
            raise ProjectError.coded("no_study_to_cancel")
        heads = (store.sets.head(slot.annotator, doc) for doc, slot in slots.items())
        if (finished := sum(bool(head and head.is_done) for head in heads)) and not may_lose_result:
            raise ProjectError.coded("study_under_way", count=finished)
        readers = {doc: store.assignments.readers_of(doc) for doc in slots}
        wanted = store.assignments.wanted()
        # A checker has every one of them, and so is the first to be spared.
        share = Counter(name for names in readers.values() for name in names)
        for doc, names in readers.items():
            if store.remotes.tools_holding(doc):
                continue
            idle = [name for name in names if not _has_begun(project, name, doc)]
            spare = max(0, len(names) - wanted.get(doc, 0))
            for name in sorted(idle, key=lambda name: -share[name])[:spare]:
                store.assignments.remove(doc, name)
        store.study.clear()
    return len(slots)


def schedule(slots: Mapping[str, Slot]) -> pd.DataFrame:
    """Return each annotator's documents in order, with their arms."""
    rows = sorted((slot.annotator, slot.place, doc, arm_of(slot)) for doc, slot in slots.items())
    return table(rows, ["annotator", "place", "document", "arm"])


def arm_of(slot: Slot) -> str:
    return ASSISTED if slot.assisted else UNASSISTED


def _draw(
    project: Project,
    earlier: Mapping[str, Slot],
    team: Sequence[str],
    documents: int,
    split: str | None,
    seed: int,
) -> dict[str, Slot]:
    wanted = _in_whole_blocks(max(0, documents - len(earlier)), len(team))
    had = Counter(slot.annotator for slot in earlier.values())
    drawn = plan_crossover(_unseen(project, wanted, split, seed), team, seed)
    return {doc: one._replace(place=one.place + had[one.annotator]) for doc, one in drawn.items()}


def _in_whole_blocks(documents: int, annotators: int) -> int:
    return -(documents // -(BLOCK * annotators)) * BLOCK * annotators


def _unseen(project: Project, wanted: int, split: str | None, seed: int) -> dict[str, int]:
    """Return the lengths of documents drawn at random. No two share a subject or their words, with
    each other or with one that has been seen: a copied note is read faster the second time."""
    store, subjects = project.store, project.store.documents.groups()
    met = subjects.keys() - set(store.queue.waiting())
    met |= store.seals.ids() | store.seals.unsealable() | store.study.slots().keys()
    taken: set[object] = {subjects[doc] for doc in met}
    taken |= {hash(tuple(store.documents.get(doc).text.split())) for doc in met}
    lengths: dict[str, int] = {}
    ids = store.documents.ids(split)
    for doc in sorted(ids, key=lambda doc: stable_random(doc, f"study {seed}")):
        if len(lengths) < wanted and subjects[doc] not in taken:
            text = store.documents.get(doc).text
            if text.strip() and (words := hash(tuple(text.split()))) not in taken:
                lengths[doc] = len(text)
                taken |= {subjects[doc], words}
    if len(lengths) < wanted:
        raise ProjectError.coded("study_too_large", wanted=wanted, count=len(lengths))
    return lengths


def _assign(project: Project, slots: Mapping[str, Slot], checkers: Sequence[str]) -> Notes:
    """A study's annotator takes the place of one reader, so that a document keeps the others."""
    store, notes, gained = project.store, Notes(), Counter[str]()
    assignments, was_open = store.assignments, not store.assignments.exist()
    for name in (*sorted({slot.annotator for slot in slots.values()}), *checkers):
        store.sets.ensure(name, SetKind.PERSON)
    for doc, slot in slots.items():
        readers = assignments.readers_of(doc)
        if readers and slot.annotator not in readers:
            replaced = max(readers, key=lambda name: (name not in checkers, gained[name]))
            assignments.remove(doc, replaced)
            gained.update({slot.annotator: 1, replaced: -1})
            notes.add("study_changed_reader")
        store.study.add(doc, slot)
        for name in (slot.annotator, *checkers):
            assignments.add(doc, name)
    if was_open and slots:
        notes.add("unassigned", store.counts.unassigned())
    return notes


def _has_begun(project: Project, name: str, document_id: str) -> bool:
    store = project.store
    return bool(store.sets.head(name, document_id) or store.drafts.get(name, document_id))


def _check_size(slots: Mapping[str, Slot]) -> None:
    annotators = len({slot.annotator for slot in slots.values()}) or 1
    if len(slots) < (fewest := fewest_documents(annotators)):
        fewest = _in_whole_blocks(fewest, annotators)
        raise ProjectError.coded("study_too_small", size=len(slots), fewest=fewest)


def _check_editor_suggests(project: Project, assisted: Sequence[str]) -> None:
    """As in the editor, the starter stands in where the set of suggestions lacks a document."""
    if not (name := app_settings_of(project).suggestions):
        raise ProjectError.coded("study_with_suggestions_off")
    # Nothing is withheld from the assisted arm, as nothing is from a review.
    policy = SuggestionPolicy(project, name, is_review=True)
    offers = {doc: policy.offer(doc) for doc in assisted}
    if not offers or any(offer.spans for offer in offers.values()):
        return
    if lacking := [doc for doc, offer in offers.items() if offer.why_none is WhyNone.NOT_MADE]:
        engine = PreannotationRun(project, STARTER, {}).engine
        for document in map(project.store.documents.get, lacking):
            if do_batch(engine, project.guideline, [document])[0].spans:
                return
    raise ProjectError.coded("study_with_nothing_suggested")


def _warnings(project: Project, slots: Mapping[str, Slot]) -> list[str]:
    warnings: list[str] = []
    try:
        _check_size(slots)
    except ProjectError as error:
        warnings.append(error.message)
    policies = [SuggestionPolicy(project, name) for name in sets_of(project, SetKind.MODEL)]
    if not any(policy.offer(doc).spans for policy in policies for doc in slots):
        warnings.append(message("study_not_preannotated"))
    return warnings

"""Seal documents for evaluation: people read them unassisted, and no model learns from them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.preannotators.folds import stable_random
from goldspan.projects.project import Project


@dataclass(frozen=True, slots=True)
class SealReport:
    """The documents that were just sealed, and how many are sealed in all."""

    added: list[str]
    sealed: int
    notes: Notes


def seal(
    project: Project, document_ids: Iterable[str] = (), *, sample: int = 0, split: str | None = None
) -> SealReport:
    """Seal the documents named, and `sample` more at random, each with all of its subject's."""
    store = project.store
    with store.transaction():
        groups = store.documents.groups()
        before, unsealable = store.seals.ids(), {groups[name] for name in store.seals.unsealable()}
        chosen = [store.documents.get(normalise_name(name)).id for name in document_ids]
        for name in chosen:
            if groups[name] in unsealable and name not in before:
                raise ProjectError.coded("cannot_be_sealed", name=name)
        taken = unsealable.union(groups[name] for name in (*before, *chosen))
        store.seals.add([*chosen, *_draw(store.documents.ids(split), groups, taken, sample)])
        after = store.seals.ids()
        added = sorted(after - before)
        readers = {model for name in added for model in store.models.trained_on(name)}
    (notes := Notes()).add("sealed_text_was_read", len(readers))
    return SealReport(added, len(after), notes)


def _draw(ids: Iterable[str], groups: dict[str, str], taken: set[str], size: int) -> list[str]:
    free: defaultdict[str, list[str]] = defaultdict(list)
    for name in ids:
        if groups[name] not in taken:
            free[groups[name]].append(name)
    drawn: list[str] = []
    for group in sorted(free, key=lambda group: stable_random(group, "seal")):
        if len(drawn) < size:
            drawn += free[group]
    if len(drawn) < size:
        raise ProjectError.coded("too_few_to_seal", count=len(drawn))
    return drawn

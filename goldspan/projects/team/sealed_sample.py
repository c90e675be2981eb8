"""Seal documents for evaluation: people read them unassisted, and no model learns from them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from goldspan.corpus.document import listed, normalise_name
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
    project: Project,
    document_ids: Iterable[str] | str = (),
    *,
    sample: int = 0,
    split: str | None = None,
) -> SealReport:
    """Seal the documents named, and `sample` more at random, each with all of its subject's."""
    store = project.store
    with store.long_work():
        groups, before = store.documents.groups(), store.seals.ids()
        chosen = [store.documents.get(normalise_name(name)).id for name in listed(document_ids)]
        store.documents.check_split(split)
        shuffled = _shuffled(store.documents.ids(split), groups) if sample else {}
        # Opening a document with suggestions makes it unsealable, so that waits for the draw.
        with store.transaction():
            unsealable = {groups[name] for name in store.seals.unsealable()}
            for name in chosen:
                if groups[name] in unsealable and name not in before:
                    raise ProjectError.coded("cannot_be_sealed", name=name)
            taken = unsealable.union(groups[name] for name in (*before, *chosen))
            store.seals.add([*chosen, *_draw(shuffled, taken, sample)])
        after = store.seals.ids()
        added = sorted(after - before)
        readers = {model for name in added for model in store.models.trained_on(name)}
    (notes := Notes()).add("sealed_text_was_read", len(readers))
    return SealReport(added, len(after), notes)


def _shuffled(ids: Iterable[str], groups: dict[str, str]) -> dict[str, list[str]]:
    """Return the documents of each group, with the groups in a random order."""
    members: defaultdict[str, list[str]] = defaultdict(list)
    for name in ids:
        members[groups[name]].append(name)
    return {
        one: members[one] for one in sorted(members, key=lambda one: stable_random(one, "seal"))
    }


def _draw(shuffled: dict[str, list[str]], taken: set[str], size: int) -> list[str]:
    drawn: list[str] = []
    for group, members in shuffled.items():
        if len(drawn) < size and group not in taken:
            drawn += members
    if len(drawn) < size:
        raise ProjectError.coded("too_few_to_seal", count=len(drawn))
    return drawn

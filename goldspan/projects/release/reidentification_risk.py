"""Try to tell whom masked documents are about, from a table of entities or from other texts."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Unpack

from goldspan.analysis.figures import Figure, exact, share, under
from goldspan.analysis.findings import Findings, table
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, ProjectError
from goldspan.formats.background_texts import read_documents
from goldspan.formats.fields import cell_text
from goldspan.privacy.masker import Masked, Masker
from goldspan.privacy.risk.known_entities import NAME, Entities, term_of
from goldspan.privacy.risk.linkage import Adversary
from goldspan.privacy.secret_key import Key
from goldspan.projects.masking_setup import masked_documents, masker_for, policy_of
from goldspan.projects.measures.measurement import Measurement, Scope
from goldspan.projects.project import Project, StrPath

_NONE_MATCHED = "no document's subject is known"


def trial_masker(measurement: Measurement, settings: Mapping[str, Any] | None) -> Masker:
    """Return a masker for measuring. Its output is never written, so its key is no secret."""
    policy = policy_of(measurement.project, settings or {})
    return masker_for(measurement.project, policy, Key(str(measurement.seed).encode()))


def add_counts(measurement: Measurement, document_id: str, counts: Mapping[str, float]) -> None:
    """Add a document's counts that are not broken down by label."""
    whole: Counts = {name: {WHOLE: count} for name, count in counts.items()}
    measurement.add(document_id, {}, lambda: whole)


def _known(
    measurement: Measurement,
    set_name: str,
    masker: Masker,
    places: Mapping[Any, int],
    source: StrPath,
) -> Iterator[tuple[Masked, int]]:
    """Yield each masked document whose subject, or else id, is among `places`."""
    ids = measurement.in_all_of(set_name)
    for masked in masked_documents(measurement.project, set_name, ids, masker):
        place = places.get(_person(masked.original))
        measurement.notes.add("about_nobody", place is None, file=Path(source).name)
        if place is not None:
            yield masked, place
    if not measurement.documents:
        raise ProjectError.coded("nobody_known", source=source, set_name=set_name)


def _person(document: Document) -> tuple[str, ...]:
    return term_of(document.subject or document.id)


def linkage(
    project: Project,
    set_name: str,
    background: StrPath,
    *,
    settings: Mapping[str, Any] | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Link each document, as it is and masked, to one person's background texts."""
    people: dict[tuple[str, ...], list[str]] = {}
    for document in read_documents([Path(background)]):
        people.setdefault(_person(document), []).append(document.text)
    try:
        adversary = Adversary(["\n".join(texts) for texts in people.values()])
    except InputError as error:
        raise error.at(str(background)) from None
    with project.store.snapshot():
        measurement, rows = Measurement(project, scope, (), ()), []
        places = {person: place for place, person in enumerate(people)}
        masker = trial_masker(measurement, settings)
        for masked, truth in _known(measurement, set_name, masker, places, background):
            before = adversary.guess(masked.original.text, truth)
            after = adversary.guess(_without_tags(masked), truth)
            counts = {"documents": 1, "original": before.success, "masked": after.success}
            add_counts(measurement, masked.original.id, counts)
            rows.append(
                (masked.original.id, after.rank, after.success, ", ".join(after.revealing_words))
            )

    def figures(sums: Sums) -> Iterator[Figure]:
        yield share("reidentified", sums("masked"), sums("documents"), _NONE_MATCHED)
        yield share("reidentified_unmasked", sums("original"), sums("documents"), _NONE_MATCHED)
        yield exact("by_chance", 1 / len(people))

    findings = measurement.findings(lambda sums: under("linkage", figures(sums)))
    rows.sort(key=lambda row: row[1])
    columns = ["document", "rank", "linked", "words_that_gave_it_away"]
    findings.tables["links"] = table(rows, columns)
    return findings


def _without_tags(masked: Masked) -> str:
    """An adversary can tell a tag from a word."""
    text = list(masked.text)
    for change in (one for one in masked.changes if one.how in ("tag", "numbered")):
        text[change.start : change.end] = " " * (change.end - change.start)
    return "".join(text)


def _values(cell: Any) -> list[str]:
    return [value.strip().removesuffix(".0") for value in re.split("[;|]", cell_text(cell))]


def entity_risk(
    project: Project,
    set_name: str,
    entities: StrPath,
    *,
    k: int = 5,
    t: int = 100,
    name_column: str = "name",
    settings: Mapping[str, Any] | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Measure the k-safety, k-confusability and t-plausibility of the masked documents.

    `entities` is a table with a row for each. A cell may have several values, separated by `;`.
    """
    known = list(read_documents([Path(entities)], name_column))
    rows = [
        {NAME: [one.text]} | {name: _values(cell) for name, cell in one.metadata.items()}
        for one in known
    ]
    places = {
        name: place for place, one in enumerate(known) for name in (term_of(one.text), _person(one))
    }
    with project.store.snapshot():
        measurement, table_, found = Measurement(project, scope, (), ()), Entities(rows), []
        masker = trial_masker(measurement, settings)
        for masked, entity in _known(measurement, set_name, masker, places, entities):
            fit = table_.fit(entity, masked, partial(masker.shown, masked.original))
            passes = {
                "k_safe": fit.safety >= k,
                "k_confusable": fit.confusability >= k,
                "t_plausible": fit.plausibility >= t,
            }
            add_counts(measurement, masked.original.id, {"documents": 1, **passes})
            found.append((masked.original.id, *fit[:3], ", ".join(fit.terms_left)))

    def figures(sums: Sums) -> Iterator[Figure]:
        for name in ("k_safe", "k_confusable", "t_plausible"):
            yield share(name, sums(name), sums("documents"), _NONE_MATCHED)

    findings = measurement.findings(lambda sums: under("entities", figures(sums)))
    found.sort(key=lambda row: row[1:4])
    columns = ["document", "safety", "confusability", "plausibility", "terms_left"]
    findings.tables["documents"] = table(found, columns)
    return findings

"""Draw a sample of a machine-labelled set for review, and give the set's error rate."""

from collections.abc import Iterator, Sequence
from typing import Unpack

from goldspan.analysis.figures import NOT_BY_LABEL, Figure, share, undefined, under
from goldspan.analysis.findings import Findings
from goldspan.analysis.scores.error_list import count_errors, error_figures
from goldspan.analysis.span_pairs import unshared
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.preannotators.folds import stable_random
from goldspan.projects.measures.measurement import OF_READINGS, Measurement, Scope
from goldspan.projects.project import Project
from goldspan.projects.tools.push_plan import audit_sample


def draw_audit(
    project: Project,
    set_name: str,
    documents: int,
    *,
    split: str | None = None,
    seed: int = 0,
    anew: bool = False,
) -> list[str]:
    """Draw at random until the sample has so many documents, and return it.

    It is of the set as it is now. Sealed documents and a study's are never drawn.
    """
    store = project.store
    with store.long_work():
        store.sets.require(set_name)
        earlier = store.audits.sample(set_name)
        sample = {} if anew else earlier
        free = set(store.sets.done(set_name)).intersection(store.documents.ids(split))
        free -= store.seals.ids() | store.study.slots().keys() | sample.keys()
        if len(free) + len(sample) < documents:
            raise ProjectError.coded(
                "audit_too_large", count=len(free) + len(sample), set_name=set_name
            )
        shuffled = sorted(free, key=lambda doc: stable_random(doc, f"audit {seed}"))
        with store.transaction():
            for revision in earlier.values() if anew else ():
                store.audits.remove(revision)
            for doc in shuffled[: max(0, documents - len(sample))]:
                store.audits.add(store.sets.get(set_name, doc).key)
        return list(store.audits.sample(set_name))


def audit(project: Project, set_name: str, against: str, **scope: Unpack[Scope]) -> Findings:
    """Compare the sample, as it was drawn, with the reviewer's set."""
    if against == set_name:
        raise ProjectError.coded("audits_itself", set_name=set_name)
    with project.store.snapshot():
        measurement = Measurement(project, scope, OF_READINGS)
        sample = audit_sample(project, set_name)
        reviewed, changed = measurement.finished(against), 0
        for doc in filter(sample.__contains__, measurement.ids):
            if doc not in reviewed:
                measurement.left_out += 1
                continue
            drawn = measurement.sets.revision(sample[doc])
            review = measurement.sets.get(against, doc)
            sides = drawn.annotation.spans, review.annotation.spans
            measurement.add(doc, measurement.about(doc, {against: review}), _count, *sides)
            changed += any(unshared(sides[0], measurement.sets.get(set_name, doc).annotation.spans))
    if not measurement.documents:
        raise ProjectError.coded("audit_not_reviewed", against=against, set_name=set_name)
    if measurement.left_out:
        measurement.warnings.append(message("audit_unfinished", count=measurement.left_out))
    if changed:
        measurement.warnings.append(
            message("audited_set_changed", set_name=set_name, changed=changed)
        )
    return measurement.findings(lambda sums: under("audit", _figures(sums)))


def _count(drawn: Sequence[Span], review: Sequence[Span]) -> Counts:
    faulty: Counts = {"documents": {WHOLE: 1}, "faulty": {WHOLE: any(unshared(drawn, review))}}
    return {**count_errors(drawn, review), **faulty}


def _figures(sums: Sums) -> Iterator[Figure]:
    yield from error_figures(sums)
    if sums.label:
        yield undefined("documents_with_errors", NOT_BY_LABEL)
    else:
        yield share("documents_with_errors", sums("faulty"), sums("documents"), "there are none")

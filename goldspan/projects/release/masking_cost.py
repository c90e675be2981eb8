"""What masking costs a document classifier."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Unpack

from goldspan.analysis.figures import Figure, exact, under
from goldspan.analysis.findings import Findings
from goldspan.analysis.scores.hits import Hits
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.errors import ProjectError
from goldspan.preannotators.folds import group_of
from goldspan.privacy.risk.classifier import predict_classes
from goldspan.privacy.secret_key import Key
from goldspan.projects.document_fields import field_value
from goldspan.projects.masking_setup import masked_documents
from goldspan.projects.measures.measurement import Measurement, Scope
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.release.reidentification_risk import trial_masker

_ORIGINAL, _MASKED = Hits("original"), Hits("masked")
_MOST_CLASSES = 200


def utility(
    project: Project,
    set_name: str,
    predict: str,
    *,
    seeds: int = 5,
    settings: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Cross-validate a classifier of the field `predict` on the original and the masked text.

    Each seed has other folds and other surrogates.
    """
    with project.store.snapshot():
        measurement = Measurement(project, scope, (), ())
        masker, finished = trial_masker(measurement, settings), measurement.in_all_of(set_name)
        classes = {
            doc: name
            for doc in finished
            if (name := field_value(measurement.document(doc), predict))
        }
        measurement.left_out += len(finished) - len(classes)
        if not 2 <= len(set(classes.values())) <= _MOST_CLASSES:
            raise ProjectError.coded(
                "too_many_classes",
                field=predict,
                count=len(set(classes.values())),
                set_name=set_name,
                most=_MOST_CLASSES,
            )
        for seed in tracked(range(measurement.seed, measurement.seed + seeds), progress):
            masker = replace(masker, key=Key(str(seed).encode()))
            masked = list(masked_documents(project, set_name, list(classes), masker))
            truths = [classes[m.original.id] for m in masked]
            subjects = [group_of(m.original) for m in masked]
            sides = [m.original.text for m in masked], [m.text for m in masked]
            guesses = (predict_classes(texts, truths, subjects, seed) for texts in sides)
            for one, *names in zip(masked, truths, *guesses, strict=True):
                measurement.add(one.original.id, {}, partial(_count, *names))
    commonest = max(Counter(classes.values()).values()) / len(classes)
    baseline = exact("accuracy_of_the_commonest_class", commonest)
    return measurement.findings(lambda sums: under("utility", [*_figures(sums), baseline]))


def _count(truth: str, before: str, after: str) -> Counts:
    counts: dict[str, Mapping[Any, float]] = {}
    for side, guess in ((_ORIGINAL, before), (_MASKED, after)):
        is_wrong = guess != truth
        counts |= side.counts({guess: 1}, {truth: 1}, {guess: is_wrong}, {truth: is_wrong})
    return counts


def _figures(sums: Sums) -> Iterator[Figure]:
    for name, measure in (("macro_f1", Hits.macro_f1), ("accuracy", Hits.f1)):
        before, after = measure(_ORIGINAL, sums), measure(_MASKED, sums)
        yield Figure(f"{name}_original", before)
        yield Figure(f"{name}_masked", after)
        yield Figure(f"{name}_change", after - before)

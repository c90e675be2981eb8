"""Describe a set, and find what a curator should look at again."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Unpack, cast

from goldspan.analysis.figures import Figure, exact, undefined, under
from goldspan.analysis.findings import Findings, table
from goldspan.analysis.gold.corpus_statistics import corpus_figures, count_corpus
from goldspan.analysis.gold.inconsistencies import (
    PROBLEMS,
    Inconsistency,
    Names,
    Usage,
    tagger_doubts,
)
from goldspan.analysis.scores.error_list import in_context
from goldspan.analysis.span_pairs import count_labels
from goldspan.analysis.tallies import Counts, Sums
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Code, Span
from goldspan.formats.columns.code_list import code_list
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.violations import Violation, find_violations, undeclared_details
from goldspan.preannotators.ensemble.ensemble import Ensemble
from goldspan.preannotators.folds import fold_numbers, group_of
from goldspan.preannotators.protocol import Example
from goldspan.preannotators.roster.context_words import PARTICLES, TITLES
from goldspan.projects.measures.measurement import OF_READINGS, Measurement, Scope
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.suggestions.model_training import ModelTrainer
from goldspan.projects.suggestions.training_data import TrainingChoice, learnable_documents

FOLDS = 5
# A tagger that has learnt from fewer is unsure of nearly everything.
FEWEST_SUBJECTS = 20


def statistics(project: Project, set_name: str, **scope: Unpack[Scope]) -> Findings:
    """Describe a set's finished documents: their size, and their spans by label."""
    with project.store.snapshot():
        measurement = Measurement(project, scope, OF_READINGS)
        for doc in _finished(measurement, set_name):
            head = measurement.sets.get(set_name, doc)
            count = partial(count_corpus, measurement.lazy_text(doc))
            fields = measurement.about(doc, {set_name: head})
            measurement.add(doc, fields, count, head.annotation.spans)
    return measurement.findings(lambda sums: under("corpus", corpus_figures(sums)))


def _finished(measurement: Measurement, set_name: str) -> list[str]:
    if not (ids := measurement.in_all_of(set_name)):
        raise ProjectError.coded("nothing_finished", set_name=set_name)
    begun = measurement.sets.statuses(set_name).keys() & set(measurement.ids)
    measurement.left_out = len(begun) - len(ids)
    return ids


def validate(project: Project, set_name: str) -> list[tuple[str, Violation]]:
    """Return each violation in the set, with its document's id."""
    store = project.store
    store.sets.require(set_name)
    violations = _checker(project.guideline)
    with store.snapshot():
        return [
            (document_id, violation)
            for document_id in store.sets.statuses(set_name)
            for violation in violations(
                store.documents.get(document_id).text,
                store.sets.get(set_name, document_id).annotation.spans,
            )
        ]


def _checker(guideline: Guideline) -> Callable[[str, Sequence[Span]], Iterator[Violation]]:
    lists = {one.name: code_list(guideline, one.name) for one in guideline.codes}

    def is_listed(code: Code) -> bool:
        return (codes := lists[code.system]) is None or code.value in codes

    def violations(text: str, spans: Sequence[Span]) -> Iterator[Violation]:
        yield from find_violations(text, spans, guideline)
        yield from undeclared_details(spans, guideline, is_listed)

    return violations


def lint(
    project: Project,
    set_name: str,
    *,
    tagger: bool = False,
    progress: Progress | None = None,
    **scope: Unpack[Scope],
) -> Findings:
    """Find the spans that break the guideline, or are inconsistent with the rest of the set.

    With `tagger`, also ask an ensemble about each document that it was not trained on.
    """
    with project.store.snapshot():
        measurement, rows = Measurement(project, scope, OF_READINGS), []
        ids, usage = _finished(measurement, set_name), Usage(_names(project.guideline))

        def examples() -> Iterator[Example]:
            for doc, (spans, _) in zip(ids, measurement.sets.stream(set_name, ids), strict=True):
                yield measurement.document(doc), tuple(spans)

        for document, spans in examples():
            usage.learn(group_of(document), document.text, spans)
        unmarked = {one.id: usage.unmarked(one.text, spans) for one, spans in examples()}
        violations = _checker(project.guideline)
        choice = TrainingChoice([set_name], scope.get("split"))
        disputed = _cross_validate(project, list(examples()), choice, progress) if tagger else {}
        for document, spans in examples():
            doc, text = document.id, document.text
            doubts = [*usage.doubts(group_of(document), text, spans, unmarked[doc])]
            doubts += disputed.get(doc, ())
            doubts += [
                Inconsistency("violation", found.span, str(found))
                for found in violations(text, spans)
            ]
            sides = [[doubt.span for doubt in doubts if doubt.problem == name] for name in PROBLEMS]
            measurement.add(doc, measurement.about_set(doc, set_name), _count, spans, *sides)
            for doubt in sorted(doubts, key=lambda doubt: doubt.span.start):
                place = doc, doubt.span.start, doubt.span.end, doubt.span.label
                rows.append((*place, doubt.problem, doubt.detail, in_context(text, doubt.span)))
    findings = measurement.findings(lambda sums: under("lint", _figures(sums, tagger)))
    columns = ["document", "start", "end", "label", "problem", "detail", "context"]
    findings.tables["doubts"] = table(rows, columns)
    return findings


def _names(guideline: Guideline) -> Names:
    labels = {label for label, kind in guideline.kinds.items() if kind.broad is Kind.NAME}
    return Names(labels, TITLES, PARTICLES)


def _count(*sides: Sequence[Span]) -> Counts:
    return dict(zip(("spans", *PROBLEMS), map(count_labels, sides), strict=True))


def _figures(sums: Sums, tagger: bool) -> Iterator[Figure]:
    doubts = sum(map(sums, PROBLEMS))
    yield Figure("doubts_per_100_spans", 100 * doubts / sums("spans"), "there is no span")
    for name in PROBLEMS:
        is_asked = tagger or name != "tagger_disputes"
        yield exact(name, sums(name)[0]) if is_asked else undefined(name, "no tagger was asked")


def _cross_validate(
    project: Project, examples: Sequence[Example], choice: TrainingChoice, progress: Progress | None
) -> dict[str, list[Inconsistency]]:
    learnable, doubts = learnable_documents(project, choice.split, choice.sources), {}
    if len({group_of(one) for one, _ in examples if one.id in learnable}) < FEWEST_SUBJECTS:
        raise ProjectError.coded("too_few_for_tagger", subjects=FEWEST_SUBJECTS)
    trainer = ModelTrainer(
        project, "ensemble", "ensemble", choice.split, {"members": []}, choice.sources
    )
    folds = list(zip(examples, fold_numbers([one for one, _ in examples], FOLDS), strict=True))
    for fold in tracked(range(FOLDS), progress):
        examples = [one for one, number in folds if number != fold and one[0].id in learnable]
        with trainer.trial(examples, None) as trial:
            ensemble = cast(Ensemble, trial.recipe.build())
            for document, spans in (one for one, number in folds if number == fold):
                [proposed] = ensemble.propose_all([document])
                doubts[document.id] = list(tagger_doubts(spans, proposed))
    return doubts

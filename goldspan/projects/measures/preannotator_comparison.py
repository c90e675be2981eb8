"""Run several pre-annotators on the same gold documents. Nothing is saved."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from goldspan.analysis.comparison import Comparison
from goldspan.analysis.scores.strict import strict_scores
from goldspan.analysis.workload.edit_counts import measure_workload
from goldspan.analysis.workload.edit_distance import UNIT_COSTS
from goldspan.corpus.errors import PreannotatorError, ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.preannotators.batch.single_batch import Result, batch_size, do_batch
from goldspan.preannotators.folds import stable_random
from goldspan.preannotators.recipe import Recipe
from goldspan.projects.measures.synthetic_warnings import synthetic_warnings
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.suggestions.recipe_lookup import find_recipe, training_documents_of
from goldspan.projects.suggestions.training_data import learnable_documents


@dataclass(frozen=True, slots=True)
class Contestant:
    """A pre-annotator to compare, with its settings and its title in the results."""

    title: str
    name: str
    settings: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ComparisonResult:
    """One pre-annotator's scores and costs.

    A document that failed counts as one with no suggestions, as it would for an annotator.
    """

    name: str
    precision: float | None
    recall: float | None
    f1: float | None
    actions: int
    from_scratch: int
    saving: float | None
    # None for what is not an LLM.
    tokens: int | None
    # Without the time to load.
    seconds: float
    # Failed documents, and mentions or marks that made no valid span.
    invalid: int
    failed: dict[str, str]


@dataclass(frozen=True, slots=True)
class ComparisonReport:
    """The results of all of the pre-annotators, on the same documents."""

    against: str
    documents: int
    results: list[ComparisonResult]
    notes: Notes
    warnings: list[str] = field(default_factory=list)


def list_contestants(
    project: Project,
    names: Sequence[str],
    variants: Mapping[str, Sequence[str]],
    llm_settings: Mapping[str, Any],
) -> Iterator[Contestant]:
    """Enter each LLM once for every combination of `variants`, which are values of settings."""
    variants = {setting: values for setting, values in variants.items() if values}
    llms = {name for name in names if find_recipe(project, name, {}).kind == "llm"}
    if (variants or llm_settings) and not llms:
        raise ProjectError.coded("options_need_llm")
    for name in dict.fromkeys(names):
        if name not in llms:
            yield Contestant(name, name)
            continue
        for values in product(*map(dict.fromkeys, variants.values())):
            settings = {**llm_settings, **dict(zip(variants, values, strict=True))}
            yield Contestant(" ".join([name, *values]), name, settings)


def compare(
    project: Project,
    contestants: Sequence[Contestant],
    against: str,
    *,
    split: str | None = None,
    limit: int | None = None,
    progress: Progress | None = None,
) -> ComparisonReport:
    """Score each pre-annotator against a set, on documents that none was trained on.

    With `limit`, the documents are drawn at random, and the same in every run.
    """
    store = project.store
    store.sets.require(against)
    recipes = [find_recipe(project, one.name, one.settings) for one in contestants]
    # An ensemble may hold an LLM. Loading the taggers now also finds a wrong name at once.
    ask_llm = [r.kind == "llm" or getattr(r.build(), "asks_llm", False) for r in recipes]
    finished = set(store.sets.done(against)).intersection(store.documents.ids(split))
    entries = list(zip(contestants, recipes, strict=True))
    unseen = finished.difference(
        *(training_documents_of(project, one.name, r) for one, r in entries)
    )
    usable = unseen & learnable_documents(project) if any(ask_llm) else unseen
    if not usable:
        raise ProjectError.coded("nothing_to_compare", against=against)
    (notes := Notes()).add("trained_a_contestant", len(finished - unseen))
    notes.add("sealed_from_llm", len(unseen - usable))
    ids = sorted(usable, key=lambda one: stable_random(one, "compare"))[:limit]
    comparer = _Comparer(project, against, ids, len(recipes), progress)
    results = [comparer.run(one.title, recipe) for one, recipe in entries]
    warnings = list(synthetic_warnings(project, ids, of_model=True))
    return ComparisonReport(against, len(ids), results, notes, warnings)


class _Comparer:
    def __init__(
        self, project: Project, against: str, ids: list[str], runs: int, progress: Progress | None
    ) -> None:
        self._store, self._against, self._ids = project.store, against, ids
        self._done, self._total, self._progress = 0, runs * len(ids), progress

    def _suggest(self, recipe: Recipe) -> tuple[list[Result], int | None, float]:
        """Return the results, the tokens and the seconds."""
        engine = recipe.build()
        results: list[Result] = []
        tokens, seconds, size = getattr(engine, "tokens", None), 0.0, batch_size(engine)
        for first in range(0, len(self._ids), size):
            documents = list(map(self._store.documents.get, self._ids[first : first + size]))
            started = time.perf_counter()
            results += do_batch(engine, recipe.guideline, documents)
            seconds += time.perf_counter() - started
            self._done += len(documents)
            if self._progress:
                self._progress(self._done, self._total)
        return results, None if tokens is None else getattr(engine, "tokens", 0) - tokens, seconds

    def run(self, title: str, recipe: Recipe) -> ComparisonResult:
        try:
            results, tokens, seconds = self._suggest(recipe)
        except PreannotatorError as error:
            # The others' results may have taken hours.
            results = [Result(one, (), error.message) for one in self._ids]
            tokens, seconds = None, 0
        comparisons = [
            Comparison(one, spans, self._store.sets.get(self._against, one).annotation.spans)
            for one, spans, *_ in results
        ]
        score = strict_scores(comparisons)[0]
        effort = measure_workload(comparisons, UNIT_COSTS).total
        failed = {result.document_id: result.failure for result in results if result.failure}
        return ComparisonResult(
            name=title,
            precision=score.precision,
            recall=score.recall,
            f1=score.f1,
            actions=effort.actions,
            from_scratch=effort.from_scratch,
            saving=effort.saving,
            tokens=tokens,
            seconds=round(seconds, 3),
            invalid=len(failed) + sum(result.invalid for result in results),
            failed=failed,
        )

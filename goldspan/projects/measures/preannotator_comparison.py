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
from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError, ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.preannotators.batch.single_batch import Result, batch_size, do_batch
from goldspan.preannotators.folds import stable_random
from goldspan.preannotators.protocol import Preannotator
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.suggestions.fold_models import QUICK_KINDS, FoldModels
from goldspan.projects.suggestions.recipe_lookup import find_recipe, training_documents_of
from goldspan.projects.suggestions.synthetic_warnings import synthetic_warnings
from goldspan.projects.suggestions.training_data import unsealed_documents

# With fewer documents that no model has learnt, the models are cross-validated.
FEWEST_UNSEEN = 10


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
    # Without the time to load, or to train for a fold.
    seconds: float
    # Failed documents, and mentions or marks that made no valid span.
    invalid: int
    failed: dict[str, str]
    # The documents that it had learnt, and that a copy trained without them tagged instead.
    cross_validated: int = 0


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

    If too few are left, the models that train quickly are cross-validated on those they learnt.
    With `limit`, the documents are drawn at random, and the same in every run.
    """
    store, notes = project.store, Notes()
    store.sets.require(against)
    entries = [_Entry(project, one) for one in contestants]
    finished = set(store.sets.done(against)).intersection(store.documents.ids(split))
    allowed = unsealed_documents(project) if any(one.asks_llm for one in entries) else finished
    unseen = finished.difference(*(one.learnt for one in entries))
    if len(unseen & allowed) < min(limit or FEWEST_UNSEEN, FEWEST_UNSEEN):
        for one in entries:
            one.prepare_folds(project)
        unseen = finished.difference(*(one.learnt for one in entries if not one.folds))
    if not (usable := unseen & allowed):
        raise ProjectError.coded("nothing_to_compare", against=against)
    notes.add("trained_a_contestant", len(finished - unseen))
    notes.add("sealed_from_llm", len(unseen - usable))
    ids = sorted(usable, key=lambda one: stable_random(one, "compare"))[:limit]
    comparer = _Comparer(project, against, ids, len(entries), progress)
    results = [comparer.run(one, notes) for one in entries]
    for entry, result in zip(entries, results, strict=True):
        notes.add("cross_validated", result.cross_validated, model=result.name)
        if result.cross_validated and entry.folds and entry.folds.drops_members:
            notes.add("folds_without_members", model=result.name)
    warnings = list(synthetic_warnings(project, ids, of_model=True))
    return ComparisonReport(against, len(ids), results, notes, warnings)


class _Entry:
    """A contestant, and what it has learnt."""

    def __init__(self, project: Project, contestant: Contestant) -> None:
        self.contestant = contestant
        self.folds: FoldModels | None = None
        self.recipe = recipe = find_recipe(project, contestant.name, contestant.settings)
        self.learnt = training_documents_of(project, contestant.name, recipe)
        # An ensemble may hold an LLM. Loading the taggers now also finds a wrong name at once.
        engine = None if recipe.kind == "llm" else recipe.build()
        self.asks_llm = engine is None or getattr(engine, "asks_llm", False)
        # The learning loop may replace its model, files and all, before this one's turn.
        self._engine = engine if recipe.kind in QUICK_KINDS else None

    def prepare_folds(self, project: Project) -> None:
        """Give it `folds`, if it can be cross-validated."""
        if self.learnt and self.recipe.kind in QUICK_KINDS:
            folds = FoldModels(project, self.contestant.name, self.contestant.settings)
            self.folds = folds if folds.has_enough_subjects else None

    def engines(
        self, documents: Sequence[Document]
    ) -> Iterator[tuple[Preannotator, list[Document]]]:
        """Share out the documents, each to an engine that has not learnt it."""
        if unseen := [one for one in documents if one.id not in self.learnt]:
            yield self._engine or self.recipe.build(), unseen
        if self.folds:
            yield from self.folds.each([one for one in documents if one.id in self.learnt])


class _Comparer:
    def __init__(
        self, project: Project, against: str, ids: list[str], runs: int, progress: Progress | None
    ) -> None:
        self._store, self._against, self._ids = project.store, against, ids
        self._documents = list(map(project.store.documents.get, ids))
        self._done, self._total, self._progress = 0, runs * len(ids), progress

    def _suggest(self, entry: _Entry) -> tuple[list[Result], int | None, float]:
        """Return the results, the tokens and the seconds."""
        results: list[Result] = []
        tokens, seconds = None, 0.0
        for engine, documents in entry.engines(self._documents):
            before, size = getattr(engine, "tokens", None), batch_size(engine)
            for first in range(0, len(documents), size):
                batch, started = documents[first : first + size], time.perf_counter()
                results += do_batch(engine, entry.recipe.guideline, batch)
                seconds += time.perf_counter() - started
                self._done += len(batch)
                if self._progress:
                    self._progress(self._done, self._total)
            # What counts tokens is an LLM, and so has no folds.
            tokens = None if before is None else getattr(engine, "tokens", 0) - before
        return results, tokens, seconds

    def run(self, entry: _Entry, notes: Notes) -> ComparisonResult:
        try:
            results, tokens, seconds = self._suggest(entry)
        except PreannotatorError as error:
            # The others' results may have taken hours.
            results = [Result(one, (), error.message) for one in self._ids]
            tokens, seconds = None, 0
        notes.add("lines_skipped", sum(result.skipped_lines for result in results))
        comparisons = [
            Comparison(one, spans, self._store.sets.get(self._against, one).annotation.spans)
            for one, spans, *_ in results
        ]
        score = strict_scores(comparisons)[0]
        effort = measure_workload(comparisons, UNIT_COSTS).total
        failed = {result.document_id: result.failure for result in results if result.failure}
        return ComparisonResult(
            name=entry.contestant.title,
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
            cross_validated=len(entry.learnt.intersection(self._ids)),
        )

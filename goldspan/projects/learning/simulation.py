"""Replay a gold corpus through the learning loop, with a simulated annotator who never errs."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from goldspan.analysis.comparison import ratio
from goldspan.analysis.workload.edit_distance import edit_script
from goldspan.analysis.workload.forecast import forecast_edits
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.corpus.atomic_files import scratch_folder
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.preannotators.batch.single_batch import do_batch
from goldspan.projects.learning.loop import LearnOptions, learn
from goldspan.projects.learning.retraining import Verdict
from goldspan.projects.progress import Progress
from goldspan.projects.project import SETTINGS_FILE, Project
from goldspan.projects.suggestions.preannotation import PreannotationRun
from goldspan.projects.suggestions.training_data import best_examples
from goldspan.projects.team.sealed_sample import seal
from goldspan.store.revision import Revision

FEWEST_DOCUMENTS = 5
FIRST_BATCH, GROWTH = 10, 0.5
SEALED_SHARE, MOST_SEALED = 0.2, 100

_ANNOTATOR = "simulated"


@dataclass(frozen=True, slots=True, kw_only=True)
class SimulateOptions:
    """The options of `goldspan simulate`."""

    learning: LearnOptions
    batch: int | None = None
    limit: int | None = None
    forecast: int | None = None


@dataclass(frozen=True, slots=True)
class Round:
    """The state of a simulation after one round of learning."""

    done: int
    # On the sealed documents, with the model then in use.
    edits_per_document: float
    saving: float | None
    verdict: Verdict
    # On the documents done, against what the annotator was shown.
    edits_so_far: int


@dataclass(frozen=True, slots=True)
class Simulation:
    """A simulated learning curve, and the edits that it forecasts."""

    rounds: list[Round]
    sealed: int
    from_scratch_per_document: float
    forecast_documents: int
    forecast_edits: float | None
    # If the model got no better after the last round.
    forecast_edits_if_flat: float | None


def simulate(
    project: Project, set_name: str, options: SimulateOptions, *, progress: Progress | None = None
) -> Simulation:
    """Replay a finished set through the learning loop, and count the edits in each round.

    The project is left as it was.
    """
    corpus = best_examples(project, [set_name], options.learning.split)
    if len(corpus) < FEWEST_DOCUMENTS:
        raise ProjectError.coded(
            "too_few_to_simulate", set_name=set_name, count=len(corpus), limit=FEWEST_DOCUMENTS
        )
    with _scratch(project) as scratch:
        with scratch.store.transaction():
            scratch.store.sets.ensure(_ANNOTATOR, SetKind.SIMULATED)
            for document, _ in corpus:
                scratch.store.documents.add(replace(document, split=None))
        sample = min(round(len(corpus) * SEALED_SHARE), MOST_SEALED)
        sealed = set(seal(scratch, sample=sample).added)
        if len(sealed) == len(corpus):
            raise ProjectError.coded("too_few_subjects", set_name=set_name)
        replay = _Replay(scratch, {d.id: spans for d, spans in corpus}, sealed, options)
        rounds = list(replay.rounds(progress))
    size = options.forecast or sum(project.store.documents.count_by_split().values())
    curve = {one.done: one.edits_per_document for one in rounds}
    from_scratch = replay.sealed_spans / len(sealed)
    flat = curve | {size + rounds[-1].done: rounds[-1].edits_per_document}
    forecasts = (forecast_edits(one, size) for one in (curve, flat))
    return Simulation(rounds, len(sealed), from_scratch, size, *forecasts)


@contextmanager
def _scratch(project: Project) -> Iterator[Project]:
    """It holds patient data, so it lies in the project."""
    with (
        scratch_folder(project.models_folder) as folder,
        Project.create(folder, project.guideline_file) as scratch,
    ):
        shutil.copy(project.folder / SETTINGS_FILE, folder)
        yield scratch


class _Replay:
    def __init__(
        self,
        scratch: Project,
        truth: dict[str, Sequence[Span]],
        sealed: set[str],
        options: SimulateOptions,
    ) -> None:
        self._scratch, self._truth, self._sealed, self._options = scratch, truth, sealed, options
        # The project's other models may have learnt the truth.
        alone: dict[str, list[str]] = {"members": []} if options.learning.kind == "ensemble" else {}
        own = {"sources": [_ANNOTATOR], "split": "", "every": 2, "settings": alone}
        self._learning = options.learning.model_copy(update=own)
        self.sealed_spans = sum(len(truth[name]) for name in sealed)

    def rounds(self, progress: Progress | None) -> Iterator[Round]:
        done = edits = left = 0
        total = min(len(self._truth) - len(self._sealed), self._options.limit or len(self._truth))
        while True:
            report = learn(self._scratch, **dict(self._learning))
            if not done or report.retraining.verdict is Verdict.BETTER:
                left = self._measure(report.in_use)
            each, saving = left / len(self._sealed), ratio(self.sealed_spans, left)
            yield Round(done, each, saving, report.retraining.verdict, edits)
            if progress:
                progress(done, total)
            if done == total:
                return
            size = min(self._options.batch or max(FIRST_BATCH, int(done * GROWTH)), total - done)
            waiting = [n for n in self._scratch.store.queue.waiting() if n not in self._sealed]
            edits += self._annotate(waiting[:size])
            done += size

    def _measure(self, model: str) -> int:
        run = PreannotationRun(self._scratch, model, {})
        documents = [self._scratch.store.documents.get(name) for name in sorted(self._sealed)]
        results = do_batch(run.engine, self._scratch.guideline, documents)
        return sum(len(edit_script(r.spans, self._truth[r.document_id])) for r in results)

    def _annotate(self, ids: Sequence[str]) -> int:
        store, edits = self._scratch.store, 0
        with store.transaction():
            for name in ids:
                shown = self._scratch.spans(self._learning.set_name, name) or ()
                spans = self._truth[name]
                revision = Revision(Annotation(tuple(spans)), _ANNOTATOR, shown=shown)
                store.sets.save(_ANNOTATOR, name, revision)
                edits += len(edit_script(shown, spans))
        return edits

"""One round of the learning loop."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from filelock import FileLock
from pydantic import Field

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.messages.message import message
from goldspan.preannotators.encoder.install import prepare_encoder_for
from goldspan.projects.app_settings import DEFAULT_SUGGESTIONS
from goldspan.projects.learning.llm_in_loop import given_up_llm, read_ahead
from goldspan.projects.learning.queue_order import order_queue
from goldspan.projects.learning.retraining import Demand, Retraining, Verdict, retrain
from goldspan.projects.progress import Progress
from goldspan.projects.project import LEARNING_LOCK, Project
from goldspan.projects.settings import Fraction, Names, Options
from goldspan.projects.suggestions.detail_learning import learn_details
from goldspan.projects.suggestions.model_training import ModelTrainer
from goldspan.projects.suggestions.preannotation import PreannotationRun, version_of
from goldspan.projects.suggestions.recipe_lookup import (
    STARTER,
    find_recipe,
    model_in_use,
    overrides_of,
    without_llm,
)
from goldspan.projects.suggestions.training_data import (
    TrainingChoice,
    best_examples,
    left_out_notes,
    loop_choice,
    remember_choice,
)
from goldspan.projects.tools.exchange import pull_everywhere, refresh_everywhere
from goldspan.store.suggestions.backlog import Backlog


class _RoundSize(NamedTuple):
    # How many of the queue's next documents a round ranks, and refreshes before the rest.
    ahead: int
    # How many of the rest it refreshes, unless it is given a limit.
    beyond: int | None


# Encoding a large corpus takes hours, in which nothing would be learnt.
_WITH_ENCODER, _WITHOUT_ENCODER = _RoundSize(100, 60), _RoundSize(500, None)
# An LLM takes half a minute a document, so it keeps only just ahead of the annotators.
_WITH_LLM = _RoundSize(10, 10)
# These come first of all, since somebody may be about to open them.
NEXT_FEW = 10


class LearnOptions(Options):
    """The options of `goldspan learn`.

    `sources` and `split` are remembered for later rounds. An empty name lifts either limit.
    """

    kind: str = "ensemble"
    name: str | None = None
    sources: Names = ()
    set_name: str = DEFAULT_SUGGESTIONS
    split: str | None = None
    every: int = Field(default=4, ge=2)
    random_share: Fraction = 0.2
    limit: int | None = Field(default=None, ge=0)
    # These override those that the model in use was trained with.
    settings: Mapping[str, Any] = {}


@dataclass(frozen=True, slots=True)
class LearnReport:
    """What one round of the learning loop did."""

    finished: int
    retraining: Retraining
    in_use: str
    refreshed: int
    tasks_refreshed: int
    # Each names what was left undone, and says why. The next round tries again.
    problems: list[str] = field(default_factory=list)
    # The sets and the split that it kept to, given now or remembered.
    sources: Sequence[str] = ()
    split: str | None = None


def learn(project: Project, *, progress: Progress | None = None, **given: Any) -> LearnReport:
    """Pull, retrain, reorder and refresh. `LearnOptions` lists the options."""
    options = LearnOptions(**given)
    project.store.sets.check_kind(options.set_name, SetKind.MODEL)
    choice = loop_choice(project, options.sources, options.split)
    # So that a command which is refused leaves nothing remembered.
    _trainer(project, options, choice)
    remember_choice(project, choice)
    return first_round(project, options, progress)


def first_round(
    project: Project,
    options: LearnOptions,
    progress: Progress | None = None,
    demand: Demand | None = None,
) -> LearnReport:
    """Try to download the encoder, and run a round."""
    project.store.sets.check_kind(options.set_name, SetKind.MODEL)
    is_trained = (options.name or options.kind) in project.store.models.all()
    prepare_encoder_for(options.kind if is_trained else STARTER)
    return run_round(project, options, progress, demand)


def run_round(
    project: Project,
    options: LearnOptions,
    progress: Progress | None = None,
    demand: Demand | None = None,
) -> LearnReport:
    """Run a round, without downloading the encoder. Each step resumes. One runs at a time."""
    store, name, problems = project.store, options.name or options.kind, list[str]()
    with FileLock(project.folder / LEARNING_LOCK):
        choice = loop_choice(project, options.sources, options.split)
        trainer = _trainer(project, options, choice)
        problems += pull_everywhere(project)
        examples = best_examples(project, *choice)
        retraining = retrain(
            project, trainer, examples, options.set_name, options.every, progress, demand
        )
        taught = learn_details(project, examples, 1 if demand else options.every)
        retraining.notes.add("details_learnt", taught)
        retraining.notes.update(left_out_notes(project, *choice))
        retraining.notes.add("learnt_held_out", len(trainer.held_out_learnt_by(name)), model=name)
        name = model_in_use(project, name)
        run, outdated = _outdated(project, name, options)
        if getattr(run.engine, "could_use_encoder", False):
            retraining.notes.add("trained_without_encoder")
        size = _WITH_ENCODER if getattr(run.engine, "encoder", None) else _WITHOUT_ENCODER
        size = _WITH_LLM if getattr(run.engine, "asks_llm", False) else size
        next_few, urgent = (replace(outdated, ahead=count) for count in (NEXT_FEW, size.ahead))
        is_kept = retraining.verdict in (Verdict.BETTER, Verdict.UNTESTED)
        is_new = is_kept or bool(list(next_few.keys(store, 1)))
        order_queue(project, run.engine, options.random_share, outdated.split, is_new, size.ahead)
        reports = [run.process_backlog(backlog, None, progress) for backlog in (next_few, urgent)]
        tasks = refresh_everywhere(project, options.set_name, problems)
        limit = size.beyond if options.limit is None else options.limit
        if by_llm := read_ahead(project, name, trainer.members, next_few, problems, progress):
            # A document that the LLM failed on gets the model's own spans back.
            run.process_backlog(next_few, None, progress)
            # The first pass has counted these documents, unless an earlier round refreshed them.
            counted = min(by_llm.documents, reports[0].documents)
            reports.append(replace(by_llm, documents=by_llm.documents - counted))
            tasks += refresh_everywhere(project, options.set_name, problems)
        reports.append(run.process_backlog(outdated, limit, progress))
    for report in reports:
        for doc, cause in report.failed.items():
            problems.append(message("failed_on_document", document=doc, cause=cause))
    refreshed = sum(report.documents for report in reports)
    return LearnReport(len(examples), retraining, name, refreshed, tasks, problems, *choice)


def _trainer(project: Project, options: LearnOptions, choice: TrainingChoice) -> ModelTrainer:
    name = options.name or options.kind
    same_kind = (model := project.store.models.all().get(name)) and model.kind == options.kind
    overrides = (overrides_of(project, name) if same_kind else {}) | dict(options.settings)
    trainer = ModelTrainer(project, options.kind, name, choice.split, overrides, choice.sources)
    trainer.llm_weight = given_up_llm(project, name)
    return trainer


def _outdated(
    project: Project, name: str, options: LearnOptions
) -> tuple[PreannotationRun, Backlog]:
    run = PreannotationRun(project, name, without_llm(project, name))
    return run, Backlog(
        set_name=options.set_name,
        # A remembered split limits only what is learnt: new uploads still need suggestions.
        split=options.split or None,
        origin=run.version,
        better_origin=version_of(project, name, find_recipe(project, name, {})),
        # The starter only fills in until there is a model, and replaces only what it includes.
        authors=(name, "rules") if name == STARTER else (),
        unopened=True,
        unsealed=True,
    )

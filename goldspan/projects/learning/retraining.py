"""Train a model again, and keep it only if it beats the one in use on documents new to both."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout

from goldspan.corpus.document import Document
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.preannotators.batch.single_batch import do_batch
from goldspan.preannotators.folds import group_of
from goldspan.preannotators.llm.llm_weight import MOST_TO_WEIGH_ON
from goldspan.preannotators.protocol import Example
from goldspan.preannotators.recipe import Recipe
from goldspan.preannotators.taggers.training.early_stop import count_edits
from goldspan.projects.progress import Progress
from goldspan.projects.project import TRAINING_LOCK, Project
from goldspan.projects.suggestions.model_training import ModelTrainer
from goldspan.projects.suggestions.recipe_lookup import STARTER, find_recipe, model_in_use
from goldspan.store.suggestions.models import Attempt, checksum

MOST_HELD_OUT = 100
# One to learn from, and one to test on.
FEWEST_TO_TEST = 2


class Demand(Enum):
    """A person's request to train without waiting for more documents."""

    # The model is kept if it is better, or if too little is new to test it on.
    NOW = auto()
    KEEP_ANYWAY = auto()


class Verdict(StrEnum):
    """Whether the new model beat the one in use, or there was too little to train on."""

    BETTER = "better"
    NO_BETTER = "no better"
    WAITING = "waiting"
    # Only on demand.
    UNTESTED = "kept untested"


@dataclass(frozen=True, slots=True)
class Retraining:
    """The outcome of one attempt at retraining."""

    verdict: Verdict
    # The documents that both were compared on, and the edits that each left to do there.
    judged: int = 0
    edits_before: float | None = None
    edits_after: float | None = None
    notes: Notes = field(default_factory=Notes)


def retrain(
    project: Project,
    trainer: ModelTrainer,
    examples: Sequence[Example],
    suggestions: str,
    fewest_new: int,
    progress: Progress | None,
    demand: Demand | None = None,
) -> Retraining:
    """Retrain once there are `fewest_new` new documents, and keep the model if it is better.

    A document is new if the model hasn't learnt it, or learnt it with other spans.
    """
    models = project.store.models
    learnt = models.training_documents(trainer.name)
    checksums = {document.id: checksum(spans) for document, spans in examples}
    new = [example for example in examples if learnt.get(example[0].id) != checksums[example[0].id]]
    digest = sha256(repr((checksums, trainer.settings, project.guideline)).encode()).hexdigest()
    last = models.last_attempt(trainer.name)
    if not demand and (len(new) < fewest_new or (last and last.digest == digest)):
        return Retraining(Verdict.WAITING)
    is_tested = len(new) >= FEWEST_TO_TEST and demand is not Demand.KEEP_ANYWAY
    asks_llm = "llm" in trainer.members and not trainer.llm_weight
    most = MOST_TO_WEIGH_ON if asks_llm else MOST_HELD_OUT
    training, held_out = _split(examples, new, learnt.keys(), most) if is_tested else (examples, [])
    if not any(spans for _, spans in training):
        if not demand:
            return Retraining(Verdict.WAITING)
        if not any(spans for _, spans in examples):
            raise ProjectError.coded("no_spans_to_learn")
        is_tested = False
    with FileLock(project.folder / TRAINING_LOCK):
        outcome = Retraining(Verdict.UNTESTED)
        if is_tested:
            outcome = _test(project, trainer, training, held_out, suggestions, progress)
        if outcome.verdict is not Verdict.NO_BETTER:
            # With every document, or the latest corrections would teach nothing.
            outcome.notes.update(trainer.train(examples, "finished work", progress).notes)
        figures = outcome.judged, outcome.edits_before, outcome.edits_after
        models.note_attempt(trainer.name, Attempt(digest, outcome.verdict, *figures))
    return outcome


def is_training(folder: Path) -> bool:
    """Whether the learning loop is training in this project, in any process."""
    try:
        with FileLock(folder / TRAINING_LOCK, timeout=0):
            return False
    except Timeout:
        return True


def _test(
    project: Project,
    trainer: ModelTrainer,
    training: Sequence[Example],
    held_out: Sequence[Example],
    suggestions: str,
    progress: Progress | None,
) -> Retraining:
    documents = [document for document, _ in held_out]
    by_members = set[str]().union(*trainer.learnt_by_members())
    is_fair = by_members.isdisjoint(document.id for document in documents)
    with (trainer if is_fair else trainer.without_members()).trial(training, progress) as trial:
        by_new = _suggest(trial.recipe, documents)
    by_old = _in_use_suggests(project, trainer.name, suggestions, documents)
    miss_cost = trainer.settings.get("miss_cost", 1)
    before, after = (count_edits(spans, held_out, miss_cost) for spans in (by_old, by_new))
    verdict = Verdict.BETTER if after < before else Verdict.NO_BETTER
    return Retraining(verdict, len(held_out), before, after)


def _split(
    examples: Sequence[Example], new: Sequence[Example], learnt: Set[str], most: int
) -> tuple[list[Example], list[Example]]:
    """Return the training and the held-out examples.

    The latest of the new ones are held out, which leaves the others for the new model to gain by.
    One that the old model learnt is a last resort.
    """
    size = min(len(new) // 2, max(len(examples) // 4, 1), most)
    held_out = ([example for example in new if example[0].id not in learnt] or new)[-size:]
    held = {document.id for document, _ in held_out}
    # A subject that the old model never saw is kept from the new one too, if others remain.
    unseen = {group_of(document) for document, _ in held_out}
    unseen -= {group_of(document) for document, _ in examples if document.id in learnt}
    if any(group_of(document) not in unseen and document.id not in held for document, _ in new):
        held.update(document.id for document, _ in examples if group_of(document) in unseen)
    return [example for example in examples if example[0].id not in held], list(held_out)


def _in_use_suggests(
    project: Project, name: str, set_name: str, documents: Sequence[Document]
) -> list[Sequence[Span]]:
    """Until there is a model, the one to beat is whichever filled the set of suggestions."""
    models, name = project.store.models, model_in_use(project, name)
    suggested = _suggest(find_recipe(project, name, {}), documents)
    for place, document in enumerate(documents if name == STARTER else ()):
        head = project.store.sets.head(set_name, document.id)
        if head and head.is_done and document.id not in models.training_documents(head.author):
            suggested[place] = head.annotation.spans
    return suggested


def _suggest(recipe: Recipe, documents: Sequence[Document]) -> list[Sequence[Span]]:
    """A document that fails counts as one with no suggestions."""
    return [result.spans for result in do_batch(recipe.build(), recipe.guideline, documents)]

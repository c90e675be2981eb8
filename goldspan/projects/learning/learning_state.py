"""What the learning loop has learnt so far, and what it learns from."""

from dataclasses import dataclass

from goldspan.projects.learning.retraining import Retraining, Verdict
from goldspan.projects.project import Project
from goldspan.projects.suggestions.recipe_lookup import STARTER, model_in_use
from goldspan.projects.suggestions.training_data import (
    TrainingChoice,
    held_out_splits,
    remembered_choice,
)


@dataclass(frozen=True, slots=True)
class LearningState:
    """It is stored, so it outlasts the server and includes the command line's rounds."""

    # How many documents trained the model in use. None while that is the starter.
    learnt: int | None
    latest: Retraining | None
    choice: TrainingChoice
    held_out_splits: list[str]

    @property
    def is_rejected(self) -> bool:
        """Whether the latest model did no better than the one in use."""
        return self.latest is not None and self.latest.verdict is Verdict.NO_BETTER


def learning_state(project: Project) -> LearningState:
    """Describe the loop's usual model, the ensemble."""
    models, name, latest = project.store.models, model_in_use(project), None
    if (last := models.last_attempt("ensemble")) and last.verdict:
        figures = last.judged or 0, last.edits_before, last.edits_after
        latest = Retraining(Verdict(last.verdict), *figures)
    choice = remembered_choice(project)
    return LearningState(
        None if name == STARTER else len(models.training_documents(name)),
        latest,
        choice,
        [
            split
            for split in held_out_splits(project)
            if split not in (choice.split, *choice.sources)
        ],
    )

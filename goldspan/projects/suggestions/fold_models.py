"""Cross-validate a stored model: train it again without the subjects that it is to be tested on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from goldspan.corpus.document import Document
from goldspan.preannotators.folds import fold_numbers, group_of
from goldspan.preannotators.protocol import Preannotator
from goldspan.projects.project import Project
from goldspan.projects.suggestions.model_training import ModelTrainer
from goldspan.projects.suggestions.recipe_lookup import overrides_of
from goldspan.projects.suggestions.training_data import learnt_examples

FOLDS = 5
# The others would take hours to train so many times.
QUICK_KINDS = ("ensemble", "crf")


class FoldModels:
    """Copies of a stored model, each trained on its documents less one fold. None is kept.

    The folds that an ensemble makes while it trains won't do: its scorer and its memory of phrases
    are then fitted on all of them.
    """

    def __init__(self, project: Project, name: str, overrides: Mapping[str, Any]) -> None:
        kind = project.store.models.all()[name].kind
        trainer = ModelTrainer(
            project, kind, name, None, {**overrides_of(project, name), **overrides}
        )
        # They have learnt the same documents.
        self.drops_members = bool(trainer.members)
        self._trainer = trainer.without_members() if self.drops_members else trainer
        self._examples = learnt_examples(project, name)

    @property
    def has_enough_subjects(self) -> bool:
        """Whether there are spans left to learn, whichever subject is held out."""
        return len({group_of(document) for document, spans in self._examples if spans}) > 1

    def each(self, documents: Sequence[Document]) -> Iterator[tuple[Preannotator, list[Document]]]:
        """Yield each fold of these documents, after a model that knows none of its subjects."""
        numbers = fold_numbers(documents, FOLDS)
        for fold in sorted(set(numbers)):
            held = [one for one, number in zip(documents, numbers, strict=True) if number == fold]
            subjects = set(map(group_of, held))
            examples = [one for one in self._examples if group_of(one[0]) not in subjects]
            with self._trainer.trial(examples, None, read_unlabelled=False) as trial:
                yield trial.recipe.build(), held

"""Train a pre-annotator on finished documents, and keep it in the project."""

import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from goldspan.corpus.atomic_files import scratch_folder
from goldspan.corpus.document import Document, check_name
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes, message
from goldspan.preannotators.encoder.install import prepare_encoder_for
from goldspan.preannotators.ensemble.ensemble import HEAVY_KINDS, Ensemble
from goldspan.preannotators.folds import stable_random
from goldspan.preannotators.llm.llm_weight import LlmWeight
from goldspan.preannotators.protocol import Example, Trainable, installed_kinds
from goldspan.preannotators.recipe import Recipe
from goldspan.preannotators.taggers.tagger import Tagger
from goldspan.privacy.synthetic.augmentation import with_surrogates
from goldspan.projects.masking_setup import policy_of
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.suggestions.recipe_lookup import (
    WITHOUT_LLM,
    find_recipe,
    is_base,
    model_settings,
    save_overrides,
    with_helpers,
)
from goldspan.projects.suggestions.training_data import (
    finished_examples,
    held_out_documents,
    learnable_documents,
    left_out_notes,
)
from goldspan.store.suggestions.models import Model, checksum

FOLDER_PREFIX = "goldspan-"


@dataclass(frozen=True, slots=True)
class TrainingReport:
    """The name of a trained model, and how many documents it learnt from."""

    name: str
    documents: int
    notes: Notes
    # The other models that are an ensemble's members.
    members: list[str] = field(default_factory=list)


def train(
    project: Project,
    kind: str,
    from_set: str,
    *,
    name: str | None = None,
    split: str | None = None,
    settings: Mapping[str, Any] | None = None,
    augment: int = 0,
    progress: Progress | None = None,
) -> TrainingReport:
    """Train a model on a set's finished documents, and keep it in the project.

    The model is named after its kind unless `name` is given, and replaces any of that name.
    `settings` override the tables of its kind and of its name in goldspan.toml. With `augment`, it
    also learns from so many copies of each document, with surrogates. A held-out split, such as
    "test", is learnt from only if it is named.
    """
    trainer = ModelTrainer(project, kind, name or kind, split, settings or {}, [from_set])
    learnable = learnable_documents(project, split, [from_set])
    examples = finished_examples(project, from_set, learnable)
    left_out = left_out_notes(project, [from_set], split)
    if not examples:
        if message("held_out_left_out") in left_out:
            raise ProjectError.coded("only_held_out", from_set=from_set)
        unsealed = " that is not sealed" if left_out else ""
        raise ProjectError.coded("nothing_to_learn_from", from_set=from_set, unsealed=unsealed)
    prepare_encoder_for(kind)
    report = trainer.train(examples, from_set, progress, augment)
    report.notes.update(left_out)
    return report


def remove_unused_models(project: Project) -> None:
    """Delete the folders of models that were replaced or deleted, or never stored."""
    # A model gets its folder in the transaction that stores it, so none is between the two now.
    with project.store.transaction():
        in_use = {model.folder for model in project.store.models.stored()}
        folders = list(project.models_folder.glob(f"{FOLDER_PREFIX}*"))
    for folder in folders:
        if folder.name not in in_use:
            with suppress(FileNotFoundError):  # Another run is deleting it too.
                shutil.rmtree(folder)


class ModelTrainer:
    """How one named model of the project is trained."""

    def __init__(
        self,
        project: Project,
        kind: str,
        name: str,
        split: str | None,
        overrides: Mapping[str, Any],
        sources: Sequence[str] = (),
    ) -> None:
        """`split` and `sources` are what the user named to learn from."""
        check_name(name)
        if name != kind and name in installed_kinds():
            raise ProjectError.coded("name_is_taken", name=name)
        self._project, self._split, self.kind, self.name = project, split, kind, name
        self.settings = model_settings(project, kind, name, overrides)
        self._overrides, self._sources, self._notes = dict(overrides), sources, Notes()
        tagger = self._new_tagger(Recipe(kind, project.guideline, self.settings))
        self.members = self._member_names(tagger) if isinstance(tagger, Ensemble) else []
        # If it is set, an LLM among the members keeps this weight, and is not asked.
        self.llm_weight: LlmWeight | None = None

    def _new_tagger(self, recipe: Recipe) -> Trainable:
        tagger = recipe.untrained()
        if not isinstance(tagger, Trainable):
            raise ProjectError.coded("needs_no_training", kind=self.kind)
        return tagger

    def _member_names(self, ensemble: Ensemble) -> list[str]:
        models, named = self._project.store.models.all(), ensemble.settings.members
        if named is None:
            heavy = [
                name
                for name, model in models.items()
                if model.kind in HEAVY_KINDS or is_base(model)
            ]
            named = [name for name in heavy if not self.held_out_learnt_by(name)]
            self._notes.add("member_learnt_held_out", len(heavy) - len(named))
        if ensemble.settings.llm:
            named = [*named, "llm"]
        elif ensemble.settings.llm is False:
            named = [name for name in named if find_recipe(self._project, name, {}).kind != "llm"]
        if any(
            models[n].kind == "ensemble" and not is_base(models[n]) for n in named if n in models
        ):
            raise ProjectError.coded("ensemble_in_ensemble")
        for name in named:
            helpers = find_recipe(self._project, name, {}).helpers or ()
            if any(helper.kind != "rules" for helper in helpers):
                raise ProjectError.coded("member_has_taggers", name=name)
        # Every ensemble has the rules already.
        return [name for name in dict.fromkeys(named) if name != "rules"]

    def held_out_learnt_by(self, model: str) -> set[str]:
        """Return the documents that a stored model has learnt, but that this one must not."""
        held_out = held_out_documents(self._project, self._split, self._sources)
        return held_out.intersection(self._project.store.models.training_documents(model))

    def without_members(self) -> "ModelTrainer":
        """Return a trainer of the same ensemble, without other models as members."""
        overrides: dict[str, Any] = {**self._overrides, "members": [], **WITHOUT_LLM}
        return ModelTrainer(
            self._project, self.kind, self.name, self._split, overrides, self._sources
        )

    def learnt_by_members(self) -> list[set[str]]:
        """Return the ids of each member's training documents."""
        return [set(self._project.store.models.training_documents(name)) for name in self.members]

    def train(
        self, examples: Sequence[Example], source: str, progress: Progress | None, augment: int = 0
    ) -> TrainingReport:
        """Train the model, and store it in place of any of that name."""
        store = self._project.store
        learnt = {name: 1 for ids in self.learnt_by_members() for name in ids}
        learnt |= {document.id: checksum(spans) for document, spans in examples}
        copies: Iterable[Example] = ()
        if augment:
            policy, language = policy_of(self._project, {}), self._project.guideline.language
            copies = with_surrogates(examples, augment, policy, language)
        with self.trial([*examples, *copies], progress) as trial, store.transaction():
            save_overrides(trial.folder, self._overrides)
            if learnt.keys() & store.seals.ids():
                raise ProjectError.coded("sealed_during_training", name=self.name)
            folder = f"{FOLDER_PREFIX}{self.kind}-{secrets.token_hex(4)}"
            store.models.put(Model(self.name, self.kind, folder, source), learnt, trial.read)
            trial.folder.rename(self._project.models_folder / folder)
        with suppress(OSError):
            remove_unused_models(self._project)
        trial.notes.update(self._notes)
        return TrainingReport(self.name, len(examples), trial.notes, self.members)

    @contextmanager
    def trial(
        self,
        examples: Sequence[Example],
        progress: Progress | None,
        *,
        read_unlabelled: bool = True,
    ) -> Iterator["TrialModel"]:
        """Train a model that lasts for the block, unless it has been stored by then.

        With `read_unlabelled`, an ensemble also reads the project's other texts.
        """
        project = self._project
        project.models_folder.mkdir(mode=0o700, exist_ok=True)
        with scratch_folder(project.models_folder) as folder:
            recipe = Recipe(self.kind, project.guideline, self.settings, folder)
            trial = TrialModel(folder, with_helpers(project, recipe))
            tagger = self._new_tagger(trial.recipe)
            if isinstance(tagger, Ensemble):
                recipes = [find_recipe(project, name, {}) for name in self.members]
                members = list(zip(recipes, self.learnt_by_members(), strict=True))
                tagger.set_members(members, self._texts(trial.read) if read_unlabelled else ())
                tagger.llm_weight = self.llm_weight
            if isinstance(tagger, Tagger) and progress:
                tagger.report, progress = progress, None
            trial.notes.update(tagger.fit(tracked(examples, progress), folder))
            yield trial

    def _texts(self, read: list[str]) -> Iterator[Document]:
        """Yield learnable documents at random, and note each in `read`."""
        learnable = learnable_documents(self._project, self._split, self._sources)
        for document_id in sorted(learnable, key=stable_random):
            read.append(document_id)
            yield self._project.store.documents.get(document_id)


@dataclass(frozen=True, slots=True)
class TrialModel:
    """A model that was just trained, and is deleted unless it is stored."""

    folder: Path
    recipe: Recipe
    # The documents whose text it read, without their spans.
    read: list[str] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)

"""Write a model, its guideline and its masking settings as one file that holds no patient."""

import json
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from typing import cast, get_args

from jinja2 import Environment, FileSystemLoader

from goldspan.corpus.atomic_files import scratch_folder
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes, message
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.yaml_loader import dump_yaml
from goldspan.pipeline import model_file
from goldspan.pipeline.private_model import check_for_identifiers, private_guideline
from goldspan.preannotators.batch.single_batch import do_batch
from goldspan.preannotators.ensemble.ensemble import Ensemble
from goldspan.preannotators.ensemble.private_words import PrivateWords
from goldspan.preannotators.folds import fold_numbers, group_of
from goldspan.preannotators.protocol import Example, Preannotator
from goldspan.preannotators.recipe import Recipe
from goldspan.privacy.secret_key import Key
from goldspan.projects.masking_setup import masker_for, policy_of
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project, StrPath
from goldspan.projects.suggestions.model_training import ModelTrainer
from goldspan.projects.suggestions.recipe_lookup import WITHOUT_LLM, find_recipe, overrides_of
from goldspan.projects.suggestions.training_data import finished_anywhere, learnt_examples
from goldspan.projects.term_file_copies import term_file_copies, write_copies

FEWEST_SUBJECTS = 5
# With fewer finished documents that the model didn't learn from, a fifth of its own are held out.
_FEWEST_HELD_OUT, _MOST_HELD_OUT, _FOLDS = 20, 500, 5


@dataclass(slots=True)
class PackReport:
    """What was packed, and what leaving the private words out costs."""

    path: Path
    documents: int = 0
    subjects: int = 0
    # Strict F1 on `held_out` documents, which neither had learnt.
    held_out: int = 0
    f1: float | None = None
    f1_packed: float | None = None
    identifiers_checked: int = 0
    notes: Notes = field(default_factory=Notes)
    warnings: list[str] = field(default_factory=list)


def pack(
    project: Project,
    name: str,
    out: StrPath,
    *,
    keep_private: bool = False,
    fewest_subjects: int = FEWEST_SUBJECTS,
    progress: Progress | None = None,
) -> PackReport:
    """Pack a trained model, or `starter` or `rules`.

    Unless `keep_private` is set, an ensemble is trained on the model's documents again, without
    the words of their spans, and those that fewer than `fewest_subjects` subjects' documents have.
    """
    report, recipe = PackReport(Path(out)), find_recipe(project, name, {})
    if report.path.exists() or project.owns(report.path):
        raise ProjectError.coded("not_a_new_path", path=out)
    if not recipe.folder and recipe.kind not in ("starter", "rules"):
        raise ProjectError.coded("no_model_to_pack", name=name)
    if recipe.kind not in get_args(model_file.Kind):
        raise ProjectError.coded("model_not_packable", name=name)
    examples = learnt_examples(project, name) if recipe.folder else []
    others = finished_anywhere(project, examples)
    report.documents, report.subjects = len(examples), len({group_of(d) for d, _ in examples})
    masking = policy_of(project, {})
    manifest = model_file.PackManifest(
        name=name,
        kind=cast(model_file.Kind, recipe.kind),
        settings=json.loads(json.dumps(dict(recipe.settings), default=str)),
        masking=masking.model_dump(mode="json", exclude_defaults=True, exclude={"regions"}),
        holds_private_words=keep_private,
    )
    project.models_folder.mkdir(mode=0o700, exist_ok=True)
    with scratch_folder(project.models_folder) as folder:
        packer = _Packer(project, recipe, folder, report, progress)
        if keep_private:
            manifest.regions = dict(masker_for(project, masking, Key(b"")).regions)
            guideline = packer.copy(examples, others)
        else:
            report.notes.add("regions_not_packed", bool(masking.regions))
            words = PrivateWords.of([*examples, *others], project.guideline, fewest_subjects)
            guideline = packer.retrain(name, examples, others, words)
            if recipe.folder:
                manifest.kind, manifest.settings = "ensemble", packer.settings
        if 0 < report.held_out < _FEWEST_HELD_OUT:
            report.warnings.append(message("few_held_out", count=report.held_out))
        source = dump_yaml(guideline.model_dump(mode="json", exclude_defaults=True))
        (folder / model_file.GUIDELINE).write_text(source, encoding="utf-8")
        card = _card(manifest, guideline, examples, report, fewest_subjects)
        (folder / model_file.CARD).write_text(card, encoding="utf-8")
        model_file.check_runs_here(folder, manifest)
        model_file.write_model_file(folder, manifest, report.path)
    return report


class _Packer:
    def __init__(
        self,
        project: Project,
        recipe: Recipe,
        folder: Path,
        report: PackReport,
        progress: Progress | None,
    ) -> None:
        self._project, self._recipe, self._folder = project, recipe, folder
        self._report, self._progress = report, progress
        # No LLM is packed, so none is measured.
        quick = WITHOUT_LLM if recipe.kind == "ensemble" else {}
        self._measured = replace(recipe, settings={**recipe.settings, **quick})
        kept = ("miss_cost", "identifiers") if recipe.kind == "ensemble" else ()
        self.settings = {key: value for key, value in recipe.settings.items() if key in kept}

    def copy(self, examples: Sequence[Example], others: Sequence[Example]) -> Guideline:
        """Take everything as it is."""
        project, report = self._project, self._report
        if self._recipe.folder:
            shutil.copytree(self._recipe.folder, self._folder / model_file.MODEL)
        if details := project.store.models.of_details():
            shutil.copytree(
                project.models_folder / details.folder, self._folder / model_file.DETAILS
            )
        write_copies(term_file_copies(project.guideline, self._folder))
        if held_out := _unrelated(others, examples):
            report.held_out = len(held_out)
            report.f1 = report.f1_packed = self._f1(self._measured.build(), held_out)
        report.warnings.append(message("packed_with_private_words"))
        return project.guideline

    def retrain(
        self, name: str, examples: Sequence[Example], others: Sequence[Example], words: PrivateWords
    ) -> Guideline:
        """Make what may be shared, measure it, and check it."""
        project, report = self._project, self._report
        guideline = private_guideline(project.guideline, words, report.notes)
        report.notes.add("details_not_packed", bool(project.store.models.of_details()))
        if self._recipe.folder:
            if not examples:
                raise ProjectError.coded("nothing_to_pack_from", name=name)
            engine = self._trained(guideline, examples, words, self._folder / model_file.MODEL)
            self._measure(name, guideline, engine, examples, others, words)
        check_for_identifiers(self._folder, words)
        report.identifiers_checked = sum(len(spans) for _, spans in [*examples, *others])
        return guideline

    def _trained(
        self, guideline: Guideline, examples: Sequence[Example], words: PrivateWords, folder: Path
    ) -> Ensemble:
        folder.mkdir()
        ensemble = Ensemble(guideline, self.settings)
        ensemble.keep_private(words)
        if self._progress:
            ensemble.report = self._progress
        ensemble.fit(examples, folder)
        ensemble.load(folder)
        return ensemble

    def _measure(
        self,
        name: str,
        guideline: Guideline,
        packed: Ensemble,
        examples: Sequence[Example],
        others: Sequence[Example],
        words: PrivateWords,
    ) -> None:
        project, report = self._project, self._report
        held_out = _unrelated(others, examples)
        if len(held_out) >= _FEWEST_HELD_OUT:
            report.held_out = len(held_out)
            report.f1, report.f1_packed = (
                self._f1(e, held_out) for e in (self._measured.build(), packed)
            )
            return
        folds = fold_numbers([document for document, _ in examples], _FOLDS)
        held_out = [one for one, fold in zip(examples, folds, strict=True) if fold == 0]
        training = [one for one, fold in zip(examples, folds, strict=True) if fold]
        if not any(spans for _, spans in training):
            return
        trainer = ModelTrainer(project, self._recipe.kind, name, None, overrides_of(project, name))
        trainer = trainer.without_members() if trainer.members else trainer
        with trainer.trial(training, self._progress, read_unlabelled=False) as trial:
            report.held_out, report.f1 = len(held_out), self._f1(trial.recipe.build(), held_out)
            rival = self._trained(guideline, training, words, trial.folder / "packed")
            report.f1_packed = self._f1(rival, held_out)

    def _f1(self, engine: Preannotator, examples: Sequence[Example]) -> float:
        correct = marked = 0
        # An ensemble of an earlier release can't do without its LLM.
        sealed = self._project.store.seals.ids() if getattr(engine, "asks_llm", False) else ()
        for document, spans in (one for one in examples if one[0].id not in sealed):
            [result] = do_batch(engine, self._project.guideline, [document])
            correct += len({s.key for s in result.spans} & {s.key for s in spans})
            marked += len(result.spans) + len(spans)
        return round(2 * correct / marked, 4) if marked else 1.0


def _unrelated(others: Sequence[Example], examples: Sequence[Example]) -> list[Example]:
    """Return those of the other documents whose subjects the model has not seen."""
    seen = {group_of(document) for document, _ in examples}
    return [one for one in others if group_of(one[0]) not in seen][:_MOST_HELD_OUT]


def _card(
    manifest: model_file.PackManifest,
    guideline: Guideline,
    examples: Sequence[Example],
    report: PackReport,
    fewest_subjects: int,
) -> str:
    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), trim_blocks=True)
    return environment.get_template("model_card.md").render(
        manifest=manifest,
        guideline=guideline,
        counts=Counter(span.label for _, spans in examples for span in spans),
        report=report,
        fewest_subjects=fewest_subjects,
        fewest_held_out=_FEWEST_HELD_OUT,
        version=version("goldspan"),
    )

"""Turn a pre-annotator's name into a recipe, from the project's settings and models."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from goldspan.corpus.errors import ProjectError
from goldspan.preannotators.llm.settings import LlmSettings
from goldspan.preannotators.protocol import read_settings
from goldspan.preannotators.recipe import Recipe
from goldspan.projects.project import Project

_OVERRIDES_FILE = "goldspan-overrides.json"


def find_recipe(project: Project, name: str, overrides: Mapping[str, Any]) -> Recipe:
    """Find a trained model, a table of goldspan.toml with a `kind`, or an installed kind."""
    return with_helpers(project, _plain_recipe(project, name, overrides))


def _plain_recipe(project: Project, name: str, overrides: Mapping[str, Any]) -> Recipe:
    settings = project.settings.table("preannotators", name)
    kind = str((settings | dict(overrides)).get("kind", name))
    model, folder = project.store.models.all().get(name), None
    # `--with transformer --model M` means M, whatever has been trained.
    if model and not (name == model.kind in ("transformer", "spacy") and "model" in overrides):
        kind, folder = model.kind, project.models_folder / model.folder
        settings = project.settings.table("preannotators", kind) | settings
        # A tagger's folder holds its model, but an LLM's is only named by its settings.
        settings |= overrides_of(project, name) if kind == "llm" else {}
    settings |= overrides
    settings.pop("kind", None)
    return Recipe(kind, project.guideline, settings, folder)


def with_helpers(project: Project, recipe: Recipe) -> Recipe:
    helpers = {name: _plain_recipe(project, name, {}) for name in _helper_names(recipe)}
    for name, helper in helpers.items():
        if helper.kind == "llm":
            raise ProjectError(f"{name} is an LLM, so it can't be one of an LLM's `taggers`.")
    return replace(recipe, helpers=tuple(helpers.values()))


def _helper_names(recipe: Recipe) -> list[str]:
    return (
        read_settings(LlmSettings, recipe.settings, "llm").taggers if recipe.kind == "llm" else []
    )


def documents_behind(project: Project, name: str, recipe: Recipe) -> set[str]:
    """Return the ids of those that trained the pre-annotator, or a tagger that it leans on."""
    names = [name] * bool(recipe.folder) + _helper_names(recipe)
    return {one for name in names for one in project.store.models.training_documents(name)}


def keep_overrides(folder: Path, overrides: Mapping[str, Any]) -> None:
    (folder / _OVERRIDES_FILE).write_text(json.dumps(overrides, default=str), encoding="utf-8")


def overrides_of(project: Project, name: str) -> dict[str, Any]:
    """Return the settings that a model was trained with, beyond those of goldspan.toml."""
    model = project.store.models.all().get(name)
    file = model and project.models_folder / model.folder / _OVERRIDES_FILE
    return dict(json.loads(file.read_bytes())) if file and file.is_file() else {}
